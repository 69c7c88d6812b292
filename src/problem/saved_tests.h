/* Suites that hold the user's own files. Each is read as people save it, held to the problem's
 * bounds, and respelt in the exact layout, so that no program is blamed for a file's faults. These
 * add to a suite that starts from `{0}`. Trouble is reported here. */
#ifndef PURI_SAVED_TESTS_H
#define PURI_SAVED_TESTS_H

#include "judge/problem.h"
#include "judge/suite.h"
#include "os/files.h"

/* One that has been read already. The answer is optional. */
enum exit_status add_saved_case(const struct problem *problem, const struct file *input,
                                const struct file *answer, struct suite *suite);

/* With the answer file that lies beside it, where puri cannot solve the problem itself. */
enum exit_status suite_of_file(const struct problem *problem, const char *path,
                               struct suite *suite);

/* For one of the 19, an answer file that disagrees with puri earns a warning, and programs are held
 * to puri's answer. */
enum exit_status suite_of_folder(const struct problem *problem, const char *folder,
                                 struct suite *suite);

/* The whole suite: an own problem's samples and tests, then what suite_make gives. It keeps
 * the problem. */
enum exit_status suite_of_problem(const struct problem *problem, struct suite *suite);

#endif
