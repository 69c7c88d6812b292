/* What the wording of a report needs to know of the program, whoever ran it. */
#ifndef PURI_PROGRAM_FACTS_H
#define PURI_PROGRAM_FACTS_H

#include "base/annotations.h"
#include "language/cause.h"

struct program_facts {
    const char *name; /* the user's own text */
    struct limits limits;
    struct cause cause;
    bool is_function;
    bool is_sanitized;
};

#endif
