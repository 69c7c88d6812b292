/* Makes a program of a command line. */
#include "host/run_setup.h"

#include "host/installation.h"
#include "host/locate.h"
#include "host/machine.h"
#include "host/program_jobs.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <unistd.h>

/* An argument names a file as a whole, or after its "=". */
static void allow_argument(struct program *program, const char *word) {
    const char *equals = strchr(word, '=');
    const char *const paths[] = {word, equals ? equals + 1 : ""};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (access(paths[i], F_OK) == 0) {
            string_list_add(&program->readable, absolute_path(paths[i], &program->arena));
        }
    }
}

static enum exit_status report_missing_command(const char *command) {
    if (!strchr(command, '/')) {
        complain(tr("there is no command %s on PATH; install it, or give its path, as in ./%s"),
                 command, command);
        return EXIT_FAULT;
    }
    int failure = access(command, X_OK) != 0 ? errno : EISDIR;
    complain(tr("cannot run %s: %s"), command, system_reason(failure));
    return EXIT_USAGE;
}

enum exit_status program_from_command(struct run_setup *setup, char *const *words,
                                      struct program *program) {
    program_begin(program, words[0], &THIS_MACHINE);
    struct arena *arena = &program->arena;
    const struct toolchain *runtime = toolchain_of_command(words[0]);
    program->tool = runtime ? locate(words[0], &runtime->tool, arena) : NULL;
    program->tool = program->tool ? program->tool : locate(words[0], NULL, arena);
    if (!program->tool) {
        return report_missing_command(words[0]);
    }
    add_installation(&program->readable, program->tool, runtime ? &runtime->tool : NULL);
    for (char *const *word = words + 1; *word; word++) {
        program->name = must_format(arena, "%s %s", program->name, *word);
    }
    program->toolchain = setup->toolchain ? setup->toolchain : runtime;
    program_set_limits(setup, program);
    program->runs_in_place = true;
    string_list_add(&program->words, program->tool);
    add_runtime_flags(&program->words, runtime, program->limits, words + 1);
    for (char *const *word = words + 1; *word; word++) {
        string_list_add(&program->words, *word);
        allow_argument(program, *word);
    }
    if (runtime && runtime->steps.fit_command) {
        runtime->steps.fit_command(program);
    }
    return EXIT_DONE;
}
