/* Text for people: harmless, measured in columns, and coloured only where that is wanted. */
#ifndef PURI_TERMINAL_H
#define PURI_TERMINAL_H

#include "base/annotations.h"
#include "base/arena.h"
#include "base/text.h"
#include "puri/puri.h"

#include <stdio.h>

/* Whether the stream is a terminal and NO_COLOR does not forbid colour. */
bool terminal_wants_colour(FILE *stream);

/* The terminal's columns, or 100 for any other stream. */
size_t terminal_columns(FILE *stream);

/* The columns that UTF-8 text fills, with Hangul and other wide characters as two. */
size_t display_width(struct text text);

/* A user's text as one line of valid UTF-8 in which nothing can drive a terminal. */
NEVER_NULL char *harmless(struct arena *arena, struct text text);

/* Prints `count` cells, `columns` to a row, each column as wide as its widest cell. Colour
 * sequences in a cell take no width. */
void print_table(FILE *stream, const char *indent, const char *const *cells, size_t count,
                 size_t columns);

/* Prints a paragraph broken at spaces; lines after the first are indented by `hanging`. */
void print_wrapped(FILE *stream, struct text paragraph, size_t hanging);

/* Prints "puri: ", the message and a line end to standard error, harmless whatever the arguments.
 */
PRINTF_LIKE(1) void complain(const char *format, ...);

/* Prints "FILE:LINE:COLUMN: message" or "FILE: message". */
void print_file_error(FILE *stream, const char *file, const puri_error *error);

#endif
