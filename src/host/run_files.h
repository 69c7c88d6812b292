/* The files in the folder of a run: a switched program's choice, or those through which a checker
 * is called, as a package's output validator is:
 * CHECKER INPUT ANSWER FEEDBACK_FOLDER/ < OUTPUT. Or as testlib's are: CHECKER INPUT OUTPUT ANSWER.
 */
#ifndef PURI_RUN_FILES_H
#define PURI_RUN_FILES_H

#include "base/writer.h"
#include "judge/problem.h"
#include "language/program.h"
#include "memory/string_list.h"

void add_checker_arguments(const struct problem *problem, struct string_list *words,
                           const char *folder);

/* The folder is empty. False, with errno set, after a failure. */
bool write_run_files(const struct problem *problem, const char *folder, const struct step *step);

/* Replaces what `out` holds with the start of the checker's message, if it left one. */
void read_checker_message(const char *folder, struct writer *out);

#endif
