#include "cli/command.h"
#include "memory/must.h"
#include "problem/questions.h"
#include "problem/test_groups.h"
#include "text/language.h"
#include "text/saved_text.h"

#include <stdio.h>

static enum exit_status run(const struct arguments *arguments) {
    SCOPED(file) input;
    /* A byte-order mark or UTF-16 is a fault of layout, and is named as one. */
    if (file_load(optional_operand(arguments), &input) != EXIT_DONE ||
        require_utf8(input.name, without_byte_order(input.text, &input.arena)) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    const struct problem problem =
        problem_in_group(arguments->problem, group_of(arguments->problem, input.name));
    const enum exit_status status = ask_if_legal(&problem, &input);
    if (status == EXIT_DONE) {
        puts(tr("valid"));
    }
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
