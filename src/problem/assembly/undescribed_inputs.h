/* What can be done with the inputs of a problem that has no description. */
#ifndef PURI_UNDESCRIBED_INPUTS_H
#define PURI_UNDESCRIBED_INPUTS_H

#include "judge/problem.h"

/* Respells any text, an answer too: plain spaces and line ends, and no title above. */
puri_status mend_pasted(const void *self, struct text input, struct writer *out, puri_error *error);

/* Any input is valid, and a package's is respelt only in its line ends. With a validator to vouch
 * for them, its simplifications are those of a description that is drafted from it. */
void leave_undescribed(struct problem *problem);

#endif
