#include "base/core.h"
#include "cli/command.h"
#include "language/toolchain.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/saved_tests.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"
#include "tooling/solution_text.h"

static void print_heading(const char *heading) {
    printf(terminal_wants_colour(stdout) ? "\n\033[1m%s\033[0m\n" : "\n## %s\n", heading);
}

static void print_blocks(const struct block *blocks, struct arena *arena) {
    enum block_kind previous = BLOCK_HEADING;
    for (const struct block *block = blocks; block->kind != BLOCK_END; previous = block++->kind) {
        if (block->kind == BLOCK_HEADING) {
            print_heading(block->text);
        } else if (block->kind == BLOCK_ITEM) {
            print_wrapped(stdout, text_of(must_format(arena, "- %s", block->text)), 2);
        } else {
            fputs(previous == BLOCK_HEADING ? "" : "\n", stdout);
            print_wrapped(stdout, text_of(block->text), 0);
        }
    }
}

static void print_indented(const char *label, struct text text) {
    puts(label);
    SCOPED(arena) arena = {0};
    while (text.length != 0) {
        printf("    %s\n", harmless(&arena, take_line(&text)));
    }
}

static void print_example(const struct problem *problem) {
    struct text input = problem->shown_example(problem->self, 1);
    SCOPED(writer) answer = {0};
    must_succeed(core_solve(problem->core, input, &answer, NULL));
    print_heading(tr("Example"));
    print_indented(tr("Input:"), input);
    print_indented(tr("Output:"), writer_text(&answer));
}

static const char *range(const struct bound *bound, enum reach reach, struct arena *arena) {
    if (reach != REACH_CONTEST && bound->cap == 0) {
        return "-";
    }
    return must_format(arena, "%s..%s", grouped_number(arena, bound_lowest(bound, reach)),
                       grouped_number(arena, bound_highest(bound, reach)));
}

static void print_bounds(const struct bound *const *bounds, struct arena *arena) {
    enum { COLUMNS = 4 };
    size_t count = 0;
    while (bounds[count]) {
        count++;
    }
    const char *(*rows)[COLUMNS] = must_take(arena, count + 1, sizeof *rows);
    memcpy(rows[0], (const char *[]){"", tr("contest"), "puri solve", "puri explain"},
           sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        rows[i + 1][0] = tr(bounds[i]->name);
        rows[i + 1][1] = range(bounds[i], REACH_CONTEST, arena);
        rows[i + 1][2] = range(bounds[i], REACH_SOLVING, arena);
        rows[i + 1][3] = range(bounds[i], REACH_DRAWING, arena);
    }
    print_heading(tr("Bounds"));
    print_table(stdout, "", (const char *const *)rows, (count + 1) * COLUMNS, COLUMNS);
}

static void print_paragraph(const char *paragraph) {
    putchar('\n');
    print_wrapped(stdout, text_of(paragraph), 0);
}

static enum exit_status show_statement(const struct problem *problem, struct arena *arena) {
    const char *slug = problem->name;
    printf("%s: %s (%s)\n", slug, tr(problem->title), problem->source);
    printf(tr("Limits: %g s, %u MB.\n"), problem->limits.seconds,
           (unsigned)problem->limits.megabytes);
    print_blocks(problem_text(problem, arena), arena);
    print_example(problem);
    print_bounds(problem->bounds, arena);
    print_paragraph(must_format(arena, tr("Stuck? puri show %s --hint 1"), slug));
    return EXIT_DONE;
}

