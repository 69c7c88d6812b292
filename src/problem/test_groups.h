/* The flags that a package's groups of tests give its validators. A group takes what it does not
 * set from the group around it. */
#ifndef PURI_TEST_GROUPS_H
#define PURI_TEST_GROUPS_H

#include "judge/problem.h"
#include "os/status.h"
#include "problem/assembly/test_group.h"
#include "problem/yaml_file.h"

/* Gives a problem that has its helpers its groups, and the flags of its last test, by which inputs
 * that are in no group are validated and compared. `settings` is its problem.yaml. Trouble is
 * reported here. */
enum exit_status read_test_groups(struct problem *problem, const struct yaml_file *settings);

/* That of one of the package's inputs, by any path to its folder; or NULL. */
const struct test_group *group_of(const struct problem *problem, const char *input);

/* The problem with a group's flags for its own. The group is optional. */
struct problem problem_in_group(const struct problem *problem, const struct test_group *group);

/* Whether one set of flags would not do for all its tests and input validators. */
bool has_varied_flags(const struct problem *problem);

#endif
