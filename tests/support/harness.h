/* What the C tests share. */
#ifndef PURI_HARNESS_H
#define PURI_HARNESS_H

#include "base/core.h"
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/registry.h"
#include "tooling/picture_hooks.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Declares a test that has no use for cmocka's state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* `scratch` is released after each input. */
typedef void instance_visitor(const void *instance, struct arena *scratch);

/* Visits the examples, the enumerated inputs, and `seeds` inputs of every shape at every size up to
 * `largest_size` (past 20, at sizes that grow by a fifth). If a visit fails, `report_last_input`
 * prints the input. */
void for_each_input(const char *slug, size_t largest_size, unsigned seeds, instance_visitor *visit);

/* Visits `seeds` inputs of every shape that takes this one size. */
void for_each_input_of_size(const char *slug, size_t size, unsigned seeds, instance_visitor *visit);

/* The group's teardown. */
int report_last_input(void **state);

void assert_solves(const char *slug, const char *input, const char *answer);

/* `solve` refuses the input with this message, which starts with "LINE:COLUMN: ". */
void assert_refused(const char *slug, const char *input, const char *message);

/* `solve` takes the input, but `validate` refuses it with this message. */
void assert_only_invalid(const char *slug, const char *input, const char *message);

void assert_error_text(const puri_error *error, const char *message);

/* The route stays in the grid, steps from side to side, and joins the two cells. */
void assert_route_joins(const puri_grid *grid, const puri_route *route, puri_cell from,
                        puri_cell to);

/* Runs `call` with its first allocation failing, then its second, and so on: each run must give
 * PURI_NO_MEMORY, until one has all that it needs and gives PURI_OK. */
void assert_survives_allocation_failures(puri_status (*call)(const void *context),
                                         const void *context);

#endif
