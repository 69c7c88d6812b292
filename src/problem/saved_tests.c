#include "problem/saved_tests.h"

#include "base/core.h"
#include "base/titles.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/assembly/undescribed_inputs.h"
#include "problem/case_files.h"
#include "problem/curated_folder.h"
#include "problem/test_groups.h"
#include "text/language.h"
#include "text/paths.h"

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

/* It may be a slip of pasting, or an empty string. */
static void note_empty_first_line(const char *path, struct text text) {
    if (text.length > 1 && text.bytes[0] == '\n') {
        complain(tr("%s opens with an empty line, which is kept"), path);
    }
}

static bool is_same_but_for_blanks(struct text one, struct text other) {
    struct reader first = reader_open(one, REACH_SOLVING, NULL);
    struct reader second = reader_open(other, REACH_SOLVING, NULL);
    while (!reader_is_exhausted(&first) && !reader_is_exhausted(&second)) {
        if (*first.at++ != *second.at++) {
            return false;
        }
    }
    return reader_is_exhausted(&first) && reader_is_exhausted(&second);
}

/* An answer file may rest on how its input spells a number, as in 0012. */
static void keep_spelling(struct text saved, struct writer *respelt) {
    SCOPED(writer) mended = {0};
    mend_pasted(NULL, saved, &mended, NULL);
    if (!is_same_but_for_blanks(must_text(&mended), must_text(respelt))) {
        mend_pasted(NULL, saved, respelt, NULL);
    }
}

static enum exit_status add_input(const struct problem *problem, const struct file *file,
                                  bool has_answer, struct suite *suite) {
    SCOPED(writer) respelt = {0};
    puri_error error;
    enum exit_status status = EXIT_DONE;
    if (problem->respell(problem->self, file->text, &respelt, &error) == PURI_OK) {
        const char *name = must_format(&suite->arena, "%s", file->name);
        if (!problem->solve && problem->format && has_answer) {
            keep_spelling(file->text, &respelt);
        } else if (!problem->solve && !problem->format && !problem->is_verbatim) {
            note_empty_first_line(name, must_text(&respelt));
        }
        const struct test_group *group = group_of(problem, name);
        suite_add(suite, (struct test_case){.name = name,
                                            .input = must_text(&respelt),
                                            .comparison = group ? &group->comparison : NULL});
    } else {
        if (problem->core && respelt.length != 0 && error.line != 0) {
            place_in_saved(&error, must_text(&respelt), file->text);
        }
        status = report_failure(file->name, &error);
    }
    return status;
}

static void audit_answer(const struct core *core, struct text input, const struct file *file) {
    puri_error error;
    if (core_check(core, input, file->text, &error) != PURI_OK) {
        if (error.status == PURI_NO_MEMORY) {
            exit_without_memory();
        }
        complain(tr("the answer file %s is wrong, so programs are held to puri's own answer:"),
                 file->name);
        print_file_error(stderr, file->name, &error);
    }
}

/* A package's answer is taken byte for byte. */
static void add_answer(const struct problem *problem, const struct file *file,
                       struct test_case *test, struct arena *arena) {
    SCOPED(writer) mended = {0};
    struct text answer = file->text;
    if (!problem->is_verbatim) {
        mend_pasted(NULL, answer, &mended, NULL);
        answer = must_text(&mended);
        note_empty_first_line(file->name, answer);
    }
    test->answer = (struct text){must_copy(arena, answer.bytes, answer.length, 1), answer.length};
}

enum exit_status add_saved_case(const struct problem *problem, const struct file *input,
                                const struct file *answer, struct suite *suite) {
    const enum exit_status status = add_input(problem, input, answer != NULL, suite);
    if (status != EXIT_DONE) {
        return status;
    }
    struct test_case *test = &suite->cases[suite->count - 1];
    /* `puri new` saves a sample with no answer, which is then run as generated inputs are. */
    const bool needs_answer = !problem->solve && !problem->helpers[ACTOR_REFERENCE].path &&
                              !problem->has_accepted_reference &&
                              !(problem->format && is_sample(problem, test->name));
    if (answer && problem->core) {
        audit_answer(problem->core, test->input, answer);
    } else if (answer) {
        add_answer(problem, answer, test, &suite->arena);
    } else if (needs_answer) {
        complain(tr("%s has no answer file; add one, or give a --reference"), test->name);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

static enum exit_status load_case(const struct problem *problem, struct case_file files,
                                  struct suite *suite) {
    SCOPED(file) input;
    SCOPED(file) answer = {0};
    enum exit_status status = file_load_text(files.input, &input);
    if (status == EXIT_DONE && files.answer) {
        status = (problem->core ? file_load_output : file_load_text)(files.answer, &answer);
    }
    if (status == EXIT_DONE) {
        status = add_saved_case(problem, &input, files.answer ? &answer : NULL, suite);
    }
    return status;
}

enum exit_status suite_of_file(const struct problem *problem, const char *path,
                               struct suite *suite) {
    struct case_file files = {.input = path};
    /* Where a reference can answer, an output.txt is more likely the program's own than a test's.
     */
    if (!problem->solve && !find_answer_file(&files, &suite->arena)) {
        return EXIT_USAGE;
    }
    if (problem->helpers[ACTOR_REFERENCE].path && files.answer &&
        strcmp(extension_of(files.answer), ".ans") != 0) {
        files.answer = NULL;
    }
    return load_case(problem, files, suite);
}

enum exit_status suite_of_folder(const struct problem *problem, const char *folder,
                                 struct suite *suite) {
    SCOPED(arena) arena = {0};
    struct case_file *files = NULL;
    size_t count = 0;
    enum exit_status worst = EXIT_DONE;
    if (problem->has_flat_folder && folder == problem->tests) {
        find_curated_cases(folder, &arena, &files, &count);
    } else {
        worst = find_case_files(folder, &arena, &files, &count);
    }
    for (size_t i = 0; i < count; i++) {
        enum exit_status status = load_case(problem, files[i], suite);
        worst = status > worst ? status : worst;
    }
    return worst;
}

enum exit_status suite_of_problem(const struct problem *problem, struct suite *suite) {
    enum exit_status status =
        problem->samples ? suite_of_folder(problem, problem->samples, suite) : EXIT_DONE;
    if (status == EXIT_DONE && problem->tests) {
        status = suite_of_folder(problem, problem->tests, suite);
    }
    if (status == EXIT_DONE && suite->count == 0 && !problem->shapes->name && !problem->enumerate) {
        complain("%s", problem->has_flat_folder
                           ? tr("there is nothing to run: this problem's folder has no generator "
                                "and no test yet")
                           : tr("there is nothing to run: give --format, --generator or --tests"));
        return EXIT_USAGE;
    }
    return status;
}
