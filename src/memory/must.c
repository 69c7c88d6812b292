#include "memory/must.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void must_succeed(puri_status status) {
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    assert(status == PURI_OK);
}

void *must_exist(const void *memory) {
    if (!memory) {
        exit_without_memory();
    }
    return (void *)memory;
}

void *must_malloc(size_t size) {
    return must_exist(malloc(size != 0 ? size : 1));
}

void *must_take(struct arena *arena, size_t count, size_t item_size) {
    return must_exist(arena_take(arena, count, item_size));
}

void *must_copy(struct arena *arena, const void *items, size_t count, size_t item_size) {
    void *copy = must_take(arena, count, item_size);
    return count != 0 ? memcpy(copy, items, count * item_size) : copy;
}

char *must_string(struct arena *arena, struct text text) {
    return memcpy(must_take(arena, text.length + 1, 1), text.bytes, text.length);
}

struct text must_copy_text(struct arena *arena, struct text text) {
    return (struct text){must_string(arena, text), text.length};
}

struct text must_keep(struct arena *arena, struct writer *writer) {
    const struct text kept = must_copy_text(arena, must_text(writer));
    writer_release(writer);
    return kept;
}

struct text must_replace(struct arena *arena, struct text text, const char *old, const char *new) {
    struct writer out = {0};
    while (text.length != 0) {
        const bool is_old = text_opens_with(text, old);
        const size_t taken = is_old ? strlen(old) : 1;
        write_text(&out, is_old ? text_of(new) : (struct text){text.bytes, 1});
        text = (struct text){text.bytes + taken, text.length - taken};
    }
    return must_keep(arena, &out);
}

char *must_vformat(struct arena *arena, const char *format, va_list arguments) {
    struct writer writer = {0};
    write_vformat(&writer, format, arguments);
    return (char *)must_keep(arena, &writer).bytes;
}

char *must_format(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *string = must_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

/* The capacity is never stored: the array doubles whenever `count` reaches a power of two. */
void *must_grow(void *items, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? must_exist(realloc(items, (count != 0 ? 2 * count : 1) * item_size)) : items;
}

struct text must_text(const struct writer *writer) {
    if (!writer_ok(writer)) {
        exit_without_memory();
    }
    return writer_text(writer);
}
