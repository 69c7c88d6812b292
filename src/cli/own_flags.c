#include "cli/own_flags.h"

#include "os/files.h"
#include "os/terminal.h"
#include "problem/assembly/assemble.h"
#include "problem/problem_folder.h"
#include "text/language.h"
#include "text/shell_words.h"

bool has_own_flags(const struct arguments *arguments) {
    bool has_any = false;
    for (size_t i = OWN_FORMAT; i <= OWN_MEMORY; i++) {
        has_any |= arguments->values[i] != NULL;
    }
    return has_any;
}

static bool read_numbers(const char *const *values, struct problem *problem) {
    struct comparison *rule = &problem->comparison;
    uint64_t megabytes = problem->stated.megabytes;
    bool is_read =
        parse_real_number("time", values[OWN_TIME], 0.01, MOST_SECONDS, &problem->stated.seconds) &&
        parse_whole_number("memory", values[OWN_MEMORY], 1, MOST_MEGABYTES, &megabytes) &&
        parse_real_number("tolerance", values[OWN_TOLERANCE], 0, 1, &rule->absolute_tolerance);
    problem->stated.megabytes = (size_t)megabytes;
    if (values[OWN_TOLERANCE]) {
        rule->absolute_tolerance = stated_tolerance(rule->absolute_tolerance);
        rule->relative_tolerance = rule->absolute_tolerance;
    }
    return is_read;
}

/* The folder, and the flags that decide which inputs are made. */
static const char *words_for(const struct command *command, const struct arguments *arguments,
                             const char *folder, struct arena *arena) {
    const char *words = folder ? must_format(arena, " %s", shell_word(folder, arena)) : "";
    for (size_t i = OWN_FORMAT; i <= OWN_GENERATOR; i++) {
        if (arguments->values[i]) {
            words = must_format(arena, "%s --%s %s", words, command->flags[i].name,
                                shell_word(arguments->values[i], arena));
        }
    }
    return harmless(arena, text_of(words + (words[0] == ' ')));
}

static enum exit_status read_format(const char *path, struct format **format) {
    struct file file;
    puri_error error;
    enum exit_status status = file_load(path, &file);
    if (status == EXIT_DONE) {
        *format = format_open(file.text, &error);
        status = *format ? EXIT_DONE : report_failure(file.name, &error);
    }
    file_close(&file);
    return status;
}

enum exit_status open_own_problem(const struct command *command, const struct arguments *arguments,
                                  const char *folder, struct loaded_problem *loaded) {
    const char *const *values = arguments->values;
    struct problem *problem = &loaded->problem;
    enum exit_status status =
        folder ? read_problem_folder(folder, &loaded->arena, problem) : EXIT_DONE;
    if (status != EXIT_DONE || !read_numbers(values, problem)) {
        return status != EXIT_DONE ? status : EXIT_USAGE;
    }
    problem->format_path = values[OWN_FORMAT] ? values[OWN_FORMAT] : problem->format_path;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        static const size_t OPTIONS[ACTOR_COUNT] = {[ACTOR_GENERATOR] = OWN_GENERATOR,
                                                    [ACTOR_VALIDATOR] = OWN_VALIDATOR,
                                                    [ACTOR_REFERENCE] = OWN_REFERENCE,
                                                    [ACTOR_CHECKER] = OWN_CHECKER};
        /* One option replaces all of a folder's validators. */
        const enum actor named = is_validator(actor) ? ACTOR_VALIDATOR : actor;
        if (values[OPTIONS[named]]) {
            problem->helpers[actor] =
                (struct helper){.path = actor == named ? values[OPTIONS[named]] : NULL};
        }
    }
    problem->name = problem->name ? problem->name : "own";
    problem->words = words_for(command, arguments, folder, &loaded->arena);
    status = problem->format_path ? read_format(problem->format_path, &loaded->format) : EXIT_DONE;
    assemble_problem(problem, loaded->format);
    return status;
}

void loaded_problem_close(struct loaded_problem *loaded) {
    format_close(loaded->format);
    arena_release(&loaded->arena);
}
