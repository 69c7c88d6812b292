/* Buffered output. From `{0}` it collects everything in memory; with a sink it streams.
 * The first failure sticks and later writes are dropped, so only the end needs a check. */
#ifndef PURI_WRITER_H
#define PURI_WRITER_H

#include "base/annotations.h"
#include "base/text.h"
#include "puri/puri.h"

#include <stdarg.h>

struct writer {
    bool (*sink)(void *context, const char *bytes, size_t length); /* false means it failed */
    void *context;
    char *buffer;
    size_t length;
    size_t capacity;
    puri_status status;
};

static inline bool writer_ok(const struct writer *writer) {
    return writer->status == PURI_OK;
}

void write_bytes(struct writer *writer, const char *bytes, size_t length);
void write_string(struct writer *writer, const char *string);
void write_char(struct writer *writer, char byte);

static inline void write_text(struct writer *writer, struct text text) {
    write_bytes(writer, text.bytes, text.length);
}

/* For a writer without a sink: in place of what it holds. */
static inline void replace_text(struct writer *writer, struct text text) {
    writer->length = 0;
    write_text(writer, text);
}

/* The number in decimal, then `after`, which is usually a space or a line end. */
void write_integer(struct writer *writer, long long value, char after);

PRINTF_LIKE(2) void write_format(struct writer *writer, const char *format, ...);
VPRINTF_LIKE(2) void write_vformat(struct writer *writer, const char *format, va_list arguments);

/* Room for `length` bytes, or NULL after a failure. Add what is filled to `writer->length`. */
char *writer_reserve(struct writer *writer, size_t length);

/* Hands what is buffered to the sink, if there is one, and reports any failure so far. */
puri_status writer_finish(struct writer *writer, puri_error *error);

/* What a writer without a sink has collected. It lasts until the next write. */
struct text writer_text(const struct writer *writer);

void writer_release(struct writer *writer);

#endif
