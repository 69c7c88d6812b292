/* The bounds of emoticons. */
#ifndef PURI_EMOTICONS_RULES_H
#define PURI_EMOTICONS_RULES_H

#include "base/bound.h"

enum { EMOTICONS_FEWEST = 2, EMOTICONS_MOST = 1000, EMOTICONS_CAP = 1000000 };

static const struct bound EMOTICONS_TARGET = {
    "S",        N_("the number of emoticons"), .min = EMOTICONS_FEWEST, .max = EMOTICONS_MOST,
    .floor = 1, .cap = EMOTICONS_CAP,          .drawn = EMOTICONS_CAP};

#endif
