#include "base/core.h"
#include "cli/command.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "problem/questions.h"
#include "text/language.h"

static enum exit_status solve_own(const struct arguments *arguments, const struct file *input) {
    if (option(arguments, "cases")) {
        complain("%s", tr("--cases is only for the 19 problems"));
        return EXIT_USAGE;
    }
    struct text answer;
    enum exit_status status = ask_for_answer(arguments->problem, arguments->arena, input, &answer);
    return status == EXIT_DONE ? file_save("-", answer) : status;
}

static enum exit_status run(const struct arguments *arguments) {
    SCOPED(file) input;
    enum exit_status status = file_load_text(optional_operand(arguments), &input);
    if (status == EXIT_DONE && !arguments->problem->core) {
        status = solve_own(arguments, &input);
    } else if (status == EXIT_DONE) {
        const struct core *core = arguments->problem->core;
        SCOPED(writer) out = standard_output_writer();
        puri_error error;
        puri_status solved = option(arguments, "cases")
                                 ? core_solve_cases(core, input.text, &out, &error)
                                 : core_solve(core, input.text, &out, &error);
        status = solved == PURI_OK ? EXIT_DONE : report_failure(input.name, &error);
    }
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "PROBLEM [FILE]",
    .summary = N_("print the answer to an input"),
    .details = N_("Prints the answer exactly as the contest wants it. FILE defaults to standard "
                  "input. Any layout is read, and sizes may go past the contest's, up to the caps "
                  "that `puri show` lists."),
    .flags = {{"cases", NULL, N_("the input opens with a count of cases")}},
    .takes_problem = true,
    .takes_own_problem = true,
    .most_operands = 1,
    .run = run,
};
