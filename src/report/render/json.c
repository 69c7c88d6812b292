#include "report/render/json.h"

#include "memory/must.h"

#include <stdio.h>

/* Jansson passes DEL through, and it can only be inside a string. */
void print_json_value(json_t *value, size_t flags) {
    SCOPED(arena) arena = {0};
    char *spelt = must_exist(json_dumps(value, flags | JSON_ENCODE_ANY));
    fputs(must_replace(&arena, text_of(spelt), "\x7F", "\\u007F").bytes, stdout);
    free(spelt);
    json_decref(value);
}

void print_document_json(const struct document *document) {
    print_json_value(json_incref(document->facts),
                     JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(10));
    putchar('\n');
}
