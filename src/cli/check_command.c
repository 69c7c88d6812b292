#include "base/compare.h"
#include "base/core.h"
#include "cli/command.h"
#include "os/terminal.h"
#include "problem/own_commands.h"
#include "problem/test_groups.h"
#include "report/failing_case.h"
#include "text/language.h"

static enum exit_status check_built_in(const struct core *core, const struct file *input,
                                       struct text output, puri_error *error) {
    puri_status status = core_check(core, input->text, output, error);
    if (status == PURI_WRONG_ANSWER) {
        return EXIT_REJECTED;
    }
    return status == PURI_OK ? EXIT_DONE : report_failure(input->name, error);
}

static enum exit_status check(const struct problem *problem, struct arena *arena,
                              const struct file *input, const struct file *output) {
    puri_error error;
    enum exit_status status = !problem->core
                                  ? own_check(problem, arena, input, output->text, &error)
                                  : check_built_in(problem->core, input, output->text, &error);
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
    struct file input;
    struct file output = {0};
    enum exit_status status = file_load_text(paths[0], &input);
    if (status == EXIT_DONE) {
        status = file_load_output(paths[1], &output);
    }
    if (status == EXIT_DONE) {
        const struct problem problem =
            problem_in_group(arguments->problem, group_of(arguments->problem, input.name));
        status = check(&problem, arguments->arena, &input, &output);
    }
    file_close(&output);
    file_close(&input);
    return status;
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
