#include "problem/curated_folder.h"

#include "os/folders.h"
#include "os/terminal.h"
#include "problem/assembly/assemble.h"
#include "problem/folder_programs.h"
#include "problem/yaml_file.h"
#include "text/language.h"
#include "text/paths.h"

static bool is_called(const char *path, const char *opening) {
    return text_opens_with(text_of(file_name_of(path)), opening);
}

static struct string_list called(const struct string_list *paths, const char *opening) {
    struct string_list found = string_list_new(paths->arena);
    for (const char *const *path = paths->items; *path; path++) {
        if (is_called(*path, opening) && toolchain_of_file(*path)) {
            string_list_add(&found, *path);
        }
    }
    return found;
}

/* The checkout keeps one testlib.h for all its problems. Returns the checkout's folder, or else
 * the one above the problem's. */
static const char *find_testlib(struct problem *problem, struct arena *arena) {
    const char *parent = folder_of(real_path(problem->folder, arena), arena);
    for (const char *above = parent; *above != '\0'; above = folder_of(above, arena)) {
        const char *library = must_format(arena, "%s/third_party/testlib", above);
        if (is_folder(library) && leads_into(library, above)) {
            problem->library = library;
            return above;
        }
    }
    return parent;
}

static bool is_set(const struct yaml_file *yaml, const char *key) {
    const char *value = yaml_value(yaml, key);
    return value && strcasecmp(value, "true") == 0;
}

static bool read_metadata(const struct yaml_file *yaml, struct problem *problem) {
    double milliseconds = 0;
    double megabytes = 0;
    const bool is_read = yaml_number(yaml, "timeLimitMs", 0, MOST_SECONDS * 1000, &milliseconds) &&
                         yaml_number(yaml, "memoryLimitMb", 0, MOST_MEGABYTES, &megabytes);
    problem->stated = (struct limits){milliseconds / 1000, (size_t)megabytes};
    problem->name = yaml_value(yaml, "title");
    problem->address = yaml_value(yaml, "externalLink");
    problem->wants_main_class = problem->address && strstr(problem->address, "acmicpc.net/");
    problem->has_no_input = is_set(yaml, "outputOnly");
    problem->allows_other_answers = is_set(yaml, "isSpecialJudge");
    return is_read;
}

/* Of the languages that a file can be pinned to, the others build as their extension's does. */
static struct helper helper_at(const struct yaml_file *yaml, const char *path,
                               struct arena *arena) {
    const char *language =
        path ? yaml_value(yaml, must_format(arena, "codes.%s", file_name_of(path))) : NULL;
    const struct toolchain *pypy = toolchain_named("pypy");
    const bool wants_pypy = language && strcmp(language, "pypy3") == 0 && is_installed(pypy, arena);
    return (struct helper){path, .toolchain = wants_pypy ? pypy : NULL};
}

enum exit_status read_curated_folder(struct problem *problem, struct arena *arena) {
    const struct string_list paths = folder_entries(problem->folder, arena);
    const char *checkout = find_testlib(problem, arena);
    if (refuse_links_out(problem->folder, checkout, arena) != EXIT_DONE ||
        (problem->library && refuse_links_out(problem->library, checkout, arena) != EXIT_DONE)) {
        return EXIT_USAGE;
    }
    struct yaml_file yaml;
    if (yaml_file_read(must_format(arena, "%s/" METADATA_FILE, problem->folder), arena, &yaml) !=
            EXIT_DONE ||
        !read_metadata(&yaml, problem)) {
        return EXIT_USAGE;
    }
    problem->has_flat_folder = true;
    problem->is_verbatim = true;
    problem->drafts_inputs = true;
    problem->has_accepted_reference = true;
    problem->statement_path = must_format(arena, "%s/description.md", problem->folder);
    problem->tests = problem->folder;
    const struct string_list references = called(&paths, "correct");
    struct helper *helpers = problem->helpers;
    helpers[ACTOR_REFERENCE] = helper_at(&yaml, first_program(&references), arena);
    helpers[ACTOR_SECOND_REFERENCE] = helper_at(&yaml, second_program(&references), arena);
    helpers[ACTOR_VALIDATOR].path = called(&paths, "validator.").items[0];
    helpers[ACTOR_CHECKER].path = called(&paths, "checker.").items[0];
    problem->has_testlib_checker = true;
    problem->checks_trimmed = true;
    enum actor next = ACTOR_GENERATOR;
    for (int is_single = 0; is_single <= 1; is_single++) {
        const struct string_list generators = called(&paths, is_single ? "singlegen" : "generator");
        for (const char *const *path = generators.items; *path; path++) {
            if (!is_generator(next)) {
                complain(tr("%s is not run: at most %d generators are"), *path, MOST_GENERATORS);
                continue;
            }
            helpers[next] = helper_at(&yaml, *path, arena);
            helpers[next++].is_single = is_single;
        }
    }
    return EXIT_DONE;
}

/* The statement's examples come first. */
void find_curated_cases(const char *folder, struct arena *arena, struct case_file **files,
                        size_t *count) {
    const struct string_list paths = folder_entries(folder, arena);
    *files = must_take(arena, paths.count, sizeof **files);
    *count = 0;
    for (int is_example = 1; is_example >= 0; is_example--) {
        for (const char *const *path = paths.items; *path; path++) {
            const char *mark = strstr(file_name_of(*path), ".in");
            const bool is_input =
                mark || (is_called(*path, "testcase") && !strstr(file_name_of(*path), ".out"));
            const char *answer = mark ? must_format(arena, "%.*s.out%s", (int)(mark - *path), *path,
                                                    mark + strlen(".in"))
                                      : "";
            if (is_input && is_called(*path, "sample") == is_example) {
                (*files)[(*count)++] = (struct case_file){*path, is_file(answer) ? answer : NULL};
            }
        }
    }
}
