/* The cases that a user's own problem is exported with: its suite, as far as the reference answers
 * it within the problem's limits. */
#ifndef PURI_TEST_DATA_H
#define PURI_TEST_DATA_H

#include "judge/suite.h"
#include "os/status.h"

/* Start from `{0}`. */
struct test_data {
    struct suite suite; /* every case has its answer; the samples come first */
    size_t sample_count;
    size_t illegal;    /* generated cases that were left out: refused by the problem's programs */
    size_t unanswered; /* or too much for the reference */
    bool exits_with_0[ACTOR_COUNT]; /* a validator that does so is of no use to a package */
};

/* Trouble is reported here, such as an answer file that the reference contradicts. The suite is to
 * be released either way. */
enum exit_status make_test_data(const struct problem *problem, struct test_data *data);

#endif
