#include "report/failing_case.h"

#include "base/compare.h"
#include "base/core.h"
#include "judge/arguments.h"
#include "memory/must.h"
#include "text/language.h"
#include "tooling/picture_hooks.h"

/* The comparison the other way round finds the same difference in the expected output. */
struct place place_in_expected(const struct trial *trial) {
    puri_error error = trial->verdict == VERDICT_PE ? trial->objection : (puri_error){0};
    if (trial->verdict == VERDICT_WA) {
        compare_words(must_text(&trial->output), must_text(&trial->expected), &error);
    }
    return (struct place){error.line, error.column};
}

puri_error worded_for_output(puri_error objection) {
    if (objection.format && strcmp(objection.format, "expected %s, found %s") == 0) {
        objection.format = N_("expected %1$s, found %2$s");
    }
    return objection;
}

const char *refusal_reason(const struct program *program) {
    return program->function ? N_("It does not compile together with a caller of its function.")
                             : N_("It does not compile.");
}

struct text as_arguments(const struct problem *problem, struct text input, struct arena *arena) {
    struct writer out = {0};
    write_arguments(problem, input, &out);
    return must_keep(arena, &out);
}

/* Where an input holds many cases, each has one line of the answer. */
puri_status draw_case(const struct problem *problem, struct text input, const struct trial *failure,
                      struct drawing *drawing, puri_error *error) {
    struct scene *scene = &drawing->scene;
    void *instance = NULL;
    const puri_status status =
        core_read(problem->core, input, REACH_DRAWING, &scene->arena, &instance, error);
    if (status != PURI_OK) {
        return status;
    }
    drawing->count = picture_count(problem->picture, instance);
    if (failure && failure->verdict == VERDICT_WA && problem->picture->replay) {
        struct reader output =
            reader_open(must_text(&failure->output), REACH_SOLVING, &scene->arena);
        problem->picture->replay(instance, &output, scene, NULL);
        return PURI_OK;
    }
    const size_t line = failure ? place_in_expected(failure).line : drawing->index + 1;
    drawing->index = line >= 1 && line <= drawing->count ? line - 1 : 0;
    problem->picture->draw(instance, drawing->index, scene);
    return PURI_OK;
}
