#include "problem/folder_programs.h"

#include "host/locate.h"
#include "host/program_files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "text/language.h"

enum exit_status refuse_feature(const char *path, const char *feature) {
    complain(tr("%s: not supported, so there can be no verdict: %s"), path, tr(feature));
    return EXIT_USAGE;
}

enum exit_status refuse_links_out(const char *folder, const char *collection, struct arena *arena) {
    const char *link = link_leading_out(folder, collection, arena);
    return link ? refuse_feature(link, N_("a link that leads out of the collection")) : EXIT_DONE;
}

const char *filled_folder(const char *folder, const char *name, struct arena *arena) {
    const char *path = must_format(arena, "%s/%s", folder, name);
    return folder_entries(path, arena).count != 0 ? path : NULL;
}

bool is_installed(const struct toolchain *toolchain, struct arena *arena) {
    const struct tool *tool = &toolchain->tool;
    return locate(tool->companion ? tool->companion : tool->command, NULL, arena) != NULL;
}

const char *first_program(const struct string_list *paths) {
    const char *first = NULL;
    for (size_t i = 0; i < paths->count; i++) {
        const struct toolchain *toolchain = toolchain_of_program(paths->items[i]);
        if (toolchain && is_installed(toolchain, paths->arena)) {
            return paths->items[i];
        }
        first = first || !toolchain ? first : paths->items[i];
    }
    return first;
}

const char *second_program(const struct string_list *paths) {
    const char *first = first_program(paths);
    for (const char *const *path = paths->items; *path; path++) {
        const struct toolchain *toolchain = toolchain_of_program(*path);
        if (*path != first && toolchain && is_installed(toolchain, paths->arena)) {
            return *path;
        }
    }
    return NULL;
}

struct string_list programs_in(const struct problem *problem, const char *folder,
                               struct arena *arena) {
    struct string_list programs = string_list_new(arena);
    const struct string_list entries = folder ? folder_entries(folder, arena) : programs;
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i];
        const bool is_described =
            problem->format_path && is_file(must_format(arena, "%s/package_description.c", path));
        if (!is_described && !is_header(path) &&
            strncasecmp(basename(path), "readme", strlen("readme")) != 0) {
            string_list_add(&programs, path);
        }
    }
    return programs;
}

static const char *validators_folder(const char *folder, struct arena *arena) {
    const char *validators = filled_folder(folder, "input_validators", arena);
    return validators ? validators : filled_folder(folder, "input_format_validators", arena);
}

bool has_spacing_validator(const struct problem *problem) {
    SCOPED(arena) arena = {0};
    return is_file(
        must_format(&arena, "%s/" SPACING_VALIDATOR "/spacing_validator.c", problem->folder));
}

static enum exit_status find_checker(struct problem *problem, struct arena *arena) {
    const char *single = filled_folder(problem->folder, "output_validator", arena);
    const char *folder =
        single ? single : must_format(arena, "%s/output_validators", problem->folder);
    const struct string_list programs = programs_in(problem, folder, arena);
    if (programs.count == 0) {
        complain(tr("%s asks for an output validator, and %s holds none"), problem->folder, folder);
        return EXIT_USAGE;
    }
    if (programs.count > 1 && !single) {
        return refuse_feature(folder, N_("more than one output validator"));
    }
    if (!single && has_spacing_validator(problem)) {
        return EXIT_DONE;
    }
    const char *checker = programs.count == 1 ? programs.items[0] : single;
    problem->helpers[ACTOR_CHECKER].path = checker;
    return toolchain_of_program(checker)
               ? EXIT_DONE
               : refuse_feature(checker, N_("an output validator in a language that puri lacks, "
                                            "or with a run script"));
}

/* All must accept an input. A toolchain that is missing is asked for only if none can run. */
static enum exit_status find_validators(struct problem *problem, const char *folder,
                                        struct arena *arena) {
    const struct string_list programs = programs_in(problem, folder, arena);
    const char *first = first_program(&programs);
    enum actor next = ACTOR_VALIDATOR;
    for (const char *const *path = programs.items; *path; path++) {
        const struct toolchain *toolchain = toolchain_of_program(*path);
        if (!toolchain || (*path != first && !is_installed(toolchain, arena))) {
            complain(toolchain ? tr("%s is not run: its toolchain is not installed")
                               : tr("%s is not run: its language is not supported"),
                     *path);
            problem->has_unrun_validator = true;
        } else if (is_validator(next)) {
            problem->helpers[next++].path = *path;
        } else {
            complain(tr("%s: at most %d input validators are supported"), folder, MOST_VALIDATORS);
            return EXIT_USAGE;
        }
    }
    return EXIT_DONE;
}

enum exit_status find_helpers(struct problem *problem, bool wants_checker, struct arena *arena) {
    const char *validators = validators_folder(problem->folder, arena);
    /* Every package has an input validator. Until then a description is judged as it is alone. */
    if (!problem->format_path || validators) {
        problem->is_verbatim = true;
        problem->states_comparison = true;
        problem->leaves_limits_open = true;
        problem->counts_mle_as_re = true;
    }
    const struct string_list accepted =
        programs_in(problem, filled_folder(problem->folder, "submissions/accepted", arena), arena);
    problem->helpers[ACTOR_REFERENCE].path = first_program(&accepted);
    if (accepted.count != 0 && !problem->helpers[ACTOR_REFERENCE].path) {
        complain(tr("%s is not run: its language is not supported"), accepted.items[0]);
    }
    const char *checkers = filled_folder(problem->folder, "output_validators", arena);
    if (checkers && !wants_checker) {
        complain(tr("%s is not run: problem.yaml lacks the line \"validation: custom\""), checkers);
    }
    const enum exit_status status = find_validators(problem, validators, arena);
    return status == EXIT_DONE && wants_checker ? find_checker(problem, arena) : status;
}
