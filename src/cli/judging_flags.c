#include "cli/judging_flags.h"

#include "cli/problem_flags.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/shell_words.h"

const struct flag JUDGING_FLAGS[] = {
    {"toolchain", "NAME", N_("the language, such as c++20 or pypy (default: by extension)")},
    {"include", "DIR", N_("a folder of your own headers or modules")},
    {"time-factor", "X", N_("multiply the time limit, for a slow machine")},
    {"sanitize", NULL, N_("build C and C++ with AddressSanitizer and UBSan")},
    {"no-sandbox", NULL, N_("let programs reach your files and the network")},
    {0}};

bool read_judging_flags(const struct arguments *arguments, struct run_setup *setup) {
    *setup = (struct run_setup){.library = option(arguments, "include"),
                                .time_factor = 1,
                                .sanitizes = option(arguments, "sanitize") != NULL,
                                .is_guarded = !option(arguments, "no-sandbox")};
    const char *name = option(arguments, "toolchain");
    if (name && !(setup->toolchain = toolchain_named(name))) {
        complain(tr("no toolchain is called \"%s\"; there are %s"), name,
                 toolchain_names(arguments->arena));
        return false;
    }
    return real_option(arguments, "time-factor", 0.01, 100, &setup->time_factor);
}

static const char *program_words(const struct entry *entry, struct arena *arena) {
    if (!entry->words) {
        return must_format(arena, " %s", shell_path(entry->name, arena));
    }
    const char *words = " --";
    for (char *const *word = entry->words; *word; word++) {
        words = must_format(arena, "%s %s", words, shell_word(*word, arena));
    }
    return words;
}

struct subject subject_of(const struct arguments *arguments, const struct entry *entry,
                          const struct plan *plan, const struct report *report) {
    const char *words = entry->problem->words;
    const struct invocation invocation = {
        must_format(arguments->arena, "%s%s%s%s", *words != '\0' ? " " : "", words,
                    given_options(arguments, JUDGING_FLAGS),
                    given_options(arguments, ANSWER_FLAGS)),
        .search = "", .program = program_words(entry, arguments->arena)};
    return (struct subject){plan, report, invocation,
                            .wants_english = option(arguments, "json") != NULL,
                            .is_sandboxed = !option(arguments, "no-sandbox")};
}

enum exit_status status_of(const struct report *report) {
    if (report->verdict == VERDICT_UNDECIDED) {
        return EXIT_USAGE;
    }
    return report_has_failure(report) ? EXIT_REJECTED : EXIT_DONE;
}
