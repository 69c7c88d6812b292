#include "problem/problem_folder.h"

#include "base/sizes.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/assembly/assemble.h"
#include "problem/curated_folder.h"
#include "problem/folder_programs.h"
#include "problem/test_groups.h"
#include "problem/yaml_file.h"
#include "text/language.h"
#include "text/saved_text.h"

struct package {
    struct arena *arena;
    struct problem *problem;
    struct yaml_file yaml;
    bool is_legacy;
};

static const char *path_in(const struct package *package, const char *name) {
    return must_format(package->arena, "%s/%s", package->problem->folder, name);
}

static bool holds(const struct package *package, const char *name) {
    return filled_folder(package->problem->folder, name, package->arena) != NULL;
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
    return says(package, "validation", "custom") || holds(package, "output_validator") ||
           (!package->is_legacy && holds(package, "output_validators"));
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
        {holds(package, "graders"), N_("a grader of its own")},
        {holds(package, "static_validator"), N_("a static validator")},
        {holds(package, "include"), N_("code that is added to each submission")},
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

/* The value on the first line of the form `key = value`, or with an empty key the first word. */
static bool read_time_file(const struct package *package, const char *name, const char *key) {
    const char *path = path_in(package, name);
    if (package->problem->stated.seconds != 0 || !is_file(path)) {
        return true;
    }
    SCOPED(file) file;
    const bool is_read = file_load(path, &file) == EXIT_DONE;
    char *rest = must_string(package->arena, without_byte_order(file.text, &file.arena));
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        line += strspn(line, " \t");
        if (line[0] != '\0' && strncmp(line, key, strlen(key)) == 0) {
            char *value = line + strlen(key) + strspn(line + strlen(key), " \t='\"");
            return read_setting(path, "timelimit", strsep(&value, " \t'\";"), 0.001, MOST_SECONDS,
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
    const char *key =
        package->is_legacy ? "limits.time_multiplier" : "limits.time_multipliers.ac_to_time_limit";
    double *multiplier = &package->problem->time_multiplier;
    *multiplier = package->is_legacy ? 5 : 2;
    if (!yaml_number(yaml, "limits.memory", 1, MOST_MEGABYTES, &megabytes) ||
        !yaml_number(yaml, "limits.output", 1, MOST_MEGABYTES, &output) ||
        !yaml_number(yaml, "limits.time_limit", 0.001, MOST_SECONDS, &limits->seconds) ||
        !yaml_number(yaml, key, 1, MOST_SECONDS, multiplier) ||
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
    return name ? name : basename(real_path(package->problem->folder, package->arena));
}

bool is_problem_folder(const char *path) {
    SCOPED(arena) arena = {0};
    return path[0] != '\0' && (is_file(must_format(&arena, "%s/problem.yaml", path)) ||
                               is_file(must_format(&arena, "%s/" METADATA_FILE, path)));
}

void add_problem_files(const char *folder, struct string_list *paths) {
    if (is_file(must_format(paths->arena, "%s/" METADATA_FILE, folder))) {
        list_files_below(folder, NULL, paths);
    }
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
    if (!is_file(path_in(&package, "problem.yaml"))) {
        return read_curated_folder(problem, arena);
    }
    if (yaml_file_read(path_in(&package, "problem.yaml"), arena, &package.yaml) != EXIT_DONE ||
        check_kind(&package) != EXIT_DONE || !read_limits(&package)) {
        return EXIT_USAGE;
    }
    problem->name = name_of(&package);
    const char *format = path_in(&package, "input.format");
    problem->format_path = is_file(format) ? format : NULL;
    problem->samples = tests_folder(&package, "data/sample");
    problem->tests = tests_folder(&package, "data/secret");
    const enum exit_status status = find_helpers(problem, has_checker(&package), arena);
    return status == EXIT_DONE ? read_test_groups(problem, &package.yaml) : status;
}
