/* What the C files here, which are linked into every program, may ask of compiled_run.ts. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define FROM_HOST(name) __attribute__((import_module("puri"), import_name(#name))) host_##name
#define FOR_HOST(name) __attribute__((export_name(#name))) name

void FROM_HOST(check)(const char *name, const void *data, uintptr_t left, uintptr_t right);
void FROM_HOST(misuse)(const char *message);
void FROM_HOST(fault)(const char *message, int line);
void FROM_HOST(bad_access)(const char *kind);
_Noreturn void FROM_HOST(abort)(const char *message);
_Noreturn void FROM_HOST(assertion)(const char *claim, int line, const char *function);
_Noreturn void FROM_HOST(throw)(const char *mangled_type);
_Noreturn void FROM_HOST(out_of_memory)(void);

/* What addresses.c does for the others. In a program that is not checked, it is nothing. */
enum poison { NONE = 0, STACK = 0xF2, GLOBAL = 0xF9, HEAP = 0xFA, FREED = 0xFD };

void __puri_fence(const void *start, size_t size, size_t size_with_gap, enum poison poison);
void __asan_storeN_noabort(const void *start, size_t size);
extern int8_t *__asan_shadow_memory_dynamic_address;
