/* All the tests of a package that have the same flags. */
#ifndef PURI_TEST_GROUP_H
#define PURI_TEST_GROUP_H

#include "judge/problem.h"
#include "memory/string_list.h"

struct test_group {
    struct comparison comparison;
    const char *const *validator_arguments[MOST_VALIDATORS];
    struct string_list inputs;
    struct test_group *next;
};

#endif
