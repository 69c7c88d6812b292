/* JSON on standard output. All of it is printed here, so that none can drive a terminal. */
#ifndef PURI_RENDER_JSON_H
#define PURI_RENDER_JSON_H

#include "report/document.h"

/* Both spell the value as Jansson's `flags` say, and release it. */
void write_json(struct writer *out, json_t *value, size_t flags);
void print_json_value(json_t *value, size_t flags);

/* The same as one compact line of ASCII. */
void print_json_line(json_t *value);

void print_document_json(const struct document *document);

#endif
