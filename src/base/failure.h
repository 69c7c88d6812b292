/* Errors as values: a format and its arguments are kept apart until the language is known.
 *
 * A format takes up to six of %s, %c, %d, %u, %zu, %lld and %llu. A %s argument is translated too,
 * so a user's text always goes through `quote` first, which keeps it from matching a phrase. */
#ifndef PURI_FAILURE_H
#define PURI_FAILURE_H

#include "base/annotations.h"
#include "puri/puri.h"

#include <stdarg.h>

/* Fills `error`, which may be NULL, with no place, and returns `status`. */
PRINTF_LIKE(3) puri_status fail(puri_error *error, puri_status status, const char *format, ...);
VPRINTF_LIKE(3)
puri_status vfail(puri_error *error, puri_status status, const char *format, va_list arguments);

static inline puri_status fail_no_memory(puri_error *error) {
    fail(error, PURI_NO_MEMORY, N_("out of memory"));
    return PURI_NO_MEMORY;
}

struct quotation {
    char text[96];
};

/* A user's text in double quotes, shortened, with all that is not printable escaped. */
struct quotation quote(const char *text, size_t length);

/* puri_error_text, with each phrase passed through `translate`; NULL leaves it in English. */
size_t failure_text(const puri_error *error, const char *(*translate)(const char *), char *text,
                    size_t size);

#endif
