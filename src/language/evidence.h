/* What is known of a program that has failed. */
#ifndef PURI_EVIDENCE_H
#define PURI_EVIDENCE_H

#include "base/text.h"
#include "language/run.h"

struct evidence {
    const struct toolchain *toolchain; /* may be NULL for a command */
    const char *file;                  /* what messages call its source; NULL for a command */
    struct text source;
    bool is_function;
    bool is_sanitized;
    struct text messages; /* the compiler's, or standard error */
    struct text output;
    struct run run;
};

#endif
