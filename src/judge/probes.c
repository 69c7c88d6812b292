#include "judge/probes.h"

#include "base/core.h"
#include "base/sizes.h"
#include "memory/must.h"

#include <stdlib.h>

enum { MOST_ATTEMPTS = 1200, ENUMERATED_EVERY = 6, MOST_CASES = 4 };
/* Shares no factor with MOST_ATTEMPTS, so that its multiples reach every remainder. */
enum { LEAP = 463 };

void *instance_of(const struct problem *problem, struct text input, struct arena *arena) {
    void *instance = NULL;
    must_succeed(core_read(problem->core, input, REACH_CONTEST, arena, &instance, NULL));
    return instance;
}

bool answer_as(const struct problem *problem, const struct model *model, const void *instance,
               struct writer *out) {
    SCOPED(arena) arena = {0};
    out->length = 0;
    return problem->mistakes->answer(model->made, instance, &arena, out);
}

static void print_some_cases(const struct problem *problem, struct text input, size_t most,
                             struct writer *out) {
    SCOPED(arena) arena = {0};
    void *instance = instance_of(problem, input, &arena);
    problem->mistakes->keep_cases(instance, most);
    out->length = 0;
    problem->print(instance, out);
}

static struct text keep_summary(struct probes *probes, const struct probe *probe,
                                struct text output) {
    if (!probes->problem->mistakes->summarize) {
        return must_copy_text(&probes->arena, output);
    }
    SCOPED(arena) scratch = {0};
    struct writer summary = {0};
    probes->problem->mistakes->summarize(probe->instance, output, &scratch, &summary);
    return must_keep(&probes->arena, &summary);
}

struct probe *probes_add(struct probes *probes, struct text input, struct text expected) {
    if ((*hash_table_at(&probes->seen, hash_of(input)))++ != 0) {
        return NULL;
    }
    struct probe *probe = must_take(&probes->arena, 1, sizeof *probe);
    probe->input = must_copy_text(&probes->arena, input);
    probe->instance = instance_of(probes->problem, probe->input, &probes->arena);
    if (!expected.bytes) {
        probes->problem->solve(probes->problem->self, probe->input, &probes->made);
        expected = must_text(&probes->made);
    }
    probe->truth = keep_summary(probes, probe, expected);
    return probe;
}

void probes_hear(struct probes *probes, struct probe *probe, const struct text *output) {
    probe->state = PROBE_CRASHED;
    if (output) {
        probe->output = keep_summary(probes, probe, *output);
        probe->state = same_words(probe->output, probe->truth) ? PROBE_RIGHT : PROBE_WRONG;
    }
}

static enum candidate generate(struct probes *probes) {
    const struct problem *problem = probes->problem;
    const struct shape *shape =
        probes->shape && probes->shape->name ? probes->shape : problem->shapes;
    probes->shape = shape + 1;
    const size_t smallest = shape_smallest(problem->size, shape);
    const size_t largest =
        smaller(shape_largest(problem->size, shape), problem->mistakes->probe_size);
    if (smallest > largest) {
        return CANDIDATE_SKIPPED;
    }
    struct random random = {probes->attempts};
    const size_t size = random_size(&random, smallest, largest);
    if (problem->generate(problem->self, shape, random_next(&random), size, &probes->made, NULL) !=
        PURI_OK) {
        return CANDIDATE_SKIPPED;
    }
    if (problem->mistakes->keep_cases) {
        const struct text whole = must_copy_text(&probes->arena, must_text(&probes->made));
        print_some_cases(problem, whole, MOST_CASES, &probes->made);
    }
    return probes->made.length <= MOST_PROBE_BYTES ? CANDIDATE_READY : CANDIDATE_SKIPPED;
}

/* Where all the inputs can be listed, they are the probes, in a scattered order. */
static bool make(struct probes *probes, uint64_t attempt) {
    const struct problem *problem = probes->problem;
    if (problem->enumerates_all || attempt % ENUMERATED_EVERY == 0) {
        const uint64_t index = problem->enumerates_all ? attempt * LEAP % MOST_ATTEMPTS
                                                       : attempt / ENUMERATED_EVERY - 1;
        return problem->enumerate(problem->self, index, &probes->made) == CANDIDATE_READY;
    }
    return (attempt == 1 ? problem->example(problem->self, 1, &probes->made) : generate(probes)) ==
           CANDIDATE_READY;
}

struct probe *probes_at(struct probes *probes, size_t index) {
    while (index >= probes->count) {
        if (probes->attempts == MOST_ATTEMPTS) {
            return NULL;
        }
        struct probe *probe = make(probes, ++probes->attempts)
                                  ? probes_add(probes, must_text(&probes->made), (struct text){0})
                                  : NULL;
        if (probe) {
            probes->all = must_grow(probes->all, probes->count, sizeof(struct probe *));
            probes->all[probes->count++] = probe;
        }
    }
    return probes->all[index];
}

void probes_release(struct probes *probes) {
    arena_release(&probes->arena);
    free(probes->all);
    hash_table_release(&probes->seen);
    writer_release(&probes->made);
}
