#include "cli/command.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"
#include "tooling/inputs.h"
#include "tooling/problem_text.h"

enum { SOLUTION };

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
    for (size_t i = 0; i < text.length; i++) {
        fputs(i == 0 || text.bytes[i - 1] == '\n' ? "    " : "", stdout);
        putchar(text.bytes[i]);
    }
}

static void print_example(const struct tooling *problem) {
    struct text input = example_input(problem, 1);
    struct writer answer = {0};
    must_succeed(core_solve(problem->core, input, &answer, NULL));
    print_heading(tr("Example"));
    print_indented(tr("Input:"), input);
    print_indented(tr("Output:"), writer_text(&answer));
    writer_release(&answer);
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

static enum exit_status run(const struct arguments *arguments) {
    const struct tooling *problem = arguments->problem;
    if (arguments->values[SOLUTION]) {
        fputs(solution_source(problem).bytes, stdout);
        return EXIT_DONE;
    }
    struct arena arena = {0};
    printf("%s: %s (%s)\n", problem->core->slug, tr(problem->title), problem->source);
    printf(tr("Limits: %g s, %u MB. Technique: %s.\n"), problem->milliseconds / 1000.0,
           problem->megabytes, tr(problem->technique));
    print_blocks(problem_text(problem, &arena), &arena);
    print_example(problem);
    print_bounds(problem->bounds, &arena);
    arena_release(&arena);
    return EXIT_DONE;
}

const struct command show_command = {
    .name = "show",
    .operands = "PROBLEM",
    .summary = N_("print a problem's rules, or a plain solution"),
    .details = N_("Prints the problem's rules, formats and bounds, with an example."),
    .flags = {[SOLUTION] = {"solution", NULL, N_("print a short C solution to read instead")}},
    .takes_problem = true,
    .run = run,
};
