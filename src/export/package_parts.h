/* The settings and the data, as every exported package has them. */
#ifndef PURI_PACKAGE_PARTS_H
#define PURI_PACKAGE_PARTS_H

#include "export/draft.h"
#include "judge/problem.h"
#include "judge/test_case.h"

/* Made from the name, so that a judge knows a later export for the same problem. */
NEVER_NULL const char *uuid_of(const char *name, struct arena *arena);

/* The problem's limits, after the other lines of problem.yaml. An `output_limit` of 0 bytes leaves
 * that to the judge. */
void add_settings(struct draft *draft, const struct problem *problem, const char *lines,
                  size_t output_limit);

/* `words` name the problem to `puri gen`. */
void add_case(struct draft *draft, const char *words, size_t number, const struct test_case *test,
              struct text answer, bool is_shown);

/* With _ for each character that the format forbids in a file's name. */
NEVER_NULL char *allowed_name(const char *name, struct arena *arena);

#endif
