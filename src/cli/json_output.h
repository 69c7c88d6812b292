/* JSON on standard output. All of it is printed here, so that none can drive a terminal. */
#ifndef PURI_JSON_OUTPUT_H
#define PURI_JSON_OUTPUT_H

#include "base/writer.h"
#include "report/json_values.h"

/* Both spell the value as Jansson's `flags` say, and release it. */
void write_json(struct writer *out, json_t *value, size_t flags);
void print_json_value(json_t *value, size_t flags);

/* The same as one compact line of ASCII. */
void print_json_line(json_t *value);

#endif
