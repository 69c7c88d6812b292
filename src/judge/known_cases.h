/* The inputs by which edits of a wrong program are told apart: those whose answers are known
 * already, and a supply of more. */
#ifndef PURI_KNOWN_CASES_H
#define PURI_KNOWN_CASES_H

#include "judge/fresh_cases.h"

enum { MOST_KNOWN = 320, MOST_CONSTANTS = 64 };

struct known_case {
    struct test_case test; /* with its answer */
    struct text output;    /* the rest is of the program that is being edited */
    enum verdict verdict;
    double seconds;
};

/* It must stay where it is. */
struct known_cases {
    const struct plan *plan;
    struct known_case items[MOST_KNOWN];
    size_t count;

    struct fresh_cases fresh;
    struct random random;
    long long constants[MOST_CONSTANTS]; /* the program's, at which its behaviour may change */
    size_t constant_count;
    size_t turns;
    size_t repeats; /* in a row */
    struct arena arena;
};

void known_cases_open(struct known_cases *known, const struct plan *plan, bool can_run_warm);

/* Its texts last as long as the others. */
struct known_case known_case_of(struct known_cases *known, const struct trial *trial);

/* Keeps a trial that has an answer. Its number, or MOST_KNOWN if there is no room. */
size_t known_cases_add(struct known_cases *known, const struct trial *trial);

/* A small input that has not been drawn before: a fresh one, or a known one with a small change.
 * None is left once the problem seems to have no more. */
enum draw known_cases_draw_new(struct known_cases *known, struct trial *trial);

void known_cases_close(struct known_cases *known);

#endif
