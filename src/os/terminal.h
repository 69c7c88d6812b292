/* Printing for people: as wide as their terminal, and coloured only where that is wanted. */
#ifndef PURI_TERMINAL_H
#define PURI_TERMINAL_H

#include "base/annotations.h"
#include "base/text.h"
#include "puri/puri.h"
#include "text/display.h"
#include "text/lines.h"

#include <stdio.h>

/* Whether the stream is a terminal and NO_COLOR does not forbid colour. */
bool terminal_wants_colour(FILE *stream);

/* The terminal's columns, or 100 for any other stream. */
size_t terminal_columns(FILE *stream);

/* Prints `count` cells, `columns` to a row, each column as wide as its widest cell. Colour
 * sequences in a cell take no width. */
void print_table(FILE *stream, const char *indent, const char *const *cells, size_t count,
                 size_t columns);

void print_lines(FILE *stream, const struct lines *lines);

/* Prints a paragraph wrapped to the terminal. Its first `hanging` bytes are a bullet. */
void print_wrapped(FILE *stream, struct text paragraph, size_t hanging);

/* Prints "puri: ", the message and a line end to standard error, harmless whatever the arguments.
 */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* Follows a complaint with the first and the last lines of what a program said. */
void complain_quoting(struct text said);

/* Prints "FILE:LINE:COLUMN: message" or "FILE: message". */
void print_file_error(FILE *stream, const char *file, const puri_error *error);

#endif
