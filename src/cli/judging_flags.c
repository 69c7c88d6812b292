#include "cli/judging_flags.h"

#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <ctype.h>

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

enum exit_status make_suite(const struct problem *problem, struct suite *suite) {
    puri_error error;
    return suite_make(problem, suite, &error) == PURI_OK ? EXIT_DONE
                                                         : report_generator_fault(&error);
}

static void write_shell_word(struct writer *out, const char *word) {
    bool is_plain = word[0] != '\0';
    for (const unsigned char *at = (const unsigned char *)word; *at != '\0'; at++) {
        is_plain &= isalnum(*at) || *at >= 0x80 || strchr("+,-./:=@_", *at);
    }
    write_string(out, is_plain ? " " : " '");
    for (; *word != '\0'; word++) {
        write_format(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    }
    write_string(out, is_plain ? "" : "'");
}

const char *command_for_program(const struct arguments *arguments, const struct entry *entry,
                                const char *command, const char *input, struct arena *arena) {
    struct writer out = {0};
    write_format(&out, "puri %s %s", command, entry->problem->core->slug);
    for (size_t i = 0; i < JSON; i++) {
        if (arguments->values[i]) {
            write_format(&out, " --%s", judge_command.flags[i].name);
        }
        if (arguments->values[i] && judge_command.flags[i].value) {
            write_shell_word(&out, arguments->values[i]);
        }
    }
    if (input) {
        write_string(&out, " --input");
        write_shell_word(&out, input);
    }
    if (!entry->words) {
        write_shell_word(&out, entry->name);
    } else {
        write_string(&out, " --");
        for (char *const *word = entry->words; *word; word++) {
            write_shell_word(&out, *word);
        }
    }
    const char *line = harmless(arena, must_text(&out));
    writer_release(&out);
    return line;
}
