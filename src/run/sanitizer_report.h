/* Reads what AddressSanitizer or UBSan wrote to standard error. */
#ifndef PURI_SANITIZER_REPORT_H
#define PURI_SANITIZER_REPORT_H

#include "judge/trial.h"
#include "run/program.h"

struct sanitizer_report {
    struct text fault; /* in the sanitizer's words; NULL bytes if it found none */
    size_t line;       /* the innermost in the learner's source, or 0 */
    struct text code;  /* on that line */
};

struct sanitizer_report read_sanitizer_report(const struct program *program,
                                              const struct trial *trial);

#endif
