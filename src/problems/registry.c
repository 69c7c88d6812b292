#include "problems/registry.h"

#include "base/catalogue.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "text/saved_text.h"
#include "tooling/built_in.h"

const struct problem *const *all_problems(void) {
    static struct problem *const TABLES[] = {
#define PROBLEM(name) &name##_problem,
#include "problems/registry.def"
#undef PROBLEM
        NULL};
    for (struct problem *const *table = TABLES; *table && !(*table)->self; table++) {
        complete_built_in(*table);
    }
    return (const struct problem *const *)TABLES;
}

static const char DIGITS[] = "0123456789";

enum { LONGEST_SITE = 50 };

static const struct {
    enum site site;
    const char *name;    /* that opens the `source` of its problems */
    const char *address; /* of a problem, up to its number */
    const char *words;   /* that people call it by, each with a space on both sides */
} SITES[] = {{BOJ, "BOJ", "https://www.acmicpc.net/problem/",
              " boj bj baekjoon baekjun beakjoon backjoon acmicpc 백준 acmicpc.net/problem/ "
              "boj.kr/ noj.am/ icpc.me/ "},
             {PROGRAMMERS, "Programmers",
              "https://school.programmers.co.kr/learn/courses/30/lessons/",
              " programmers pgs 프로그래머스 programmers.co.kr/learn/courses/30/lessons/ "},
             {OTHER_SITE, "", NULL,
              " swea swexpert swexpertacademy expert leetcode leet leethub lc 리트코드 "
              "codeforces cf 코드포스 atcoder jungol 정올 codeup 코드업 codetree 코드트리 "
              "softeer 소프티어 goorm goormlevel 구름 algospot 알고스팟 hackerrank codewars "
              "codechef cses poj hdu zoj aoj uva spoj timus luogu beecrowd lintcode "}};

unsigned site_called(struct text word, struct arena *arena) {
    const char *spaced = must_format(arena, " %.*s ", (int)word.length, word.bytes);
    for (size_t i = 0; i < COUNT_OF(SITES); i++) {
        if (strstr(SITES[i].words, spaced)) {
            return SITES[i].site;
        }
    }
    return 0;
}

static size_t site_index(const char *source) {
    size_t index = 0;
    while (strncmp(source, SITES[index].name, strlen(SITES[index].name)) != 0) {
        index++;
    }
    return index;
}

/* Other marks count: "불!" is not "불", and "./maze" is a path. */
char *without_gaps(struct text name, struct arena *arena) {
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

struct citation citation_in(const char *name, struct arena *arena) {
    static const char *const OPENINGS[] = {"https://", "http://", "www.", "school."};
    const char *at = without_gaps(text_of(name), arena);
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        skip(&at, OPENINGS[i]);
    }
    /* The longest opening that names a site: "boj.kr/" and not "boj". */
    struct text site = {at, strnlen(at, LONGEST_SITE)};
    while (site.length != 0 && site_called(site, arena) == 0) {
        site.length--;
    }
    at += site.length;
    const struct text number = {at, strspn(at, DIGITS)};
    at += number.length;
    skip(&at, "번");
    const bool is_address = memchr(site.bytes, '/', site.length) && strchr("/?#", *at);
    return (struct citation){site_called(site, arena), number,
                             is_address ? "" : at + strspn(at, ".:")};
}

const struct problem *problem_titled(struct text title) {
    SCOPED(arena) arena = {0};
    const char *key = without_gaps(title, &arena);
    const struct problem *found = NULL;
    for (const struct problem *const *each = all_problems(); *each && !found; each++) {
        const char *names[] = {(*each)->core->slug, (*each)->title,
                               catalogue_korean((*each)->title)};
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            found = strcmp(key, without_gaps(text_of(names[i]), &arena)) == 0 ? *each : found;
        }
    }
    return found;
}

const struct problem *problem_numbered(unsigned sites, struct text number) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (same_text(number, text_of((*each)->core->number)) &&
            (sites == 0 || sites & SITES[site_index((*each)->source)].site)) {
            return *each;
        }
    }
    return NULL;
}

const char *problem_address(const struct problem *problem, struct arena *arena) {
    return must_format(arena, "%s%s", SITES[site_index(problem->source)].address, problem->number);
}

const struct problem *find_problem(const char *name) {
    /* Start-up is most of what an answer costs, so the usual names go first. */
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (core_is_called((*each)->core, name)) {
            return *each;
        }
    }
    SCOPED(arena) arena = {0};
    const struct citation citation = citation_in(name, &arena);
    const struct problem *found = problem_numbered(citation.sites, citation.number);
    if (found && citation.title[0] != '\0' && problem_titled(text_of(citation.title)) != found) {
        found = NULL;
    }
    return found ? found : problem_titled(text_of(name));
}

bool cites_other_problem(const char *name) {
    SCOPED(arena) arena = {0};
    const struct citation citation = citation_in(name, &arena);
    return citation.number.length != 0 && !problem_numbered(citation.sites, citation.number);
}
