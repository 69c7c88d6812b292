/* Holds the reference's answer to the bounds that a description puts on it. */
#ifndef PURI_ANSWER_CHECK_H
#define PURI_ANSWER_CHECK_H

#include "format/parse/description.h"

/* Whether each number of the output meets them all, and each word those that are == or !=. */
bool is_answer_allowed(const struct description *description, struct text input,
                       struct text answer);

#endif
