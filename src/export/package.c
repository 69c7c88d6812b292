#include "export/package.h"

#include "export/copied_files.h"
#include "export/package_programs.h"
#include "export/settings.h"
#include "export/statement.h"
#include "memory/string_list.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/test_groups.h"
#include "text/language.h"
#include "text/saved_text.h"

static enum exit_status solve_suite(const struct problem *problem, struct test_data *data) {
    struct suite *suite = &data->suite;
    puri_error error;
    if (suite_make(problem, suite, &error) != PURI_OK) {
        return report_generator_fault(&error);
    }
    SCOPED(writer) answer = {0};
    for (struct test_case *test = suite->cases; test < suite->cases + suite->count; test++) {
        problem->solve(problem->self, test->input, &answer);
        test->answer = must_copy_text(&suite->arena, must_text(&answer));
        data->sample_count += is_example(&test->origin);
    }
    return EXIT_DONE;
}

/* Judges run cases in the order of their names, so the number keeps them from small to large. */
static bool add_case(struct staging *staging, const struct problem *problem,
                     const struct test_data *data, size_t index) {
    struct arena *arena = &staging->arena;
    const struct test_case *test = &data->suite.cases[index];
    const char *name = test->name;
    if (!test->origin.shape) {
        if (!may_be_exported(problem, name)) {
            return false;
        }
        name = basename(name);
        name = allowed_name(must_format(arena, "%.*s", (int)strcspn(name, "."), name), arena);
    }
    const char *group = index < data->sample_count ? "sample" : "secret";
    const char *stem = must_format(arena, "data/%s/%04zu-%s", group, index + 1, name);
    staging_add(staging, must_format(arena, "%s.in", stem), test->input);
    staging_add(staging, must_format(arena, "%s.ans", stem), test->answer);
    /* A package carries its description, but no generator with which to make a case again. */
    const char *command =
        origin_command(problem->format_path ? "." : problem->words, &test->origin, arena);
    if (command && !problem->helpers[ACTOR_GENERATOR].path) {
        staging_add(staging, must_format(arena, "%s.desc", stem),
                    text_of(must_format(arena, "%s\n", command)));
    }
    return true;
}

static enum exit_status write_package(const struct problem *problem, const struct test_data *data,
                                      struct text description, const char *folder,
                                      bool *has_plain_statement) {
    struct staging staging;
    enum exit_status status = staging_open(&staging, folder);
    if (status != EXIT_DONE) {
        return status;
    }
    if (description.bytes) {
        staging_add(&staging, "input.format", description);
        add_description_validator(&staging, description);
    }
    if (problem->core) {
        add_core_programs(&staging, problem);
    }
    struct own_statements found = {0};
    bool is_complete = add_settings(&staging, problem, &data->suite) &&
                       add_own_programs(&staging, problem, data->exits_with_0) &&
                       add_own_statements(&staging, problem, &found);
    if (!found.has_latex) {
        add_statements(
            &staging,
            &(struct statement){problem, description, data->suite.cases, data->sample_count},
            !found.has_page);
        *has_plain_statement = description.bytes && !found.has_page;
    }
    for (size_t i = 0; i < data->suite.count && is_complete; i++) {
        is_complete = add_case(&staging, problem, data, i);
    }
    status = staging_close(&staging, is_complete);
    return is_complete ? status : EXIT_USAGE;
}

static bool can_be_exported(const struct problem *problem) {
    if (!problem->core && !problem->format_path) {
        complain("%s",
                 tr("an export needs a description: write an input.format, or give --format"));
    } else if (!problem->solve && !problem->helpers[ACTOR_REFERENCE].path) {
        complain("%s", tr("an export needs a right program: put one in submissions/accepted, or "
                          "give --reference"));
    } else if (problem->has_unrun_validator) {
        complain("%s", tr("no input is made, since not every validator can be run; --validator "
                          "replaces them"));
    } else if (has_varied_flags(problem)) {
        complain("%s", tr("an export has one set of flags, and this package gives different ones "
                          "to its groups or its validators"));
    } else {
        return !problem->format_path || may_be_exported(problem, problem->format_path);
    }
    return false;
}

enum exit_status export_package(const struct problem *problem, const char *folder,
                                struct test_data *data, bool *has_plain_statement) {
    SCOPED(file) description = {0};
    enum exit_status status = can_be_exported(problem) ? staging_check(folder) : EXIT_USAGE;
    if (status == EXIT_DONE && problem->format_path) {
        status = file_load(problem->format_path, &description);
        description.text = without_byte_order(description.text, &description.arena);
    }
    if (status == EXIT_DONE) {
        status = problem->solve ? solve_suite(problem, data) : make_test_data(problem, data);
    }
    if (status == EXIT_DONE) {
        status = write_package(problem, data, description.text, folder, has_plain_statement);
    }
    return status;
}
