/* What can be said of a program's answers without a model. Each takes the probes that have been
 * heard, the failing case among them. */
#ifndef PURI_OBSERVATIONS_H
#define PURI_OBSERVATIONS_H

#include "judge/findings.h"
#include "judge/probes.h"

/* Whether every output is the same word, any number of times. No word at all is such a word. */
bool prints_one_thing(struct probe *const *heard, size_t count);

enum tendency common_tendency(const struct mistakes *mistakes, struct probe *const *heard,
                              size_t count);

/* A trait of every input on which the program is wrong, too rare for that to be chance; or NULL. */
const struct trait *common_trait(const struct problem *problem, struct probe *const *heard,
                                 size_t count);

#endif
