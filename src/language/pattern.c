#include "language/pattern.h"

#include "memory/must.h"

enum { MOST_GROUPS = 8 };

void pattern_open(struct pattern *pattern, const char *spelling) {
    pattern->spelling = spelling;
    if (spelling && regcomp(&pattern->compiled, spelling, REG_EXTENDED | REG_NEWLINE) != 0) {
        exit_without_memory();
    }
}

struct match pattern_find(const struct pattern *pattern, const char *string) {
    regmatch_t groups[MOST_GROUPS];
    if (!pattern->spelling || regexec(&pattern->compiled, string, MOST_GROUPS, groups, 0) != 0) {
        return (struct match){0};
    }
    struct match match = {.start = string + groups[0].rm_so, .end = string + groups[0].rm_eo};
    for (const regmatch_t *group = groups + 1; group < groups + MOST_GROUPS; group++) {
        if (group->rm_eo > group->rm_so) {
            match.last =
                (struct text){string + group->rm_so, (size_t)(group->rm_eo - group->rm_so)};
            match.first = match.first.bytes ? match.first : match.last;
        }
    }
    return match;
}

void pattern_close(struct pattern *pattern) {
    if (pattern->spelling) {
        regfree(&pattern->compiled);
    }
}

struct match first_match(const char *spelling, const char *string) {
    struct pattern pattern;
    pattern_open(&pattern, spelling);
    struct match match = pattern_find(&pattern, string);
    pattern_close(&pattern);
    return match;
}

char *string_of(struct text text, struct arena *arena) {
    if (!text.bytes) {
        return NULL;
    }
    char *copy = must_take(arena, text.length + 1, 1);
    for (size_t i = 0; i < text.length; i++) {
        copy[i] = (char)(text.bytes[i] != '\0' ? text.bytes[i] : ' ');
    }
    return copy;
}
