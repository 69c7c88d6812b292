/* JSON on standard output. All of it is printed here, so that none can drive a terminal. */
#ifndef PURI_RENDER_JSON_H
#define PURI_RENDER_JSON_H

#include "report/document.h"

/* Spells the value as Jansson's `flags` say, and releases it. */
void print_json_value(json_t *value, size_t flags);

/* Its facts, as one compact line of ASCII. */
void print_document_json(const struct document *document);

#endif
