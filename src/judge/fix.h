/* What came of the search for a small change that makes a wrong program pass. */
#ifndef PURI_FIX_H
#define PURI_FIX_H

#include "base/text.h"

enum { USUAL_FIX_SECONDS = 5 };

/* `{0}` says that there has been no search, or that it is not over. */
struct fix {
    bool was_sought;
    bool has_run_out;   /* of time, with edits left to try */
    struct text source; /* edited; NULL bytes if none has passed */
    size_t cases;       /* different inputs, all of which it passes */
};

#endif
