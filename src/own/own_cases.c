#include "own/own_cases.h"

#include "base/titles.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/terminal.h"
#include "own/case_files.h"
#include "own/own_problem.h"
#include "text/language.h"
#include "tooling/as_problem.h"

#include <ctype.h>

/* Moves an error from its place in the respelt input to the same letter of the user's file. Where
 * the letters differ, as in JSON, it is left without a place. */
static void place_in_saved(puri_error *error, struct text respelt, struct text saved) {
    const char *wanted = respelt.bytes;
    for (size_t line = 1; line < error->line; line++) {
        wanted = (const char *)rawmemchr(wanted, '\n') + 1;
    }
    wanted += error->column - 1;
    struct reader ours = reader_open(respelt, REACH_SOLVING, NULL);
    struct reader theirs = reader_open_input(saved, REACH_SOLVING, NULL);
    error->line = 0;
    error->column = 0;
    for (; !reader_is_exhausted(&ours) && !reader_is_exhausted(&theirs) &&
           as_capital(*ours.at) == as_capital(*theirs.at);
         ours.at++, theirs.at++) {
        if (ours.at >= wanted) {
            reader_place_error(&theirs, theirs.at);
            error->line = theirs.error.line;
            error->column = theirs.error.column;
            return;
        }
    }
}

static enum exit_status add_input(const struct tooling *problem, const struct file *file,
                                  struct suite *suite) {
    struct writer respelt = {0};
    puri_error error;
    enum exit_status status = EXIT_DONE;
    const struct problem as_text = problem_of(problem);
    if (as_text.respell(as_text.self, file->text, &respelt, &error) == PURI_OK) {
        const char *name = must_format(&suite->arena, "%s", file->name);
        suite_add(suite, (struct test_case){.name = name, .input = must_text(&respelt)});
    } else {
        if (!problem->own && respelt.length != 0 && error.line != 0) {
            place_in_saved(&error, must_text(&respelt), file->text);
        }
        status = report_failure(file->name, &error);
    }
    writer_release(&respelt);
    return status;
}

static enum exit_status load_input(const struct tooling *problem, const char *path,
                                   struct suite *suite) {
    struct file file;
    enum exit_status status = file_load_text(path, &file);
    if (status == EXIT_DONE) {
        status = add_input(problem, &file, suite);
    }
    file_close(&file);
    return status;
}

static enum exit_status audit_answer(const struct core *core, struct text input, const char *path) {
    struct file file;
    puri_error error;
    enum exit_status status = file_load_output(path, &file);
    if (status == EXIT_DONE && core_check(core, input, file.text, &error) != PURI_OK) {
        if (error.status == PURI_NO_MEMORY) {
            exit_without_memory();
        }
        complain(tr("the answer file %s is wrong, so programs are held to puri's own answer:"),
                 path);
        print_file_error(stderr, path, &error);
    }
    file_close(&file);
    return status;
}

static enum exit_status load_answer(const char *path, struct test_case *test, struct arena *arena) {
    struct file file;
    enum exit_status status = file_load_output(path, &file);
    struct text answer = file.text;
    /* What is left of a title would be taken for blanks that an output must have too. */
    while (file.had_title && answer.length != 0 && isspace((unsigned char)answer.bytes[0])) {
        answer = (struct text){answer.bytes + 1, answer.length - 1};
    }
    test->answer = (struct text){must_copy(arena, answer.bytes, answer.length, 1), answer.length};
    file_close(&file);
    return status;
}

static enum exit_status load_case(const struct tooling *problem, struct case_file files,
                                  struct suite *suite) {
    enum exit_status status = load_input(problem, files.input, suite);
    if (status != EXIT_DONE) {
        return status;
    }
    struct test_case *test = &suite->cases[suite->count - 1];
    if (files.answer) {
        return problem->own ? load_answer(files.answer, test, &suite->arena)
                            : audit_answer(problem->core, test->input, files.answer);
    }
    /* `puri new` saves a sample with no answer, which is then run as generated inputs are. */
    const struct own_settings *own = problem->own ? &problem->own->settings : NULL;
    if (own && !own->programs[ACTOR_REFERENCE] && !(own->format && is_sample(own, test->name))) {
        complain(tr("%s has no answer file; add one, or give a --reference"), test->name);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

enum exit_status suite_of_file(const struct tooling *problem, const char *path,
                               struct suite *suite) {
    return load_case(problem, (struct case_file){.input = path}, suite);
}

enum exit_status suite_of_folder(const struct tooling *problem, const char *folder,
                                 struct suite *suite) {
    struct arena arena = {0};
    struct case_file *files = NULL;
    size_t count = 0;
    enum exit_status worst = find_case_files(folder, &arena, &files, &count);
    for (size_t i = 0; i < count; i++) {
        enum exit_status status = load_case(problem, files[i], suite);
        worst = status > worst ? status : worst;
    }
    arena_release(&arena);
    return worst;
}

enum exit_status suite_of_problem(const struct tooling *problem, const struct problem *as_text,
                                  struct suite *suite) {
    const struct own_settings *own = problem->own ? &problem->own->settings : NULL;
    enum exit_status status =
        own && own->samples ? suite_of_folder(problem, own->samples, suite) : EXIT_DONE;
    if (status == EXIT_DONE && own && own->tests) {
        status = suite_of_folder(problem, own->tests, suite);
    }
    puri_error error;
    if (status == EXIT_DONE && suite_make(as_text, suite, &error) != PURI_OK) {
        return report_generator_fault(&error);
    }
    if (status == EXIT_DONE && suite->count == 0) {
        complain("%s", tr("there is nothing to run: give --format, --generator or --tests"));
        return EXIT_USAGE;
    }
    return status;
}
