/* --help, worded from the commands' own tables. */
#ifndef PURI_HELP_H
#define PURI_HELP_H

#include "cli/command.h"

#include <stdio.h>

void print_overview(FILE *stream);
void print_command_help(const struct command *command);

#endif
