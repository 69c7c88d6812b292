/* An input in a pipe, which shows afterwards whether a program read up to a certain place. The
 * bytes around that place come one to a read, so no buffer runs ahead across it. */
#ifndef PURI_WATCHED_INPUT_H
#define PURI_WATCHED_INPUT_H

#include <stddef.h>

/* The reading end of a pipe that holds all of the file, or -1 if that does not fit. */
int watched_input_open(int file, size_t place);

/* Returns how many bytes were left in it. */
size_t watched_input_close(int input);

#endif
