/* A result as the page shows it (Result in web/core/core_api.ts), while it is being put together.
 */
#ifndef PURI_WEB_RESULT_H
#define PURI_WEB_RESULT_H

#include "judge/trial.h"
#include "language/cause.h"
#include "web/calls.h"

struct web_result {
    json_t *object;
    struct string_list reasons;
    struct string_list notes;
    struct arena *arena;
};

/* `kind` is "passed", "unjudged", "stopped" or "trouble". */
struct web_result result_begin(const char *kind, const char *heading, struct arena *arena);

/* The detail may be empty. */
struct web_result result_begin_failed(enum verdict verdict, const char *detail,
                                      struct arena *arena);

/* Both are N_. */
void result_add_mistake(struct web_result *result, const char *title, const char *advice);

/* Its title, its advice and its line, as far as they are known. */
void result_add_cause(struct web_result *result, const struct cause *cause);

/* Nothing, for an empty text. */
void result_add_messages(struct web_result *result, const char *label, struct text text);

void result_add_input(struct web_result *result, const struct problem *problem, struct text input);

/* The input, both outputs and the picture. */
void result_add_case(struct web_result *result, const struct problem *problem,
                     const struct trial *trial);

json_t *result_end(struct web_result *result);

/* As a function's arguments, where the problem has them. */
json_t *json_of_input(const struct problem *problem, struct text input, struct arena *arena);

#endif
