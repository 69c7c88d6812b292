/* What is known of a program that has failed. */
#ifndef PURI_EVIDENCE_H
#define PURI_EVIDENCE_H

#include "base/text.h"
#include "judge/run.h"

struct evidence {
    const char *language; /* its toolchain's own name, or "" */
    const char *file;     /* what messages call its source; NULL for a command */
    struct text source;
    bool is_function;
    bool is_sanitized;
    struct text messages; /* the compiler's, or standard error */
    struct text output;
    struct run run;
};

/* `languages` is a list such as "c c++ c++20". */
static inline bool is_written_in(const struct evidence *evidence, const char *languages) {
    for (const char *at = languages; *at != '\0'; at += strspn(at, " ")) {
        struct text name = {at, strcspn(at, " ")};
        if (same_text(name, text_of(evidence->language))) {
            return true;
        }
        at += name.length;
    }
    return false;
}

#define C_FAMILY "c c++ c++20"
#define PYTHONS "python pypy"

#endif
