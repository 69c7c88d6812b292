#include "cli/command.h"
#include "problem/own_commands.h"
#include "text/language.h"

#include <stdio.h>

static enum exit_status run(const struct arguments *arguments) {
    struct file input;
    enum exit_status status = file_load(optional_operand(arguments), &input);
    if (status == EXIT_DONE) {
        status = own_validate(arguments->problem, arguments->arena, &input);
    }
    if (status == EXIT_DONE) {
        puts(tr("valid"));
    }
    file_close(&input);
    return status;
}

const struct command validate_command = {
    .name = "validate",
    .operands = "PROBLEM [FILE]",
    .summary = N_("say whether an input is legal in the contest"),
    .details = N_("Holds an input to the contest's exact layout, bounds and guarantees, and names "
                  "the first fault. FILE defaults to standard input."),
    .takes_problem = true,
    .takes_own_problem = true,
    .most_operands = 1,
    .run = run,
};
