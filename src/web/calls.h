/* What the web page can ask of the core: a JSON object in, a JSON value out. web/core/core_api.ts
 * has their types. A null field stands for an absent one. */
#ifndef PURI_CALLS_H
#define PURI_CALLS_H

#include "judge/problem.h"
#include "memory/string_list.h"
#include "report/json_values.h"

/* The arena lasts until the call returns. */
typedef json_t *web_call(const json_t *request, struct arena *arena);

#define CALL(name) web_call name##_call;
#include "web/calls.def"
#undef CALL

/* The module's two exports. `answer` frees the request, and its own text lasts until the next. */
NEVER_NULL void *allocate(size_t size);
NEVER_NULL const char *answer(char *request, size_t length);

/* Empty if there is no such field. */
struct text text_field(const json_t *object, const char *key);
double number_field(const json_t *object, const char *key);

/* Bulk data stays out of the JSON: it is an address and a length in the module's memory. */
struct text bytes_field(const json_t *object, const char *key);
json_t *json_of_bytes(struct text bytes);

/* The request's "slug", which the page has had from the core. */
NEVER_NULL const struct problem *problem_field(const json_t *request);

json_t *json_of_list(const struct string_list *list);
json_t *json_of_complaint(const puri_error *error);

#endif
