/* A source whose loops count their turns, to learn which of them a program is stuck in.
 *
 * Each count begins anew when its loop does. The first loop that keeps turning for long, in one go,
 * names itself and ends the program. So an inner loop that ends each time is never named. */
#ifndef PURI_COUNTED_H
#define PURI_COUNTED_H

#include "language/cause.h"
#include "language/toolchain.h"

/* NULL bytes if it has no loop that might not end. */
struct text with_counted_loops(const struct toolchain *toolchain, struct text source,
                               struct arena *arena);

/* From what such a program wrote to standard error, and its own source. A loop is called endless
 * only if the input is too slight to explain its turns, and no number in the source could. */
struct cause cause_in_count(const struct toolchain *toolchain, struct text source,
                            struct text errors, bool is_input_slight);

#endif
