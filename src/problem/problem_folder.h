/* A folder that is a problem: an ICPC problem package, of the legacy format or a later one, or the
 * beginning of one that `puri new` has made. See also curated_folder.h. */
#ifndef PURI_PROBLEM_FOLDER_H
#define PURI_PROBLEM_FOLDER_H

#include "judge/problem.h"
#include "memory/string_list.h"
#include "os/status.h"

/* DOMjudge's scripts for Java and Kotlin take this much of the limit for the JVM and its stack, and
 * give the heap the rest. So an export adds it, and reading one takes it off again. */
enum { JVM_MEGABYTES = 128 };

/* What tells an exported problem.yaml: the end of its source, or else a comment. */
#define RESTATED_MARK ", as restated by puri"
#define EXPORTED_MARK "# puri has added 128 MB to the memory limit, for the JVM."

bool is_problem_folder(const char *path);

/* Replaces the problem, which is then to be assembled. A limit that the folder does not state is 0.
 * What puri cannot do is reported here: it is refused if a verdict could be wrong without it. */
enum exit_status read_problem_folder(const char *folder, struct arena *arena,
                                     struct problem *problem);

/* Adds the paths of the folder's settings, data, programs and statement. Some may not exist. */
void add_problem_files(const char *folder, struct string_list *paths);

#endif
