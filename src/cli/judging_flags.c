#include "cli/judging_flags.h"

#include "os/terminal.h"
#include "text/language.h"
#include "text/shell_words.h"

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
    const char *const *values = arguments->values;
    *setup = (struct run_setup){
        .time_factor = 1, .sanitizes = values[SANITIZE] != NULL, .is_guarded = !values[NO_SANDBOX]};
    return read_toolchain(values[TOOLCHAIN], setup) &&
           parse_real_number("time-factor", values[TIME_FACTOR], 0.01, 100, &setup->time_factor);
}

const char *command_for_program(const struct arguments *arguments, const struct entry *entry,
                                const char *command, const char *input, struct arena *arena) {
    struct writer out = {0};
    const char *problem = entry->problem->words;
    write_format(&out, "puri %s%s%s", command, problem[0] != '\0' ? " " : "", problem);
    for (size_t i = 0; i < MOST_FLAGS; i = i + 1 == JSON ? OWN_VALIDATOR : i + 1) {
        if (arguments->values[i]) {
            write_format(&out, " --%s", judge_command.flags[i].name);
        }
        if (arguments->values[i] && judge_command.flags[i].value) {
            write_format(&out, " %s", shell_word(arguments->values[i], arena));
        }
    }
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
