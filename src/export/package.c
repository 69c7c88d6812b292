#include "export/package.h"

#include "export/package_programs.h"
#include "export/statement.h"
#include "judge/suite.h"
#include "memory/must.h"
#include "os/files.h"
#include "own/problem_folder.h"
#include "tooling/as_problem.h"

/* Made from the slug, so that a judge knows a later export for the same problem. Version 8 is the
 * kind of UUID whose bits its maker defines. */
static const char *uuid_of(const char *slug, struct arena *arena) {
    struct random random = random_named(0, must_format(arena, "puri/%s", slug));
    unsigned long long high = random_next(&random);
    unsigned long long low = random_next(&random);
    return must_format(arena, "%08llx-%04llx-8%03llx-8%03llx-%012llx", high >> 32,
                       high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

/* problemtools refuses a format version or a time limit here; DOMjudge has a file of its own. */
static void add_settings(struct draft *draft, const struct tooling *problem) {
    struct arena *arena = &draft->arena;
    const char *validation =
        problem->core->check ? "validation: custom" : "validator_flags: case_sensitive";
    const char *output_limit =
        problem->output_allowance != 0
            ? must_format(arena, "  output: %zu\n", problem->output_allowance >> 20)
            : "";
    draft_add(
        draft, "problem.yaml",
        text_of(must_format(arena,
                            "name: \"%s\"\nuuid: %s\nsource: \"%s" RESTATED_MARK "\"\n"
                            "%s\n"
                            "limits:\n  memory: %u\n%s",
                            problem->title, uuid_of(problem->core->slug, arena), problem->source,
                            validation, problem->megabytes + JVM_MEGABYTES, output_limit)));
    draft_add(draft, "domjudge-problem.ini",
              text_of(must_format(arena, "timelimit = %g\n", problem->milliseconds / 1000.0)));
}

/* Judges run cases in the order of their names, so the number keeps them from small to large. */
static void add_case(struct draft *draft, const struct tooling *problem, size_t number,
                     const struct test_case *test, struct text answer) {
    struct arena *arena = &draft->arena;
    const char *stem =
        must_format(arena, "data/%s/%04zu-%s", is_example(&test->origin) ? "sample" : "secret",
                    number, test->name);
    draft_add(draft, must_format(arena, "%s.in", stem), test->input);
    draft_add(draft, must_format(arena, "%s.ans", stem), answer);
    draft_add(draft, must_format(arena, "%s.desc", stem),
              text_of(must_format(arena, "%s\n",
                                  origin_command(problem->core->slug, &test->origin, arena))));
}

static void add_data_and_statements(struct draft *draft, const struct tooling *problem,
                                    const struct suite *suite) {
    struct sample *samples = must_take(&draft->arena, suite->count, sizeof *samples);
    size_t sample_count = 0;
    struct writer out = {0};
    for (size_t i = 0; i < suite->count && draft->failure == 0; i++) {
        const struct test_case *test = &suite->cases[i];
        out.length = 0;
        must_succeed(core_solve(problem->core, test->input, &out, NULL));
        struct text answer = writer_text(&out);
        add_case(draft, problem, i + 1, test, answer);
        if (is_example(&test->origin)) {
            answer.bytes = must_copy(&draft->arena, answer.bytes, answer.length, 1);
            samples[sample_count++] = (struct sample){test->input, answer};
        }
    }
    writer_release(&out);
    add_statements(draft, problem, samples, sample_count);
}

enum exit_status export_package(const struct tooling *problem, const char *folder,
                                size_t *case_count) {
    struct draft draft;
    enum exit_status status = draft_open(&draft, folder);
    if (status != EXIT_DONE) {
        return status;
    }
    struct suite suite = {0};
    struct problem as_text = problem_of(problem);
    puri_error error;
    bool has_suite = suite_make(&as_text, &suite, &error) == PURI_OK;
    if (!has_suite) {
        report_generator_fault(&error);
    } else {
        add_settings(&draft, problem);
        add_programs(&draft, problem);
        add_data_and_statements(&draft, problem, &suite);
        *case_count = suite.count;
    }
    suite_release(&suite);
    return draft_close(&draft, has_suite);
}
