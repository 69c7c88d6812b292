#include "cli/help.h"

#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"

static const struct flag COMMON_FLAGS[] = {
    {"lang", "ko|en", N_("the language of messages; by default that of the locale")},
    {"help", NULL, N_("print this help")},
};

void print_overview(FILE *stream) {
    print_wrapped(
        stream,
        text_of(tr("puri solves contest problems exactly, shows why each answer is right, "
                   "and finds the smallest input that breaks your own program.")),
        0);
    fprintf(stream, "\n%s puri COMMAND [ARGUMENT...]\n\n", tr("Usage:"));
    const char *cells[2 * COMMAND_COUNT];
    size_t count = 0;
    for (const struct command *const *command = COMMANDS; *command; command++) {
        cells[count++] = (*command)->name;
        cells[count++] = tr((*command)->summary);
    }
    print_table(stream, "  ", cells, count, 2);
    fputc('\n', stream);
    print_wrapped(
        stream,
        text_of(tr("Name a problem by its slug, number or title, as `puri list` shows them, or "
                   "by its address. Every command takes --help and --lang ko|en; `puri "
                   "--version` prints the version.")),
        0);
    fputc('\n', stream);
    print_wrapped(stream,
                  text_of(tr("Exit status: 0 done or accepted; 1 the thing examined is wrong; 2 "
                             "wrong usage or unreadable input; 3 puri or the machine failed.")),
                  0);
}

static void describe_flag(const struct flag *flag, const char **cells, struct arena *arena) {
    cells[0] = flag->value ? must_format(arena, "--%s %s", flag->name, flag->value)
                           : must_format(arena, "--%s", flag->name);
    cells[1] = tr(flag->help);
}

void print_command_help(const struct command *command) {
    printf("%s puri %s [OPTION...]%s%s\n\n", tr("Usage:"), command->name,
           command->operands[0] != '\0' ? " " : "", command->operands);
    print_wrapped(stdout, text_of(tr(command->details)), 0);
    putchar('\n');

    struct arena arena = {0};
    const char *cells[2 * (MOST_FLAGS + COUNT_OF(COMMON_FLAGS))];
    size_t count = 0;
    for (size_t i = 0; i < FIRST_PROBLEM_FLAG && command->flags[i].name; i++, count += 2) {
        describe_flag(&command->flags[i], cells + count, &arena);
    }
    for (size_t i = 0; i < COUNT_OF(COMMON_FLAGS); i++, count += 2) {
        describe_flag(&COMMON_FLAGS[i], cells + count, &arena);
    }
    print_table(stdout, "  ", cells, count, 2);
    if (takes_own_problem(command)) {
        putchar('\n');
        print_wrapped(stdout,
                      text_of(tr("For a problem of your own, give its folder as PROBLEM, or leave "
                                 "PROBLEM out and use:")),
                      0);
        for (size_t i = FIRST_PROBLEM_FLAG; i < MOST_FLAGS; i++) {
            describe_flag(&command->flags[i], cells + 2 * (i - FIRST_PROBLEM_FLAG), &arena);
        }
        print_table(stdout, "  ", cells, 2 * (MOST_FLAGS - FIRST_PROBLEM_FLAG), 2);
    }
    arena_release(&arena);
}
