/* What the C files here, which are linked into every program, may ask of compiled_run.ts. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define FROM_HOST(name) __attribute__((import_module("puri"), import_name(#name))) host_##name
#define FOR_HOST(name) __attribute__((export_name(#name))) name

void FROM_HOST(check)(const char *name, const void *data, uintptr_t left, uintptr_t right);
void FROM_HOST(misuse)(const char *message);
void FROM_HOST(fault)(const char *message, int line);
void FROM_HOST(globals)(const void *descriptions, size_t count);
_Noreturn void FROM_HOST(abort)(const char *message);
_Noreturn void FROM_HOST(assertion)(const char *claim, int line, const char *function);
_Noreturn void FROM_HOST(throw)(const char *mangled_type);
_Noreturn void FROM_HOST(out_of_memory)(void);
