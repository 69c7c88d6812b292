#include "cli/problem_flags.h"

#include "host/machine.h"
#include "host/program_files.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/assembly/assemble.h"
#include "problem/collections.h"
#include "problem/companion_tests.h"
#include "problem/folder_programs.h"
#include "problem/problem_folder.h"
#include "problem/test_groups.h"
#include "text/language.h"
#include "text/shell_words.h"

const struct flag INPUT_FLAGS[] = {
    {"format", "FILE", N_("a description of the input; `puri new` drafts one")},
    {"generator", "FILE", N_("a program that prints an input for a seed")},
    {"generator-args", "WORDS", N_("its arguments, which come before the seed")},
    {0}};

const struct flag ANSWER_FLAGS[] = {
    {"validator", "FILE", N_("a program that exits with 0 or 42 on a legal input")},
    {"reference", "FILE", N_("a right program, however slow")},
    {"checker", "FILE", N_("an ICPC output validator, where many answers are right")},
    {"testlib-checker", "FILE", N_("the same, called with INPUT OUTPUT ANSWER")},
    {"tolerance", "X", N_("the absolute or relative error allowed in a number")},
    {"time", "SECONDS", N_("the time limit (default 2)")},
    {"memory", "MB", N_("the memory limit (default 256)")},
    {0}};

bool has_own_flags(const struct arguments *arguments) {
    return *given_options(arguments, INPUT_FLAGS) != '\0' ||
           *given_options(arguments, ANSWER_FLAGS) != '\0';
}

static bool read_limits(const struct arguments *arguments, struct limits *limits) {
    uint64_t megabytes = limits->megabytes;
    const bool is_read = real_option(arguments, "time", 0.01, MOST_SECONDS, &limits->seconds) &&
                         whole_option(arguments, "memory", 1, MOST_MEGABYTES, &megabytes);
    limits->megabytes = (size_t)megabytes;
    return is_read;
}

/* A folder's flags are for its own checker. */
static void override_rule(const struct arguments *arguments, double tolerance,
                          struct comparison *rule) {
    if (option(arguments, "tolerance")) {
        rule->absolute_tolerance = stated_tolerance(tolerance);
        rule->relative_tolerance = rule->absolute_tolerance;
    }
    if (option(arguments, "checker") || option(arguments, "testlib-checker")) {
        rule->checker_arguments = NULL;
    }
}

static bool read_rules(const struct arguments *arguments, struct problem *problem) {
    double tolerance = 0;
    const bool is_read = real_option(arguments, "tolerance", 0, 1, &tolerance);
    override_rule(arguments, tolerance, &problem->comparison);
    for (struct test_group *group = problem->groups; group; group = group->next) {
        override_rule(arguments, tolerance, &group->comparison);
        if (option(arguments, "validator")) {
            group->validator_arguments[0] = NULL;
        }
    }
    problem->has_unrun_validator &= !option(arguments, "validator");
    return is_read;
}

static const char *words_for(const struct arguments *arguments, const char *folder) {
    struct arena *arena = arguments->arena;
    const char *words = must_format(arena, "%s%s", folder ? shell_word(folder, arena) : "",
                                    given_options(arguments, INPUT_FLAGS));
    return harmless(arena, text_of(words + (words[0] == ' ')));
}

/* DOMjudge and Kattis have a testlib.h of their own, which speaks as a package's validator. */
static bool is_testlib_checker(const char *path, struct arena *arena) {
    const char *source = main_source(path, arena);
    if (!source || !toolchain_of_file(source) ||
        !source_has(source, "registerTestlibCmd (", arena)) {
        return false;
    }
    const int folder = (int)(basename(source) - source);
    const char *header =
        THIS_MACHINE.load(must_format(arena, "%.*stestlib.h", folder, source), arena).bytes;
    return !header || !strstr(header, "judgemessage");
}

/* One option replaces all of a folder's generators or validators. */
static void read_helpers(const struct arguments *arguments, struct problem *problem) {
    static const char *const NAMES[ACTOR_COUNT] = {[ACTOR_GENERATOR] = "generator",
                                                   [ACTOR_VALIDATOR] = "validator",
                                                   [ACTOR_REFERENCE] = "reference",
                                                   [ACTOR_CHECKER] = "checker"};
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        const char *path = option(arguments, NAMES[first_of_its_kind(actor)]);
        if (path) {
            problem->helpers[actor] = (struct helper){.path = NAMES[actor] ? path : NULL};
        }
    }
    if (option(arguments, "testlib-checker")) {
        problem->helpers[ACTOR_CHECKER] =
            (struct helper){.path = option(arguments, "testlib-checker")};
        problem->has_testlib_checker = true;
    } else if (option(arguments, "checker")) {
        problem->has_testlib_checker =
            is_testlib_checker(option(arguments, "checker"), arguments->arena);
    }
    if (option(arguments, "generator-args")) {
        struct string_list words = string_list_new(arguments->arena);
        string_list_split(&words, option(arguments, "generator-args"), " \t\n");
        problem->helpers[ACTOR_GENERATOR].arguments = words.items;
    }
}

static enum exit_status read_format(const char *path, struct format **format) {
    SCOPED(file) file;
    if (file_load(path, &file) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    puri_error error;
    *format = format_open(file.text, &error);
    return *format ? EXIT_DONE : report_failure(file.name, &error);
}

enum exit_status companion_file_of(const struct arguments *arguments, const char **file) {
    const char *tests = option(arguments, "tests");
    *file = NULL;
    return tests ? find_companion_file(tests, arguments->operands, arguments->operand_count,
                                       arguments->arena, file)
                 : EXIT_DONE;
}

enum exit_status open_own_problem(const struct arguments *arguments, const char *folder,
                                  const char *name, struct loaded_problem *loaded) {
    struct problem *problem = &loaded->problem;
    if (name != folder && option(arguments, "no-sandbox")) {
        complain(tr("a collection's programs run only in the sandbox; if you trust these, name "
                    "their folder: %s"),
                 folder);
        return EXIT_USAGE;
    }
    if (name != folder && refuse_links_out(folder, collection_of(folder, &loaded->arena),
                                           &loaded->arena) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    const char *saved = NULL;
    enum exit_status status = folder ? read_problem_folder(folder, &loaded->arena, problem)
                                     : companion_file_of(arguments, &saved);
    status = status == EXIT_DONE && saved ? read_companion_limits(saved, problem) : status;
    if (status != EXIT_DONE || !read_limits(arguments, &problem->stated) ||
        !read_rules(arguments, problem)) {
        return status != EXIT_DONE ? status : EXIT_USAGE;
    }
    problem->format_path =
        option(arguments, "format") ? option(arguments, "format") : problem->format_path;
    read_helpers(arguments, problem);
    problem->name = problem->name ? problem->name : "own";
    problem->number = name != folder && name[strspn(name, "0123456789")] == '\0' ? name : NULL;
    problem->words = words_for(arguments, name);
    status = problem->format_path ? read_format(problem->format_path, &loaded->format) : EXIT_DONE;
    assemble_problem(problem, loaded->format, &loaded->arena);
    return status;
}

void loaded_problem_release(struct loaded_problem *loaded) {
    format_close(loaded->format);
    arena_release(&loaded->arena);
}

void warn_of_shared_size(const struct problem *problem) {
    const unsigned megabytes =
        !problem->solve && problem->format ? format_shared_megabytes(problem->format) : 0;
    if (megabytes != 0) {
        complain(
            tr("the bounds multiply to more than can be made, so the sizes share %u MB between "
               "them"),
            megabytes);
    }
}
