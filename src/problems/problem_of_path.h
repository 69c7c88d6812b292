/* Which problem a source file is for, going by the names of the file and its folders. */
#ifndef PURI_PROBLEM_OF_PATH_H
#define PURI_PROBLEM_OF_PATH_H

#include "judge/problem.h"

enum path_meaning {
    PATH_SILENT,    /* it names no problem */
    PATH_FOREIGN,   /* it names one that puri does not have */
    PATH_AMBIGUOUS, /* it may mean `problem`, or `rival`, or one that puri does not have */
    PATH_LIKELY,    /* it means `problem`, unless the program cannot solve the example */
    PATH_CERTAIN
};

struct path_reading {
    enum path_meaning meaning;
    const struct problem *problem;
    const struct problem *rival; /* optional */

    /* Where it has no problem: the number that a collection may know, which is empty if none. */
    char number[16];
    unsigned sites;
    bool is_number_certain;
};

/* `above` is the path of the folders that lead to `path`. They name no problem, but one that is
 * called after a judge says whose the numbers are. */
struct path_reading problem_of_path(const char *above, const char *path);

#endif
