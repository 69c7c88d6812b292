/* Shrinks a failing input until no simplification of it is legal and fails in the same way. */
#ifndef PURI_REDUCTION_H
#define PURI_REDUCTION_H

#include "judge/screening.h"

struct reduction {
    size_t runs;
    size_t steps; /* simplifications that were kept */
    bool is_cut_short;
};

/* Replaces `failure` with ever simpler ones, until `deadline` at the latest. The runners must have
 * been assigned the program. A fault is reported here. */
enum exit_status reduce_failure(const struct judging *judging, const struct program *program,
                                double deadline, struct trial *failure,
                                struct reduction *reduction);

#endif
