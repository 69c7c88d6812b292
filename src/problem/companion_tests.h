/* Tests and limits in one JSON object, as Competitive Companion sends them and as cph saves them,
 * in .cph/.PROGRAM_HASH.prob. Trouble is reported here. */
#ifndef PURI_COMPANION_TESTS_H
#define PURI_COMPANION_TESTS_H

#include "judge/suite.h"
#include "os/status.h"

/* `path` is such a file, or a folder that may hold the one of these programs. `*file` is NULL if it
 * holds none at all. */
enum exit_status find_companion_file(const char *path, char *const *programs, size_t count,
                                     struct arena *arena, const char **file);

/* Gives the problem the file's limits. */
enum exit_status read_companion_limits(const char *file, struct problem *problem);

/* As suite_of_folder. */
enum exit_status suite_of_companion_file(const struct problem *problem, const char *file,
                                         struct suite *suite);

#endif
