/* --help, worded from the commands' own tables. */
#ifndef PURI_HELP_H
#define PURI_HELP_H

#include "cli/command.h"

#include <stdio.h>

/* Ends with NULL. */
extern const struct command *const COMMANDS[];

void print_overview(FILE *stream);
void print_command_help(const struct command *command);

/* For --lang. Complains of anything but "ko" and "en". */
bool language_set_by_code(const char *code);

#endif
