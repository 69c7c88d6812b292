/* The flags that a package's groups of tests give its validators. A group takes what it does not
 * set from the group around it. */
#ifndef PURI_TEST_GROUPS_H
#define PURI_TEST_GROUPS_H

#include "memory/string_list.h"
#include "os/status.h"

struct group_flags {
    struct string_list input;
    struct string_list output;
};

/* One judging has one set of flags, so groups that compare outputs differently are refused, and
 * inputs are validated as those of the last group are. Trouble is reported here. */
enum exit_status read_group_flags(const char *data, struct arena *arena, struct group_flags *flags);

/* Says what of a package puri cannot judge by, and returns EXIT_USAGE. `feature` is an N_. */
enum exit_status refuse_feature(const char *path, const char *feature);

#endif
