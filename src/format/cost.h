/* How many bytes parts of an input take, if every number is as long as it can be. */
#ifndef PURI_COST_H
#define PURI_COST_H

#include "format/walk.h"

struct range cost_of(struct walk *walk, const struct part *part, const struct outlook *outlook);

/* The least for what follows a part, up to the end of the repetition that it is in. */
long long least_cost_after(struct walk *walk, const struct part *part,
                           const struct outlook *outlook);

#endif
