/* A built program's verdict on a suite. */
#ifndef PURI_ASSESSMENT_H
#define PURI_ASSESSMENT_H

#include "judge/screening.h"
#include "judge/suite.h"

struct assessment {
    enum verdict verdict;
    struct finding finding;
    const char *failed_case; /* its name, or NULL */
    size_t case_count;       /* that the program had to pass */
};

/* How many of a built-in suite's cases the program starts quickly enough to be given. */
size_t affordable_cases(const struct program *program);

/* A program that did not compile is CE. A fault is reported here. The finding's failure is to be
 * released either way. */
enum exit_status assess(struct judging *judging, struct program *program, const struct suite *cases,
                        struct listener listener, struct assessment *assessment);

/* EXIT_FAULT, reported, if the program crashed on its first case and so does an empty one. */
enum exit_status confirm_failure(struct judging *judging, const struct program *program,
                                 const struct finding *finding);

#endif
