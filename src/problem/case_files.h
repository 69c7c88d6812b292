/* Finds the inputs in a folder and its subfolders, and the answer that belongs to each, whichever
 * way they are named: 1.in and 1.ans, testInput1 and testOutput1, 입력1.txt and 출력1.txt, in/1.txt
 * and out/1.txt, 01 and 01.a. Where no name says "in", every other .txt file is an input. */
#ifndef PURI_CASE_FILES_H
#define PURI_CASE_FILES_H

#include "base/arena.h"
#include "os/status.h"

#include <stdbool.h>

struct case_file {
    const char *input;
    const char *answer; /* or NULL */
};

/* In the order in which people count: 2 before 10. Trouble, and a folder without inputs, are
 * reported here. */
enum exit_status find_case_files(const char *folder, struct arena *arena, struct case_file **files,
                                 size_t *count);

/* Fills in the answer of one input, if it has one beside it or, for in/1.txt, in a folder beside
 * its own. False, with a complaint, if several might be it. */
bool find_answer_file(struct case_file *file, struct arena *arena);

#endif
