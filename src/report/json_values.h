/* puri's texts and figures as JSON. */
#ifndef PURI_JSON_VALUES_H
#define PURI_JSON_VALUES_H

#include "base/writer.h"

#include <jansson.h>

/* JSON holds only Unicode, so a stray byte becomes U+FFFD. */
json_t *json_of_text(struct text text);
/* NULL gives null. */
json_t *json_of_string(const char *string);
json_t *json_of_size(size_t value);
json_t *json_of_seconds(double seconds);
/* Releases the writer. */
json_t *json_of_written(struct writer *out);

/* The object takes the value over. */
static inline void set_fact(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

/* Sets every key of the object that json_pack would make. */
void add_facts(json_t *object, const char *format, ...);

#endif
