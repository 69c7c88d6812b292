#include "problem/test_groups.h"

#include "os/folders.h"
#include "os/terminal.h"
#include "problem/folder_programs.h"
#include "text/language.h"
#include "text/paths.h"

#include <sys/stat.h>

/* What a folder, or one test, has set or inherited. */
struct flags {
    const char *path;
    const char *const *input[MOST_VALIDATORS];
    const char *const *output;
};

struct survey {
    struct problem *problem;
    const struct yaml_file *settings;
    struct arena *arena;
    struct flags *folders; /* those found so far, outer ones first */
    size_t folder_count;
    const struct test_group *last; /* that of the last test seen */
};

/* Flags are words for every validator, a legacy map of one's name and flags, or a map by name. */
static const char *const *input_flags(const struct yaml_file *file, const char *key,
                                      const char *validator, struct arena *arena) {
    struct string_list words = string_list_new(arena);
    yaml_words(file, key, &words);
    const char *named = yaml_value(file, must_format(arena, "%s.name", key));
    const char *const names[] = {basename(validator),
                                 must_string(arena, without_extension(basename(validator)))};
    for (size_t i = 0; i < COUNT_OF(names) && words.count == 0; i++) {
        const char *inner = named && strcmp(named, names[i]) == 0 ? "flags" : names[i];
        yaml_words(file, must_format(arena, "%s.%s", key, inner), &words);
    }
    return words.items;
}

/* They follow those of problem.yaml. */
static const char *const *output_flags(const struct survey *survey, const struct yaml_file *file,
                                       const char *key) {
    struct string_list words = string_list_new(survey->arena);
    yaml_words(survey->settings, "validator_flags", &words);
    yaml_words(file, key, &words);
    yaml_words(file, must_format(survey->arena, "%s.flags", key), &words);
    return words.items;
}

