#include "judge/assessment.h"

#include "judge/building.h"
#include "judge/program_jobs.h"

#include <math.h>

struct cursor {
    const struct suite *suite;
    size_t next;
};

size_t affordable_cases(const struct program *program) {
    unsigned most = program->toolchain ? program->toolchain->most_cases : 0;
    return most != 0 ? most : SIZE_MAX;
}

static enum draw draw_from_suite(void *source, struct trial *trial) {
    struct cursor *cursor = source;
    if (cursor->next == cursor->suite->count) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *next = &cursor->suite->cases[cursor->next++];
    trial->origin = next->origin;
    trial->input.length = 0;
    write_bytes(&trial->input, next->input.bytes, next->input.length);
    return DRAW_READY;
}

enum exit_status confirm_failure(struct judging *judging, const struct program *program,
                                 const struct finding *finding) {
    bool never_started = finding->has_failure && finding->failure_number == 0 &&
                         finding->failure.verdict == VERDICT_RE;
    return never_started ? prove_toolchain(judging, program) : EXIT_DONE;
}

enum exit_status assess(struct judging *judging, struct program *program, const struct suite *cases,
                        struct listener listener, struct assessment *assessment) {
    *assessment = (struct assessment){.case_count = cases->count};
    if (program->refusal) {
        assessment->verdict = VERDICT_CE;
        return prove_toolchain(judging, program);
    }
    struct screening screening = {.draw = draw_from_suite,
                                  .source = &(struct cursor){cases, 0},
                                  .last_draw = INFINITY,
                                  .deadline = INFINITY,
                                  .listener = listener};
    struct finding *finding = &assessment->finding;
    if (assign_program(judging, program) != EXIT_DONE ||
        screen_cases(judging, program, &screening, finding) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (finding->has_failure) {
        assessment->verdict = finding->failure.verdict;
        assessment->failed_case = cases->cases[finding->failure_number].name;
    }
    return confirm_failure(judging, program, finding);
}
