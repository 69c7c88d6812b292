/* Turns the words of a command line into a command's arguments, by the command's own table. */
#ifndef PURI_COMMAND_LINE_H
#define PURI_COMMAND_LINE_H

#include "cli/command.h"

/* Parses `words`, which open with the command's name, and runs the command or prints its help. */
enum exit_status run_command(const struct command *command, int count, char **words);

/* For --lang. Complains of anything but "ko" and "en". */
bool language_set_by_code(const char *code);

#endif
