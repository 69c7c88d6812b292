#include "problem/problem_folder.h"

#include "base/sizes.h"
#include "host/locate.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/program_files.h"
#include "problem/test_groups.h"
#include "problem/yaml_file.h"
#include "text/language.h"

struct package {
    struct arena *arena;
    struct problem *problem;
    struct yaml_file yaml;
    bool is_legacy;
};

static const char *path_in(const struct package *package, const char *name) {
    return must_format(package->arena, "%s/%s", package->problem->folder, name);
}

/* NULL if it is missing or empty. */
static const char *filled_folder(const struct package *package, const char *name) {
    const char *path = path_in(package, name);
    return folder_entries(path, package->arena).count != 0 ? path : NULL;
}

/* NULL if it has only its group's settings. */
static const char *tests_folder(const struct package *package, const char *name) {
    const char *path = path_in(package, name);
    const struct string_list entries = folder_entries(path, package->arena);
    for (size_t i = 0; i < entries.count; i++) {
        if (!strstr(basename(entries.items[i]), ".yaml")) {
            return path;
        }
    }
    return NULL;
}

static bool says(const struct package *package, const char *key, const char *word) {
    struct string_list words = string_list_new(package->arena);
    yaml_words(&package->yaml, key, &words);
    for (size_t i = 0; i < words.count; i++) {
        if (strcmp(words.items[i], word) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_checker(const struct package *package) {
    return says(package, "validation", "custom") || filled_folder(package, "output_validator") ||
           (!package->is_legacy && filled_folder(package, "output_validators"));
}

static enum exit_status check_kind(struct package *package) {
    const char *version = yaml_value(&package->yaml, "problem_format_version");
    package->is_legacy = !version || strncmp(version, "legacy", strlen("legacy")) == 0;
    const bool is_scored = says(package, "type", "scoring");
    const struct {
        bool is_used;
        const char *name;
    } features[] = {
        {!package->is_legacy && !strstr(version, "2023-07") && !strstr(version, "2025-09"),
         N_("a format version other than legacy, 2023-07 and 2025-09")},
        {says(package, "type", "interactive") || says(package, "validation", "interactive"),
         N_("an interactive problem")},
        {says(package, "type", "multi-pass") || says(package, "validation", "multi-pass"),
         N_("a multi-pass problem")},
        {says(package, "type", "submit-answer"), N_("a problem whose answers are submitted")},
        {says(package, "validation", "score") ||
             (is_scored && !package->is_legacy && has_checker(package)),
         N_("an output validator that gives scores")},
        {filled_folder(package, "graders") != NULL, N_("a grader of its own")},
        {filled_folder(package, "include") != NULL, N_("code that is added to each submission")},
        {yaml_value(&package->yaml, "constants") != NULL, N_("constants in its files")},
    };
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i].is_used) {
            return refuse_feature(package->problem->folder, features[i].name);
        }
    }
    if (is_scored) {
        complain(tr("%s: scores are not supported, so a program must pass every test"),
                 package->problem->folder);
    }
    return EXIT_DONE;
}

/* A NULL text leaves the number as it is. */
static bool read_number(const char *path, const char *name, const char *text, double least,
                        double most, double *number) {
    if (!text) {
        return true;
    }
    char *end = NULL;
    *number = strtod(text, &end);
    if (end == text || *end != '\0' || !(*number >= least && *number <= most)) {
        complain(tr("%s: %s must be a number from %g to %.0f, not \"%.40s\""), path, name, least,
                 most, text);
        return false;
    }
    return true;
}

/* The value on the first line of the form `key = value`, or with an empty key the first word. */
static bool read_time_file(const struct package *package, const char *name, const char *key) {
    const char *path = path_in(package, name);
    if (package->problem->stated.seconds != 0 || !is_file(path)) {
        return true;
    }
    struct file file;
    const bool is_read = file_load_text(path, &file) == EXIT_DONE;
    char *rest = must_format(package->arena, "%.*s", (int)file.text.length, file.text.bytes);
    file_close(&file);
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        line += strspn(line, " \t");
        if (line[0] != '\0' && strncmp(line, key, strlen(key)) == 0) {
            char *value = line + strlen(key) + strspn(line + strlen(key), " \t='\"");
            return read_number(path, "timelimit", strsep(&value, " \t'\";"), 0.001, MOST_SECONDS,
                               &package->problem->stated.seconds);
        }
    }
    return is_read;
}

