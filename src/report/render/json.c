#include "report/render/json.h"

#include "memory/must.h"

#include <stdio.h>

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

void print_json_value(json_t *value, size_t flags) {
    SCOPED(writer) out = {0};
    if (json_dump_callback(value, write_piece, &out, flags | JSON_ENCODE_ANY) != 0) {
        exit_without_memory();
    }
    json_decref(value);
    fwrite(must_text(&out).bytes, 1, out.length, stdout);
}

void print_document_json(const struct document *document) {
    print_json_value(json_incref(document->facts),
                     JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(10));
    putchar('\n');
}
