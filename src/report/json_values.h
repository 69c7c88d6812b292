/* puri's texts and figures as JSON. */
#ifndef PURI_JSON_VALUES_H
#define PURI_JSON_VALUES_H

#include "base/text.h"

#include <jansson.h>

/* JSON holds only Unicode, so a stray byte becomes U+FFFD. */
json_t *json_of_text(struct text text);
/* NULL gives null. */
json_t *json_of_string(const char *string);
json_t *json_of_size(size_t value);
json_t *json_of_seconds(double seconds);

#endif