static bool read_limits(const struct package *package) {
    const struct yaml_file *yaml = &package->yaml;
    struct limits *limits = &package->problem->stated;
    double megabytes = 0;
    double output = 0;
    if (!read_number(yaml->path, "memory", yaml_value(yaml, "limits.memory"), 1, MOST_MEGABYTES,
                     &megabytes) ||
        !read_number(yaml->path, "output", yaml_value(yaml, "limits.output"), 1, MOST_MEGABYTES,
                     &output) ||
        !read_number(yaml->path, "time_limit", yaml_value(yaml, "limits.time_limit"), 0.001,
                     MOST_SECONDS, &limits->seconds) ||
        !read_time_file(package, "domjudge-problem.ini", "timelimit") ||
        !read_time_file(package, ".timelimit", "")) {
        return false;
    }
    limits->megabytes = (size_t)megabytes;
    package->problem->output_allowance = smaller((size_t)output * MEBIBYTE, LONGEST_OUTPUT);
    const bool is_exported =
        strstr(yaml->source, RESTATED_MARK) || strstr(yaml->source, EXPORTED_MARK);
    if (is_exported && limits->megabytes > JVM_MEGABYTES) {
        limits->megabytes -= JVM_MEGABYTES;
    }
    return true;
}

static const char *name_of(const struct package *package) {
    const char *name =
        language_current() == PURI_KOREAN ? yaml_value(&package->yaml, "name.ko") : NULL;
    name = name ? name : yaml_value(&package->yaml, "name.en");
    name = name ? name : yaml_value(&package->yaml, "name");
    char *path = name ? NULL : realpath(package->problem->folder, NULL);
    name = must_format(package->arena, "%s", name ? name : basename(path ? path : ""));
    free(path);
    return name;
}

/* The flags of the format's default output validator. */
static bool read_comparison(const struct package *package, const struct string_list *flags) {
    struct comparison *comparison = &package->problem->comparison;
    *comparison = (struct comparison){.spacing = SPACING_FREE, .ignores_case = true};
    for (const char *const *flag = flags->items; *flag; flag++) {
        const bool is_both = strcmp(*flag, "float_tolerance") == 0;
        const bool is_absolute = is_both || strcmp(*flag, "float_absolute_tolerance") == 0;
        const bool is_relative = is_both || strcmp(*flag, "float_relative_tolerance") == 0;
        double tolerance = 0;
        if (strcmp(*flag, "case_sensitive") == 0) {
            comparison->ignores_case = false;
        } else if (strcmp(*flag, "space_change_sensitive") == 0) {
            comparison->spacing = SPACING_EXACT;
        } else if (!is_absolute && !is_relative) {
            complain(tr("%s: \"%.40s\" is no flag of the default output validator"),
                     package->yaml.path, *flag);
            return false;
        } else if (read_number(package->yaml.path, *flag, flag[1] ? flag[1] : "", 0, 1e9,
                               &tolerance)) {
            tolerance = stated_tolerance(tolerance);
            comparison->absolute_tolerance =
                is_absolute ? tolerance : comparison->absolute_tolerance;
            comparison->relative_tolerance =
                is_relative ? tolerance : comparison->relative_tolerance;
            flag++;
        } else {
            return false;
        }
    }
    return true;
}

static bool is_installed(const struct toolchain *toolchain, struct arena *arena) {
    const struct tool *tool = &toolchain->tool;
    return locate(tool->companion ? tool->companion : tool->command, NULL, arena) != NULL;
}

