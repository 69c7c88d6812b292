#include "problems/registry.h"

#include "base/catalogue.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "text/saved_text.h"

const struct tooling *const PROBLEMS[] = {
#define PROBLEM(name) &name##_tooling,
#include "problems/registry.def"
#undef PROBLEM
    NULL};

static const char DIGITS[] = "0123456789";

/* What may stand before a number, and how the `source` of that site's problems opens. A site's
 * first is its address. */
static const struct {
    const char *prefix;
    const char *site;
} SITES[] = {{"acmicpc.net/problem/", "BOJ"},
             {"boj.kr/", "BOJ"},
             {"noj.am/", "BOJ"},
             {"icpc.me/", "BOJ"},
             {"boj", "BOJ"},
             {"baekjoon", "BOJ"},
             {"백준", "BOJ"},
             {"programmers.co.kr/learn/courses/30/lessons/", "Programmers"},
             {"programmers", "Programmers"},
             {"프로그래머스", "Programmers"},
             {"", ""}};

/* A name that gives a number, as in "4179", "BOJ 4179", "4179번: 불!" or an address. */
struct citation {
    const char *site;
    struct text number; /* empty if the name is no citation */
    const char *title;  /* may be empty */
};

/* Other marks count: "불!" is not "불", and "./maze" is a path. */
static char *without_gaps(struct text name, struct arena *arena) {
    char *key = comparable_name(name, arena);
    char *end = key;
    for (const char *at = key; *at != '\0'; at++) {
        if (!strchr(" \t\r\n-_", *at)) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return key;
}

static bool skip(const char **at, const char *prefix) {
    bool is_there = strncmp(*at, prefix, strlen(prefix)) == 0;
    *at += is_there ? strlen(prefix) : 0;
    return is_there;
}

static struct citation citation_in(const char *name, struct arena *arena) {
    static const char *const OPENINGS[] = {"https://", "http://", "www.", "school."};
    const char *at = without_gaps(text_of(name), arena);
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        skip(&at, OPENINGS[i]);
    }
    size_t site = 0;
    while (!skip(&at, SITES[site].prefix)) {
        site++;
    }
    const struct text number = {at, strspn(at, DIGITS)};
    at += number.length;
    skip(&at, "번");
    const bool is_address = strchr(SITES[site].prefix, '/') && strchr("/?#", *at);
    return (struct citation){SITES[site].site, number, is_address ? "" : at + strspn(at, ".:")};
}

const struct tooling *problem_titled(struct text title) {
    struct arena arena = {0};
    const char *key = without_gaps(title, &arena);
    const struct tooling *found = NULL;
    for (const struct tooling *const *each = PROBLEMS; *each && !found; each++) {
        const char *names[] = {(*each)->core->slug, (*each)->title,
                               catalogue_korean((*each)->title)};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            found = strcmp(key, without_gaps(text_of(names[i]), &arena)) == 0 ? *each : found;
        }
    }
    arena_release(&arena);
    return found;
}

const struct tooling *problem_numbered(const char *site, struct text number) {
    for (const struct tooling *const *each = PROBLEMS; *each; each++) {
        if (same_text(number, text_of((*each)->core->number)) &&
            strncmp((*each)->source, site, strlen(site)) == 0) {
            return *each;
        }
    }
    return NULL;
}

const char *problem_address(const struct tooling *problem, struct arena *arena) {
    size_t site = 0;
    while (strncmp(problem->source, SITES[site].site, strlen(SITES[site].site)) != 0) {
        site++;
    }
    return must_format(arena, "https://%s.%s%s", site == 0 ? "www" : "school", SITES[site].prefix,
                       problem->core->number);
}

const struct tooling *find_problem(const char *name) {
    /* Start-up is most of what an answer costs, so the usual names go first. */
    for (const struct tooling *const *each = PROBLEMS; *each; each++) {
        if (core_is_called((*each)->core, name)) {
            return *each;
        }
    }
    struct arena arena = {0};
    const struct citation citation = citation_in(name, &arena);
    const struct tooling *found = problem_numbered(citation.site, citation.number);
    if (found && citation.title[0] != '\0' && problem_titled(text_of(citation.title)) != found) {
        found = NULL;
    }
    arena_release(&arena);
    return found ? found : problem_titled(text_of(name));
}

bool cites_other_problem(const char *name) {
    struct arena arena = {0};
    const struct citation citation = citation_in(name, &arena);
    bool is_other =
        citation.number.length != 0 && !problem_numbered(citation.site, citation.number);
    arena_release(&arena);
    return is_other;
}
