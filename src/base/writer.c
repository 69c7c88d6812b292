#include "base/writer.h"

#include "base/failure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256, STREAM_CAPACITY = 1 << 16 };

static void drain(struct writer *writer) {
    if (writer->sink && writer->length != 0 && writer_ok(writer)) {
        if (!writer->sink(writer->context, writer->buffer, writer->length)) {
            writer->status = PURI_WRITE_FAILED;
        }
        writer->length = 0;
    }
}

static void make_room(struct writer *writer, size_t length) {
    drain(writer);
    if (!writer_ok(writer) || length < writer->capacity - writer->length) {
        return;
    }
    size_t least = writer->sink ? STREAM_CAPACITY : FIRST_CAPACITY;
    size_t capacity = writer->length + length + (writer->length > least ? writer->length : least);
    char *buffer = capacity > length ? realloc(writer->buffer, capacity) : NULL;
    if (!buffer) {
        writer->status = PURI_NO_MEMORY;
        return;
    }
    writer->buffer = buffer;
    writer->capacity = capacity;
}

char *writer_reserve(struct writer *writer, size_t length) {
    if (length >= writer->capacity - writer->length) {
        make_room(writer, length);
    }
    return writer_ok(writer) ? writer->buffer + writer->length : NULL;
}

void write_bytes(struct writer *writer, const char *bytes, size_t length) {
    char *room = length != 0 ? writer_reserve(writer, length) : NULL;
    if (room) {
        memcpy(room, bytes, length);
        writer->length += length;
    }
}

void write_string(struct writer *writer, const char *string) {
    write_bytes(writer, string, strlen(string));
}

void write_char(struct writer *writer, char byte) {
    write_bytes(writer, &byte, 1);
}

void write_integer(struct writer *writer, long long value, char after) {
    char digits[24];
    size_t first = sizeof digits;
    unsigned long long rest = value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value;
    digits[--first] = after;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest != 0);
    if (value < 0) {
        digits[--first] = '-';
    }
    write_bytes(writer, digits + first, sizeof digits - first);
}

void write_vformat(struct writer *writer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *room = length > 0 ? writer_reserve(writer, (size_t)length + 1) : NULL;
    if (room) {
        vsnprintf(room, (size_t)length + 1, format, arguments);
        writer->length += (size_t)length;
    }
}

void write_format(struct writer *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_vformat(writer, format, arguments);
    va_end(arguments);
}

puri_status writer_finish(struct writer *writer, puri_error *error) {
    drain(writer);
    if (writer->status == PURI_NO_MEMORY) {
        return fail_no_memory(error);
    }
    return writer_ok(writer) ? PURI_OK
                             : fail(error, writer->status, N_("the answer could not be written"));
}

struct text writer_text(const struct writer *writer) {
    return (struct text){writer->buffer ? writer->buffer : "", writer->length};
}

void writer_release(struct writer *writer) {
    free(writer->buffer);
    *writer = (struct writer){0};
}