/* The first that can run here; or else the first that could, so that its toolchain is asked for. */
static const char *first_program(const struct string_list *paths) {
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

const char *validators_folder(const char *folder, struct arena *arena) {
    const struct package package = {arena, &(struct problem){.folder = folder}, .is_legacy = true};
    const char *validators = filled_folder(&package, "input_validators");
    return validators ? validators : filled_folder(&package, "input_format_validators");
}

static enum exit_status find_checker(const struct package *package) {
    const char *single = filled_folder(package, "output_validator");
    const char *folder = single ? single : path_in(package, "output_validators");
    const struct string_list programs = programs_in(package->problem, folder, package->arena);
    if (programs.count == 0) {
        complain(tr("%s asks for an output validator, and %s holds none"), package->yaml.path,
                 folder);
        return EXIT_USAGE;
    }
    if (programs.count > 1 && !single) {
        return refuse_feature(folder, N_("more than one output validator"));
    }
    const char *checker = programs.count == 1 ? programs.items[0] : single;
    package->problem->helpers[ACTOR_CHECKER].path = checker;
    return toolchain_of_program(checker)
               ? EXIT_DONE
               : refuse_feature(checker, N_("an output validator in a language that puri lacks, "
                                            "or with a run script"));
}

/* All must accept an input. A toolchain that is missing is asked for only if none can run. */
static void find_validators(const struct package *package, const char *folder,
                            const char *const *flags) {
    struct problem *problem = package->problem;
    const struct string_list programs = programs_in(problem, folder, package->arena);
    const char *first = first_program(&programs);
    enum actor next = ACTOR_VALIDATOR;
    for (const char *const *path = programs.items; *path; path++) {
        const struct toolchain *toolchain = toolchain_of_program(*path);
        if (!toolchain) {
            complain(tr("%s is not run: its language is not supported"), *path);
        } else if (*path != first && !is_installed(toolchain, package->arena)) {
            complain(tr("%s is not run: its toolchain is not installed"), *path);
        } else if (!is_validator(next)) {
            complain(tr("%s is not run: at most %d input validators are supported"), *path,
                     MOST_VALIDATORS);
        } else {
            problem->helpers[next++].path = *path;
        }
    }
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor); actor++) {
        problem->helpers[actor].arguments = flags;
    }
}

static void find_reference(const struct package *package) {
    struct problem *problem = package->problem;
    const struct string_list accepted =
        programs_in(problem, path_in(package, "submissions/accepted"), package->arena);
    problem->helpers[ACTOR_REFERENCE].path = first_program(&accepted);
    if (accepted.count != 0 && !problem->helpers[ACTOR_REFERENCE].path) {
        complain(tr("%s is not run: its language is not supported"), accepted.items[0]);
    }
}

static enum exit_status read_validation(const struct package *package) {
    struct problem *problem = package->problem;
    struct group_flags groups;
    if (read_group_flags(path_in(package, "data"), package->arena, &groups) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    struct string_list flags = string_list_new(package->arena);
    yaml_words(&package->yaml, "validator_flags", &flags);
    for (size_t i = 0; i < groups.output.count; i++) {
        string_list_add(&flags, groups.output.items[i]);
    }
    const char *validators = validators_folder(problem->folder, package->arena);
    find_validators(package, validators, groups.input.items);
    find_reference(package);
    /* Every package has an input validator. Until then a description is judged as it is alone. */
    problem->is_package = !problem->format_path || validators;
    if (has_checker(package)) {
        problem->helpers[ACTOR_CHECKER].arguments = flags.items;
        return find_checker(package);
    }
    if (filled_folder(package, "output_validators")) {
        complain(tr("%s is not run: problem.yaml lacks the line \"validation: custom\""),
                 path_in(package, "output_validators"));
    }
    const bool has_usual_rule = !problem->is_package && flags.count == 0;
    return has_usual_rule || read_comparison(package, &flags) ? EXIT_DONE : EXIT_USAGE;
}

bool is_problem_folder(const char *path) {
    struct arena arena = {0};
    const bool has_settings =
        path[0] != '\0' && is_file(must_format(&arena, "%s/problem.yaml", path));
    arena_release(&arena);
    return has_settings;
}

void add_problem_files(const char *folder, struct string_list *paths) {
    static const char *const PARTS[] = {"problem.yaml",
                                        "input.format",
                                        "domjudge-problem.ini",
                                        ".timelimit",
                                        "data",
                                        "submissions",
                                        "input_validators",
                                        "input_format_validators",
                                        "output_validator",
                                        "output_validators",
                                        "generators",
                                        "statement",
                                        "problem_statement",
                                        "attachments"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        const char *path = must_format(paths->arena, "%s/%s", folder, PARTS[i]);
        if (is_folder(path)) {
            list_files_below(path, NULL, paths);
        } else {
            string_list_add(paths, path);
        }
    }
}

enum exit_status read_problem_folder(const char *folder, struct arena *arena,
                                     struct problem *problem) {
    *problem = (struct problem){.folder = without_final_slashes(folder, arena)};
    struct package package = {.arena = arena, .problem = problem};
    if (yaml_file_read(path_in(&package, "problem.yaml"), arena, &package.yaml) != EXIT_DONE ||
        check_kind(&package) != EXIT_DONE || !read_limits(&package)) {
        return EXIT_USAGE;
    }
    problem->name = name_of(&package);
    const char *format = path_in(&package, "input.format");
    problem->format_path = is_file(format) ? format : NULL;
    problem->samples = tests_folder(&package, "data/sample");
    problem->tests = tests_folder(&package, "data/secret");
    return read_validation(&package);
}
