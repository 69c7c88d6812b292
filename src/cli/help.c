#include "cli/help.h"

#include "cli/judging_flags.h"
#include "cli/problem_flags.h"
#include "memory/must.h"
#include "memory/string_list.h"
#include "os/terminal.h"
#include "text/language.h"

static const struct flag COMMON_FLAGS[] = {
    {"lang", "ko|en", N_("the language of messages; by default that of the locale")},
    {"help", NULL, N_("print this help")},
    {0}};

void print_overview(FILE *stream) {
    print_wrapped(
        stream,
        text_of(tr("puri solves contest problems exactly, shows why each answer is right, "
                   "and finds the smallest input that breaks your own program.")),
        0);
    fprintf(stream, "\n%s puri COMMAND [ARGUMENT...]\n\n", tr("Usage:"));
    SCOPED(arena) arena = {0};
    struct string_list cells = string_list_new(&arena);
    for (const struct command *const *command = COMMANDS; *command; command++) {
        string_list_add(&cells, (*command)->name);
        string_list_add(&cells, tr((*command)->summary));
    }
    print_table(stream, "  ", cells.items, cells.count, 2);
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

static void describe_flags(const struct flag *table, struct string_list *cells) {
    for (const struct flag *flag = table; flag->name; flag++) {
        string_list_format(cells, "--%s%s%s", flag->name, flag->value ? " " : "",
                           flag->value ? flag->value : "");
        string_list_add(cells, tr(flag->help));
    }
}

void print_command_help(const struct command *command) {
    printf("%s puri %s [OPTION...]%s%s\n\n", tr("Usage:"), command->name,
           command->operands[0] != '\0' ? " " : "", command->operands);
    print_wrapped(stdout, text_of(tr(command->details)), 0);
    putchar('\n');

    SCOPED(arena) arena = {0};
    struct string_list cells = string_list_new(&arena);
    if (command->takes_program) {
        describe_flags(JUDGING_FLAGS, &cells);
    }
    describe_flags(command->flags, &cells);
    describe_flags(COMMON_FLAGS, &cells);
    print_table(stdout, "  ", cells.items, cells.count, 2);
    if (command->takes_own_problem) {
        putchar('\n');
        print_wrapped(stdout,
                      text_of(tr("For a problem of your own, give its folder as PROBLEM, or leave "
                                 "PROBLEM out and use:")),
                      0);
        cells = string_list_new(&arena);
        describe_flags(INPUT_FLAGS, &cells);
        describe_flags(ANSWER_FLAGS, &cells);
        print_table(stdout, "  ", cells.items, cells.count, 2);
    }
}
