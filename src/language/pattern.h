/* Extended regular expressions over strings. `^` and `$` match at each line, and `.` stays in one.
 */
#ifndef PURI_PATTERN_H
#define PURI_PATTERN_H

#include "base/annotations.h"
#include "base/arena.h"
#include "base/text.h"

#include <regex.h>

struct match {
    const char *start; /* NULL if nothing matched */
    const char *end;
    struct text first; /* of the groups that hold any text; NULL bytes if none does */
    struct text last;
};

/* For many searches. One without a spelling matches nothing. */
struct pattern {
    const char *spelling;
    regex_t compiled;
};

void pattern_open(struct pattern *pattern, const char *spelling);
struct match pattern_find(const struct pattern *pattern, const char *string);
void pattern_close(struct pattern *pattern);

/* For one. */
struct match first_match(const char *spelling, const char *string);

static inline bool has_match(const char *spelling, const char *string) {
    return first_match(spelling, string).start != NULL;
}

/* A copy in which a NUL has become a space; NULL for NULL bytes. */
char *string_of(struct text text, struct arena *arena);

#endif
