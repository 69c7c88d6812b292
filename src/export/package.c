#include "export/package.h"

#include "base/core.h"
#include "export/package_parts.h"
#include "export/package_programs.h"
#include "export/statement.h"
#include "judge/suite.h"
#include "memory/must.h"
#include "os/files.h"
#include "problem/problem_folder.h"

static void add_contest_settings(struct draft *draft, const struct problem *problem) {
    struct arena *arena = &draft->arena;
    const char *validation =
        problem->core->check ? "validation: custom" : "validator_flags: case_sensitive";
    add_settings(draft, problem,
                 must_format(arena, "name: \"%s\"\nuuid: %s\nsource: \"%s" RESTATED_MARK "\"\n%s\n",
                             problem->title, uuid_of(problem->name, arena), problem->source,
                             validation),
                 problem->output_allowance);
}

static void add_data_and_statements(struct draft *draft, const struct problem *problem,
                                    const struct suite *suite) {
    struct sample *samples = must_take(&draft->arena, suite->count, sizeof *samples);
    size_t sample_count = 0;
    struct writer out = {0};
    for (size_t i = 0; i < suite->count && draft->failure == 0; i++) {
        const struct test_case *test = &suite->cases[i];
        out.length = 0;
        must_succeed(core_solve(problem->core, test->input, &out, NULL));
        struct text answer = writer_text(&out);
        add_case(draft, problem->name, i + 1, test, answer, is_example(&test->origin));
        if (is_example(&test->origin)) {
            answer.bytes = must_copy(&draft->arena, answer.bytes, answer.length, 1);
            samples[sample_count++] = (struct sample){test->input, answer};
        }
    }
    writer_release(&out);
    add_statements(draft, problem, samples, sample_count);
}

enum exit_status export_package(const struct problem *problem, const char *folder,
                                size_t *case_count) {
    struct draft draft;
    enum exit_status status = draft_open(&draft, folder);
    if (status != EXIT_DONE) {
        return status;
    }
    struct suite suite = {0};
    puri_error error;
    bool has_suite = suite_make(problem, &suite, &error) == PURI_OK;
    if (!has_suite) {
        report_generator_fault(&error);
    } else {
        add_contest_settings(&draft, problem);
        add_programs(&draft, problem);
        add_data_and_statements(&draft, problem, &suite);
        *case_count = suite.count;
    }
    suite_release(&suite);
    return draft_close(&draft, has_suite);
}
