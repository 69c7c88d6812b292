/* What came of the search for a small change that makes a wrong program pass. */
#ifndef PURI_FIX_H
#define PURI_FIX_H

#include "base/text.h"

enum { USUAL_FIX_SECONDS = 5 };

enum fix_state {
    FIX_UNSOUGHT, /* or the search is not over */
    FIX_OTHER_LANGUAGE,
    FIX_TOO_FEW_INPUTS,
    FIX_OUT_OF_TIME, /* with edits left to try */
    FIX_SOUGHT
};

struct fix {
    enum fix_state state;
    struct text source;      /* edited; NULL bytes if none has passed */
    size_t cases;            /* different inputs, all of which it passes */
    bool lacks_large_answer; /* the reference gave none in time */
};

#endif
