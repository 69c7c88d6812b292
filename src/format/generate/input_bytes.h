/* How many bytes parts of an input take, if every number is as long as it can be. */
#ifndef PURI_INPUT_BYTES_H
#define PURI_INPUT_BYTES_H

#include "format/check/walk.h"

struct range bytes_of(struct walk *walk, const struct part *part,
                      const struct lookahead *lookahead);

/* The least for what follows a part, up to the end of the repetition that it is in. */
long long least_bytes_after(struct walk *walk, const struct part *part,
                            const struct lookahead *lookahead);

#endif
