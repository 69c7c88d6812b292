/* What the programs in a package share. They need nothing but a C11 compiler. */
#ifndef PURI_PACKAGE_IO_H
#define PURI_PACKAGE_IO_H

#include "base/core.h"

#include <stdio.h>

/* The exit statuses of the package format. Any other tells the judge that the validator failed. */
enum { PACKAGE_ACCEPT = 42, PACKAGE_REJECT = 43 };

/* The problem's table, named in the generated package_core.c. */
extern const struct core *const PACKAGE_CORE;

/* All of a stream, kept to the end. Exits with EXIT_FAILURE if it is NULL or cannot be read. */
struct text read_stream(FILE *stream);

/* For an output validator, from its arguments. Exits with EXIT_FAILURE if there can be none. */
FILE *open_message_file(int count, char **words);

/* Prints the error, if there is one, and returns the validator's exit status. */
int give_verdict(puri_status status, puri_status rejection, const puri_error *error, FILE *stream);

void print_failure(const puri_error *error, FILE *stream);

#endif