/* Few folders hold a statement, so its address most often stands for it. */
static enum exit_status show_folder(const struct problem *problem, struct arena *arena) {
    enum { MOST_EXAMPLES = 3, LONGEST_EXAMPLE = 1000 };
    printf("%s: %s\n", problem->words, harmless(arena, text_of(problem->name)));
    printf(tr("Limits: %g s, %u MB.\n"), problem->limits.seconds,
           (unsigned)problem->limits.megabytes);
    printf("%s\n", harmless(arena, text_of(problem->address ? problem->address : "")));
    printf(tr("Its files are in %s\n"), harmless(arena, text_of(problem->folder)));
    SCOPED(file) file = {0};
    if (problem->statement_path && is_file(problem->statement_path) &&
        file_load_text(problem->statement_path, &file) == EXIT_DONE) {
        print_indented("", file.text);
    }
    SCOPED(suite) suite = {0};
    const char *examples = problem->has_flat_folder ? problem->tests : problem->samples;
    const enum exit_status status =
        examples ? suite_of_folder(problem, examples, &suite) : EXIT_DONE;
    for (size_t i = 0; i < suite.count && i < MOST_EXAMPLES; i++) {
        const struct test_case *test = &suite.cases[i];
        if (test->answer.bytes && test->input.length + test->answer.length <= LONGEST_EXAMPLE) {
            print_heading(tr("Example"));
            print_indented(tr("Input:"), test->input);
            print_indented(tr("Output:"), test->answer);
        }
    }
    return status;
}

static enum exit_status show_hint(const struct arguments *arguments, struct arena *arena) {
    const struct problem *problem = arguments->problem;
    uint64_t number = 0;
    if (!whole_option(arguments, "hint", 1, HINT_COUNT, &number)) {
        return EXIT_USAGE;
    }
    const char *slug = problem->name;
    printf(tr("%s: hint %d of %d\n"), slug, (int)number, HINT_COUNT);
    print_paragraph(problem_hint(problem, number, arena));
    print_paragraph(
        number < HINT_COUNT
            ? must_format(arena, tr("The next hint: puri show %s --hint %d"), slug, (int)number + 1)
            : must_format(
                  arena,
                  tr("A whole program: puri show %s --solution [--toolchain c++|java|python]"),
                  slug));
    return EXIT_DONE;
}

static enum exit_status show_program(const struct problem *problem, const char *name,
                                     enum program_part part, struct arena *arena) {
    const struct toolchain *toolchain = toolchain_named(name);
    const char *program = toolchain ? solution_text(problem, toolchain, part, arena) : NULL;
    if (!program) {
        complain(tr("show has programs in c, c++, java and python, but none in \"%s\""), name);
        return EXIT_USAGE;
    }
    fputs(program, stdout);
    return EXIT_DONE;
}

static enum exit_status run(const struct arguments *arguments) {
    struct arena *arena = arguments->arena;
    const bool has_text = arguments->problem->bounds[0];
    if (!has_text && *given_options(arguments, show_command.flags) != '\0') {
        complain("%s", tr("only the 19 have hints, starters and solutions"));
        return EXIT_USAGE;
    }
    if (!has_text) {
        return show_folder(arguments->problem, arena);
    }
    if ((option(arguments, "hint") != NULL) + (option(arguments, "starter") != NULL) +
            (option(arguments, "solution") != NULL) >
        1) {
        complain("%s", tr("choose one of --hint, --starter and --solution"));
        return EXIT_USAGE;
    }
    if (option(arguments, "starter") || option(arguments, "solution")) {
        return show_program(arguments->problem,
                            option(arguments, "toolchain") ? option(arguments, "toolchain") : "c",
                            option(arguments, "starter") ? STARTER_ONLY : WHOLE_SOLUTION, arena);
    }
    if (option(arguments, "toolchain")) {
        complain("%s", tr("--toolchain goes with --starter or --solution"));
        return EXIT_USAGE;
    }
    return option(arguments, "hint") ? show_hint(arguments, arena)
                                     : show_statement(arguments->problem, arena);
}

const struct command show_command = {
    .name = "show",
    .operands = "PROBLEM",
    .summary = N_("print a problem's rules, a hint, a starter or a solution"),
    .details = N_("Prints the problem's rules, formats and bounds, with an example. They do not "
                  "tell how to solve it."),
    .flags =
        {
            {"hint", "1|2|3", N_("print a hint instead: 1 is a nudge, and 3 the whole idea")},
            {"starter", NULL, N_("print a program that has only the input and output")},
            {"solution", NULL, N_("print a short solution to read")},
            {"toolchain", "NAME",
             N_("the program's language: c (the default), c++, java or python")},
        },
    .takes_problem = true,
    .run = run,
};
