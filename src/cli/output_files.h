/* Keeps a slip on the command line from destroying a user's work. */
#ifndef PURI_OUTPUT_FILES_H
#define PURI_OUTPUT_FILES_H

#include "cli/command.h"

/* Complains if the value of a flag whose placeholder is "OUT" is, by any name, a source file or a
 * file that the command reads: an operand, a "FILE", standard input, a word after "--", or a
 * part of the problem's folder. */
bool are_outputs_safe(const struct arguments *arguments);

/* In any common language, whether or not puri can build it. */
bool has_source_extension(const char *path);

#endif
