#include "base/compare.h"
#include "cli/command.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "problem/questions.h"
#include "problem/test_groups.h"
#include "report/failing_case.h"
#include "text/language.h"

static enum exit_status check(const struct problem *problem, const struct file *input,
                              const struct file *output) {
    puri_error error;
    enum exit_status status = ask_if_right(problem, input, output->text, &error);
    if (status == EXIT_REJECTED) {
        error = worded_for_output(error);
        print_file_error(stdout, output->name, &error);
    }
    if (status != EXIT_DONE) {
        return status;
    }
    puts(tr("right"));
    if (output->had_title) {
        complain(tr("the title at the top of %s was passed over; a program must not print it"),
                 output->name);
    } else if (problem->core && !has_accepted_layout(output->text, &error)) {
        complain("%s", tr("an online judge may still refuse the spacing (PE):"));
        print_file_error(stderr, output->name, &error);
    }
    return EXIT_DONE;
}

static enum exit_status run(const struct arguments *arguments) {
    char *const *paths = arguments->operands;
    if (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0) {
        complain("%s", tr("only one file can be standard input"));
        return EXIT_USAGE;
    }
    SCOPED(file) input = {0};
    SCOPED(file) output = {0};
    if (file_load_text(paths[0], &input) != EXIT_DONE ||
        file_load_output(paths[1], &output) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    const struct problem problem =
        problem_in_group(arguments->problem, group_of(arguments->problem, input.name));
    return check(&problem, &input, &output);
}

const struct command check_command = {
    .name = "check",
    .operands = "PROBLEM INPUT OUTPUT",
    .summary = N_("say whether an output is right, and if not, where and why"),
    .details =
        N_("Says whether OUTPUT is a right answer to INPUT, and if not, where and why. Either "
           "may be - for standard input. Blanks and line ends do not matter."),
    .takes_problem = true,
    .takes_own_problem = true,
    .fewest_operands = 2,
    .most_operands = 2,
    .run = run,
};
