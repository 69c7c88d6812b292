/* Inputs without end: the enumerated ones, and every shape at every size with new seeds. Each size
 * of the suite gets the same share of the work, and the enumeration a larger one, so cheap cases
 * come often and costly ones seldom. The order depends on nothing but the arguments. */
#ifndef PURI_FRESH_CASES_H
#define PURI_FRESH_CASES_H

#include "judge/enumeration.h"
#include "judge/screening.h"
#include "memory/hash_table.h"

struct fresh_cases {
    const struct enumeration *enumeration;
    bool can_run_warm;
    struct random random;
    uint64_t seeds_before;
    struct hash_table seen; /* no input in it is drawn */
    size_t shape_count;
    size_t generated; /* turns that the generators have had */
    size_t size_count;
    size_t small_sizes;       /* up to the first that has given an input that is not small */
    struct account *accounts; /* one for each size, then the enumeration's */
    puri_error fault;         /* a generator's, after which nothing more is drawn */
    struct arena arena;
};

/* Only the suite's sizes up to `largest_size` are drawn from. A suite of saved tests has no
 * enumeration, and gives none. */
void fresh_cases_open(struct fresh_cases *cases, const struct enumeration *enumeration,
                      bool can_run_warm, uint64_t seed, size_t largest_size);

enum draw fresh_cases_draw(struct fresh_cases *cases, bool wants_small, struct trial *trial);

/* About how many tiny cases take as long as this one. */
size_t cost_of_case(const struct fresh_cases *cases, const struct trial *trial);

/* Lets the time that a program has taken over a case count against that size. */
void fresh_cases_charge(struct fresh_cases *cases, const struct trial *trial);

void fresh_cases_close(struct fresh_cases *cases);

#endif
