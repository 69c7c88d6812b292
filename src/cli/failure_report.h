/* What `judge` and `hunt` print of a failure, on standard output. */
#ifndef PURI_FAILURE_REPORT_H
#define PURI_FAILURE_REPORT_H

#include "host/program.h"
#include "judge/trial.h"

/* "WA Wrong answer", coloured where that is wanted. */
NEVER_NULL const char *verdict_label(enum verdict verdict, struct arena *arena);

/* "NAME: ", the label and any cause. */
void print_verdict(const struct program *program, enum verdict verdict);

/* In its place, where the only input passed. */
void print_one_pass(const struct program *program);

/* The reason, the input, both outputs where they part, the picture, and standard error. */
void print_failure(const struct run_setup *setup, const struct program *program,
                   const struct trial *trial);

/* Why the program is CE, and how the compiler's messages begin. */
void print_refusal(const struct program *program);

#endif
