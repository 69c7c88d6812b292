#include "cli/json_output.h"

#include "base/utf8.h"
#include "memory/must.h"

#include <math.h>
#include <stdio.h>

json_t *json_of_text(struct text text) {
    struct writer out = {0};
    for (size_t at = 0; at < text.length;) {
        struct character next = utf8_decode(text.bytes + at, text.length - at);
        if (next.code == UTF8_MALFORMED) {
            write_string(&out, "\xEF\xBF\xBD");
        } else {
            write_bytes(&out, text.bytes + at, next.length);
        }
        at += next.length;
    }
    text = must_text(&out);
    json_t *json = json_stringn(text.bytes, text.length);
    writer_release(&out);
    return json;
}

json_t *json_of_string(const char *string) {
    return string ? json_of_text(text_of(string)) : json_null();
}

json_t *json_of_size(size_t value) {
    return json_integer((json_int_t)value);
}

json_t *json_of_seconds(double seconds) {
    return json_real(round(seconds * 1e4) / 1e4);
}

/* Jansson passes DEL through, and it can only be inside a string. */
static int write_piece(const char *bytes, size_t length, void *out) {
    for (const char *del = memchr(bytes, 0x7F, length); del; del = memchr(bytes, 0x7F, length)) {
        write_bytes(out, bytes, (size_t)(del - bytes));
        write_string(out, "\\u007F");
        length -= (size_t)(del + 1 - bytes);
        bytes = del + 1;
    }
    write_bytes(out, bytes, length);
    return 0;
}

void write_json(struct writer *out, json_t *value, size_t flags) {
    if (json_dump_callback(value, write_piece, out, flags | JSON_ENCODE_ANY) != 0) {
        exit_without_memory();
    }
    json_decref(value);
}

void print_json_value(json_t *value, size_t flags) {
    struct writer out = {0};
    write_json(&out, value, flags);
    fwrite(must_text(&out).bytes, 1, out.length, stdout);
    writer_release(&out);
}

void print_json_line(json_t *value) {
    print_json_value(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(10));
    putchar('\n');
}
