#include "judge/hang.h"

#include "judge/obstacles.h"
#include "language/edits/counted.h"

#include <math.h>

enum { GROWTH_OF_PATIENCE = 4 };

double hang_patience(const struct hang *hang, const struct problem *problem,
                     const struct trial *trial) {
    return hang && hang->patience != 0 && !hang->cause.kind && is_tiny(problem, trial)
               ? hang->patience
               : INFINITY;
}

struct cause loop_named_in(struct text errors, const struct program *program,
                           const struct trial *trial) {
    return cause_in_count(program->toolchain, program->source, errors,
                          is_slight(must_text(&trial->input)) || is_smallest(&trial->origin));
}

void hang_hear(struct hang *hang, struct text errors, const struct program *program,
               const struct trial *trial) {
    hang->patience *= GROWTH_OF_PATIENCE;
    hang->cause = loop_named_in(errors, program, trial);
    replace_text(&hang->input, must_text(&trial->input));
}
