/* A folder with a metadata.yaml, as testcase.ac keeps its problems: the name of each file tells
 * whether it is a reference, a generator, a test, the validator or the checker. */
#ifndef PURI_CURATED_FOLDER_H
#define PURI_CURATED_FOLDER_H

#include "judge/problem.h"
#include "os/status.h"
#include "problem/case_files.h"

#define METADATA_FILE "metadata.yaml"

/* As read_problem_folder, for a problem that has only its `folder` so far. */
enum exit_status read_curated_folder(struct problem *problem, struct arena *arena);

/* As find_case_files, but there may be none. */
void find_curated_cases(const char *folder, struct arena *arena, struct case_file **files,
                        size_t *count);

#endif
