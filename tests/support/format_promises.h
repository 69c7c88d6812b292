/* What every description that opens must do, for the property tests and the fuzzer. */
#ifndef PURI_FORMAT_PROMISES_H
#define PURI_FORMAT_PROMISES_H

#include "format/format.h"

/* Each returns NULL, or the promise that is broken; then `input` holds the input that shows it. */

const char *check_enumeration(const struct problem *problem, struct writer *input);

/* An input of that shape is legal, comes again from its seed, and is respelt as itself. */
const char *check_shape(const struct format *format, const struct shape *shape, uint64_t seed,
                        size_t size, struct writer *input);

/* Takes simplifications of `input` at random until there is none. */
const char *check_shrinking(const struct problem *problem, uint64_t seed, struct writer *input);

#endif
