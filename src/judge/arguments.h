/* An input as the arguments of a function: a value in JSON on each line. */
#ifndef PURI_ARGUMENTS_H
#define PURI_ARGUMENTS_H

#include "judge/report.h"
#include "memory/string_list.h"

/* A function's arguments as a site or a language shows them, perhaps as `nums = [2, 7], k = 9`,
 * turned into JSON with no blanks and a line to each. The names are added to a list, if given. */
struct text as_json_lines(struct text typed, struct string_list *names, struct arena *arena);

/* Replaces `out`. Only a problem with `print_arguments` has its inputs in another form. */
void write_arguments(const struct problem *problem, struct text input, struct writer *out);

/* Makes the step's input what its program's harness reads, if it has one. `room` may hold that. */
void pass_arguments(const struct plan *plan, const struct trial *trial, struct writer *room,
                    struct step *step);

#endif
