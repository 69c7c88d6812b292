/* A quantity's limits, written once: parsers, typed calls, generators and `show` all read them. */
#ifndef PURI_BOUND_H
#define PURI_BOUND_H

#include "base/annotations.h"
#include "puri/puri.h"

struct bound {
    const char *symbol; /* in the problem's text, {n.min} and {n.max} stand for the bound "n" */
    const char *name;   /* completes "expected ...": N_("the number of rows") */
    long long min;      /* the contest's range */
    long long max;
    long long floor; /* the range that puri solves */
    long long cap;   /* 0 where another bound does the limiting beyond the contest */
    long long drawn; /* the cap of `explain`; 0 means twice `max` */
};

/* Which range applies. */
enum reach { REACH_CONTEST, REACH_DRAWING, REACH_SOLVING };

long long bound_lowest(const struct bound *bound, enum reach reach);
long long bound_highest(const struct bound *bound, enum reach reach);

/* Words the error for a value outside the range, spelt `found`. */
puri_status bound_refuse(const struct bound *bound, enum reach reach, bool is_above,
                         const char *found, puri_error *error);

/* For typed calls: PURI_OK if puri solves this value, or this many. */
puri_status bound_check(const struct bound *bound, long long value, puri_error *error);
puri_status bound_check_count(const struct bound *bound, size_t count, puri_error *error);

#endif
