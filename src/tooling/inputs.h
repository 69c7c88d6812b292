/* Makes a built-in problem's inputs, from its description and its own shapes. Each call replaces
 * what `out`, a writer without a sink, held. Whatever they hand out passes `validate`. */
#ifndef PURI_INPUTS_H
#define PURI_INPUTS_H

#include "format/format.h"
#include "judge/test_case.h"
#include "tooling/tooling.h"

/* examples/formats/SLUG.format. It is opened on first use, so that `solve` never waits for it. */
const struct format *description_of(const struct tooling *problem);

/* The problem's own, or else the usual one. */
const struct rung *suite_of(const struct tooling *problem);

/* `size` is brought into the shape's range. Anything but PURI_OK is a fault of puri's own. */
puri_status make_input(const struct tooling *problem, const struct shape *shape, uint64_t seed,
                       size_t size, struct writer *out, puri_error *error);

enum candidate enumerated_input(const struct tooling *problem, uint64_t index, struct writer *out);

/* Simplification number `step` of a legal input: the coarsest come first. Taking them one after
 * another always ends, because each is strictly simpler. */
enum candidate simpler_input(const struct tooling *problem, struct text input, size_t step,
                             struct writer *out);

/* Example `number`, from 1: examples/SLUG.in, then SLUG-2.in and so on. NULL bytes past the last.
 */
struct text example_input(const struct tooling *problem, uint64_t number);

/* An input in any layout, respelt in the contest's own. */
puri_status respell_input(const struct tooling *problem, struct text input, struct writer *out,
                          puri_error *error);

#endif
