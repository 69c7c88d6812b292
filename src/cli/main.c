/* Finds the command, runs it, and makes sure that what it printed arrived. */
#include "cli/command_line.h"
#include "cli/help.h"
#include "cli/suggest.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <getopt.h>
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>

static enum exit_status run_named(int count, char **words) {
    for (const struct command *const *command = COMMANDS; *command; command++) {
        if (strcmp(words[0], (*command)->name) == 0) {
            optind = 0; /* makes getopt_long start afresh */
            return run_command(*command, count, words);
        }
    }
    suggest_commands(words[0]);
    return EXIT_USAGE;
}

static enum exit_status dispatch(int count, char **words) {
    static const struct option OPTIONS[] = {{"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'V'},
                                            {"lang", required_argument, NULL, 'l'},
                                            {0}};
    int request = 0;
    int kind = 0;
    for (int at = 1; (kind = getopt_long(count, words, "+:hV", OPTIONS, NULL)) != -1; at = optind) {
        if (kind == '?' || kind == ':') {
            complain(kind == ':' ? tr("%s needs a value") : tr("unknown option %s"), words[at]);
            return EXIT_USAGE;
        }
        if (kind != 'l') {
            request = kind;
        } else if (!language_set_by_code(optarg)) {
            return EXIT_USAGE;
        }
    }
    if (request == 'V') {
        printf("puri %s\n", puri_version());
        return EXIT_DONE;
    }
    if (request == 'h' || optind >= count) {
        print_overview(request == 'h' ? stdout : stderr);
        return request == 'h' ? EXIT_DONE : EXIT_USAGE;
    }
    return run_named(count - optind, words + optind);
}

int main(int count, char **words) {
    /* A write that fails must come back as an error, not end the process. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    json_set_alloc_funcs(must_malloc, free);
    language_set(language_of_environment());

    enum exit_status status = dispatch(count, words);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != EXIT_FAULT) {
        status = report_output_failure();
    }
    return (int)status;
}
