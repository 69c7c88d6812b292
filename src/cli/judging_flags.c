#include "cli/judging_flags.h"

#include "cli/problem_flags.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/shell_words.h"

const struct flag JUDGING_FLAGS[] = {
    {"toolchain", "NAME",
     N_("c, c++, c++20, java, python, pypy, node, rust, kotlin, go or csharp "
        "(default: by extension)")},
    {"time-factor", "X", N_("multiply the time limit, for a slow machine")},
    {"sanitize", NULL, N_("build C and C++ with AddressSanitizer and UBSan")},
    {"no-sandbox", NULL, N_("let programs reach your files and the network")},
    {0}};

static bool read_toolchain(const char *name, struct run_setup *setup) {
    setup->toolchain = name ? toolchain_named(name) : NULL;
    if (name && !setup->toolchain) {
        struct arena arena = {0};
        complain(tr("no toolchain is called \"%s\"; there are %s"), name, toolchain_names(&arena));
        arena_release(&arena);
        return false;
    }
    return true;
}

bool read_judging_flags(const struct arguments *arguments, struct run_setup *setup) {
    *setup = (struct run_setup){.time_factor = 1,
                                .sanitizes = option(arguments, "sanitize") != NULL,
                                .is_guarded = !option(arguments, "no-sandbox")};
    return read_toolchain(option(arguments, "toolchain"), setup) &&
           real_option(arguments, "time-factor", 0.01, 100, &setup->time_factor);
}

const char *command_for_program(const struct arguments *arguments, const struct entry *entry,
                                const char *command, const char *input, struct arena *arena) {
    struct writer out = {0};
    const char *problem = entry->problem->words;
    write_format(&out, "puri %s%s%s", command, problem[0] != '\0' ? " " : "", problem);
    write_format(&out, "%s%s", given_options(arguments, JUDGING_FLAGS),
                 given_options(arguments, ANSWER_FLAGS));
    if (input) {
        write_string(&out, " --input");
        write_format(&out, " %s", shell_word(input, arena));
    }
    if (!entry->words) {
        write_format(&out, " %s", shell_word(entry->name, arena));
    } else {
        write_string(&out, " --");
        for (char *const *word = entry->words; *word; word++) {
            write_format(&out, " %s", shell_word(*word, arena));
        }
    }
    const char *line = harmless(arena, must_text(&out));
    writer_release(&out);
    return line;
}
