/* Allocation for the command-line tool, which can do nothing better without memory than to say so
 * and exit with EXIT_FAULT. The library never uses these. */
#ifndef PURI_MUST_H
#define PURI_MUST_H

#include "base/arena.h"
#include "base/text.h"
#include "base/writer.h"

/* Declares a local that is released when its block is left, as in `SCOPED(arena) scratch = {0};`.
 * It is an extension of GCC's and Clang's, so the sources that packages carry do without it. */
#define SCOPED(type) __attribute__((cleanup(type##_release))) struct type

/* Supplied by the host, so that the layers above this one need no operating system. */
_Noreturn void exit_without_memory(void);

/* For an instance that its core has read, a typed call can fail only for lack of memory. */
void must_succeed(puri_status status);

/* For what is NULL only if memory has run out. */
NEVER_NULL void *must_exist(const void *memory);

NEVER_NULL void *must_malloc(size_t size);

/* `count` zeroed items. */
NEVER_NULL void *must_take(struct arena *arena, size_t count, size_t item_size);
NEVER_NULL void *must_copy(struct arena *arena, const void *items, size_t count, size_t item_size);
NEVER_NULL char *must_string(struct arena *arena, struct text text);
/* A NUL follows the copy. */
struct text must_copy_text(struct arena *arena, struct text text);
NEVER_NULL PRINTF_LIKE(2) char *must_format(struct arena *arena, const char *format, ...);
NEVER_NULL VPRINTF_LIKE(2) char *must_vformat(struct arena *arena, const char *format,
                                              va_list arguments);

/* A copy with `new` in place of every `old`. */
struct text must_replace(struct arena *arena, struct text text, const char *old, const char *new);

/* Makes room for item number `count` in an array from malloc that has only ever grown this way. */
NEVER_NULL void *must_grow(void *items, size_t count, size_t item_size);

/* All that a writer without a sink was given. */
struct text must_text(const struct writer *writer);

/* The same as a copy, with a NUL after it. The writer is released. */
struct text must_keep(struct arena *arena, struct writer *writer);

#endif