/* The file's path is that of the flags with this ending. */
static enum exit_status apply_file(const struct survey *survey, const char *ending,
                                   struct flags *flags) {
    static const char *const INPUT_KEYS[] = {"input_validator_flags", "input_validator_args"};
    static const char *const OUTPUT_KEYS[] = {"output_validator_flags", "output_validator_args"};
    const char *path = must_format(survey->arena, "%s%s", flags->path, ending);
    struct yaml_file file;
    if (yaml_file_read(path, survey->arena, &file) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    const char *grading = yaml_value(&file, "grading");
    if (grading && strcmp(grading, "custom") == 0) {
        return refuse_feature(path, N_("a grader of its own"));
    }
    if (yaml_value(&file, "args")) {
        return refuse_feature(path, N_("arguments or files for the judged program"));
    }
    const struct helper *validators = &survey->problem->helpers[ACTOR_VALIDATOR];
    for (size_t key = 0; key < COUNT_OF(INPUT_KEYS); key++) {
        for (size_t i = 0; i < MOST_VALIDATORS; i++) {
            if (validators[i].path && yaml_has(&file, INPUT_KEYS[key])) {
                flags->input[i] =
                    input_flags(&file, INPUT_KEYS[key], validators[i].path, survey->arena);
            }
        }
        if (yaml_has(&file, OUTPUT_KEYS[key])) {
            flags->output = output_flags(survey, &file, OUTPUT_KEYS[key]);
        }
    }
    return EXIT_DONE;
}

static enum exit_status apply_folder(const struct survey *survey, struct flags *flags) {
    const enum exit_status status = apply_file(survey, "/testdata.yaml", flags);
    return status == EXIT_DONE ? apply_file(survey, "/test_group.yaml", flags) : status;
}

/* NULL is as no words. */
static bool same_arguments(const char *const *one, const char *const *other) {
    while (one && other && *one && *other && strcmp(*one, *other) == 0) {
        one++, other++;
    }
    return !(one && *one) && !(other && *other);
}

static bool has_flags(const struct test_group *group, const struct flags *flags) {
    bool are_same = same_arguments(group->comparison.checker_arguments, flags->output);
    for (size_t i = 0; i < MOST_VALIDATORS; i++) {
        are_same &= same_arguments(group->validator_arguments[i], flags->input[i]);
    }
    return are_same;
}

/* The beginning of a package is compared as a description alone is, unless it gives flags. */
static bool read_rule(const struct problem *problem, const char *const *flags,
                      struct comparison *rule) {
    const bool is_default =
        !problem->helpers[ACTOR_CHECKER].path && (problem->states_comparison || *flags);
    const char *const *fault = is_default ? read_comparison(flags, rule) : NULL;
    if (fault) {
        complain(strstr(*fault, "_tolerance")
                     ? tr("%s: what follows %.40s must be a number, 0 or more")
                     : tr("%s: \"%.40s\" is no flag of the default output validator"),
                 problem->folder, *fault);
    }
    if (rule->spacing == SPACING_FREE && has_spacing_validator(problem)) {
        rule->spacing = SPACING_KEPT;
    }
    rule->checker_arguments = flags;
    return !fault;
}

/* NULL, with a complaint, if the flags make no sense. */
static struct test_group *group_with(struct survey *survey, const struct flags *flags) {
    struct test_group *group = survey->problem->groups;
    while (group && !has_flags(group, flags)) {
        group = group->next;
    }
    if (!group) {
        group = must_take(survey->arena, 1, sizeof *group);
        memcpy(group->validator_arguments, flags->input, sizeof flags->input);
        group->inputs = string_list_new(survey->arena);
        group->next = survey->problem->groups;
        survey->problem->groups = group;
        if (!read_rule(survey->problem, flags->output, &group->comparison)) {
            return NULL;
        }
    }
    survey->last = group;
    return group;
}

/* A test may be a link to one of another group, so only its folder is resolved. */
static const char *place_of(const char *input, struct arena *arena) {
    const char *name = basename(input);
    const char *folder = must_format(arena, "%.*s.", (int)(name - input), input);
    return must_format(arena, "%s/%s", real_path(folder, arena), name);
}

static enum exit_status take_test(struct survey *survey, const char *input, struct flags flags) {
    flags.path = must_string(survey->arena, without_extension(input));
    if (is_folder(must_format(survey->arena, "%s.files", flags.path))) {
        return refuse_feature(input, N_("arguments or files for the judged program"));
    }
    struct test_group *group =
        apply_file(survey, ".yaml", &flags) == EXIT_DONE ? group_with(survey, &flags) : NULL;
    if (group) {
        string_list_add(&group->inputs, place_of(input, survey->arena));
    }
    return group ? EXIT_DONE : EXIT_USAGE;
}

static void add_folder(struct survey *survey, const char *path, struct flags flags) {
    flags.path = path;
    survey->folders = must_grow(survey->folders, survey->folder_count, sizeof flags);
    survey->folders[survey->folder_count++] = flags;
}

static enum exit_status visit(struct survey *survey, struct flags flags) {
    enum exit_status status = apply_folder(survey, &flags);
    const struct string_list entries = folder_entries(flags.path, survey->arena);
    for (size_t i = 0; i < entries.count && status == EXIT_DONE; i++) {
        const char *path = entries.items[i];
        struct stat facts;
        if (lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
            add_folder(survey, path, flags);
        } else if (is_folder(path)) {
            status = refuse_feature(path, N_("a group of tests that is a link"));
        } else if (strcmp(extension_of(path), ".in") == 0) {
            status = take_test(survey, path, flags);
        }
    }
    return status;
}

enum exit_status read_test_groups(struct problem *problem, const struct yaml_file *settings) {
    struct arena *arena = settings->keys.arena;
    struct survey survey = {problem, settings, .arena = arena};
    struct flags flags = {.path = must_format(arena, "%s/data", problem->folder)};
    flags.output = output_flags(&survey, &(struct yaml_file){0}, "");
    enum exit_status status = apply_folder(&survey, &flags);
    add_folder(&survey, must_format(arena, "%s/sample", flags.path), flags);
    add_folder(&survey, must_format(arena, "%s/secret", flags.path), flags);
    for (size_t i = 0; i < survey.folder_count && status == EXIT_DONE; i++) {
        status = visit(&survey, survey.folders[i]);
    }
    free(survey.folders);
    if (status == EXIT_DONE && !survey.last && !group_with(&survey, &flags)) {
        return EXIT_USAGE;
    }
    *problem = problem_in_group(problem, survey.last);
    return status;
}

const struct test_group *group_of(const struct problem *problem, const char *input) {
    SCOPED(arena) arena = {0};
    const char *place = problem->groups ? place_of(input, &arena) : "";
    const struct test_group *found = NULL;
    for (const struct test_group *group = problem->groups; group; group = group->next) {
        for (size_t i = 0; i < group->inputs.count && !found; i++) {
            found = strcmp(group->inputs.items[i], place) == 0 ? group : NULL;
        }
    }
    return found;
}

struct problem problem_in_group(const struct problem *problem, const struct test_group *group) {
    struct problem grouped = *problem;
    if (group) {
        grouped.comparison = group->comparison;
        grouped.helpers[ACTOR_CHECKER].arguments = group->comparison.checker_arguments;
        for (size_t i = 0; i < MOST_VALIDATORS; i++) {
            grouped.helpers[ACTOR_VALIDATOR + i].arguments = group->validator_arguments[i];
        }
    }
    return grouped;
}

bool has_varied_flags(const struct problem *problem) {
    const struct helper *validators = &problem->helpers[ACTOR_VALIDATOR];
    bool do_vary = problem->groups && problem->groups->next;
    for (size_t i = 1; i < MOST_VALIDATORS && validators[i].path; i++) {
        do_vary |= !same_arguments(validators[i].arguments, validators->arguments);
    }
    return do_vary;
}
