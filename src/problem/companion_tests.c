#include "problem/companion_tests.h"

#include "memory/string_list.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/assembly/assemble.h"
#include "problem/saved_tests.h"
#include "text/language.h"
#include "text/paths.h"
#include "text/text_lines.h"

#include <jansson.h>

static bool is_saved_for(const char *name, const char *program, struct arena *arena) {
    return text_opens_with(text_of(name), must_format(arena, ".%s_", file_name_of(program)));
}

enum exit_status find_companion_file(const char *path, char *const *programs, size_t count,
                                     struct arena *arena, const char **file) {
    struct string_list all = string_list_new(arena);
    struct string_list own = string_list_new(arena);
    DIR *folder = opendir(path);
    for (const char *name; folder && (name = next_name(folder));) {
        bool is_own = false;
        for (size_t i = 0; i < count; i++) {
            is_own |= is_saved_for(name, programs[i], arena);
        }
        if (strcmp(extension_of(name), ".prob") == 0) {
            string_list_format(is_own ? &own : &all, "%s/%s", path, name);
        }
    }
    if (folder) {
        closedir(folder);
    }
    const struct string_list *found = own.count != 0 ? &own : &all;
    *file = is_file(path) ? path : found->items[0];
    if (found->count > 1) {
        complain(tr("%s holds the tests of several problems; give --tests one file, such as %s"),
                 path, *file);
        return EXIT_USAGE;
    }
    /* cph names a file after the program that it was saved for. */
    if (found == &all && all.count == 1 && count != 0 && file_name_of(*file)[0] == '.') {
        complain(tr("%s was saved for another program; to use it anyway, give --tests that file"),
                 *file);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

/* NULL after a complaint. */
static json_t *load(const char *path) {
    SCOPED(file) file;
    json_t *saved = NULL;
    if (file_load_text(path, &file) == EXIT_DONE) {
        json_error_t error;
        saved = json_loadb(file.text.bytes, file.text.length, JSON_DECODE_INT_AS_REAL, &error);
        if (!saved && text_opens_with(file.text, "{")) {
            complain("%s:%d:%d: %s", path, error.line, error.column, error.text);
        }
        const bool is_interactive = json_is_true(json_object_get(saved, "interactive"));
        if (is_interactive || json_array_size(json_object_get(saved, "tests")) == 0) {
            complain(is_interactive
                         ? tr("%s: interactive problems are not supported")
                         : tr("%s holds no tests as cph saves them; --input takes a single input"),
                     path);
            json_decref(saved);
            saved = NULL;
        }
    }
    return saved;
}

enum exit_status read_companion_limits(const char *file, struct problem *problem) {
    json_t *saved = load(file);
    const double seconds = json_number_value(json_object_get(saved, "timeLimit")) / 1000;
    const double megabytes = json_number_value(json_object_get(saved, "memoryLimit"));
    problem->stated =
        (struct limits){seconds > 0 && seconds <= MOST_SECONDS ? seconds : 0,
                        megabytes > 0 && megabytes <= MOST_MEGABYTES ? (size_t)megabytes : 0};
    const enum exit_status status = saved ? EXIT_DONE : EXIT_USAGE;
    json_decref(saved);
    return status;
}

static struct text text_at(const json_t *test, const char *key) {
    const char *text = json_string_value(json_object_get(test, key));
    return text_of(text ? text : "");
}

/* cph saves a box that was left empty as an empty text, which is no answer. */
enum exit_status suite_of_companion_file(const struct problem *problem, const char *file,
                                         struct suite *suite) {
    json_t *saved = load(file);
    const json_t *tests = json_object_get(saved, "tests");
    enum exit_status status = saved ? EXIT_DONE : EXIT_USAGE;
    for (size_t i = 0; i < json_array_size(tests) && status == EXIT_DONE; i++) {
        const json_t *test = json_array_get(tests, i);
        const struct text answer = text_at(test, "output");
        const bool has_answer = without_final_blanks(answer).length != 0;
        const struct file input = {must_format(&suite->arena, "%s#%zu", file, i + 1),
                                   .text = text_at(test, "input")};
        status = add_saved_case(
            problem, &input, has_answer ? &(struct file){input.name, .text = answer} : NULL, suite);
    }
    json_decref(saved);
    return status;
}
