#include "tooling/as_problem.h"

#include "memory/must.h"
#include "tooling/inputs.h"

static const struct core *core_of(const void *self) {
    return ((const struct tooling *)self)->core;
}

static puri_status validate(const void *self, struct text input, puri_error *error) {
    return core_validate(core_of(self), input, error);
}

static void solve(const void *self, struct text input, struct writer *out) {
    out->length = 0;
    must_succeed(core_solve(core_of(self), input, out, NULL));
}

static puri_status respell(const void *self, struct text input, struct writer *out,
                           puri_error *error) {
    return respell_input(self, input, out, error);
}

static puri_status check(const void *self, struct text input, struct text output,
                         puri_error *objection) {
    puri_status status = core_check(core_of(self), input, output, objection);
    if (status == PURI_NO_MEMORY) {
        exit_without_memory();
    }
    return status;
}

static enum candidate example(const void *self, uint64_t number, struct writer *out) {
    struct text stored = example_input(self, number);
    if (!stored.bytes) {
        return CANDIDATE_NONE_LEFT;
    }
    must_succeed(respell_input(self, stored, out, NULL));
    return CANDIDATE_READY;
}

static struct text shown_example(const void *self, uint64_t number) {
    return example_input(self, number);
}

static enum candidate enumerate(const void *self, uint64_t index, struct writer *out) {
    return enumerated_input(self, index, out);
}

static puri_status generate(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error) {
    return make_input(self, shape, seed, size, out, error);
}

static void *instance_of(const void *self, struct text input, struct arena *arena) {
    void *instance = NULL;
    must_succeed(core_read(core_of(self), input, REACH_CONTEST, arena, &instance, NULL));
    return instance;
}

static enum candidate simpler(const void *self, struct text input, size_t step,
                              struct writer *out) {
    return simpler_input(self, input, step, out);
}

static const struct mistakes *mistakes_of(const void *self) {
    return ((const struct tooling *)self)->mistakes;
}

static bool answer_as(const void *self, const struct model *model, struct text input,
                      struct writer *out) {
    struct arena arena = {0};
    out->length = 0;
    bool can_tell =
        mistakes_of(self)->answer(model->made, instance_of(self, input, &arena), &arena, out);
    arena_release(&arena);
    return can_tell;
}

static void summarize(const void *self, struct text input, struct text output, struct writer *out) {
    struct arena arena = {0};
    out->length = 0;
    if (mistakes_of(self)->summarize) {
        mistakes_of(self)->summarize(instance_of(self, input, &arena), output, &arena, out);
    } else {
        write_bytes(out, output.bytes, output.length);
    }
    arena_release(&arena);
}

static void keep_cases(const void *self, struct text input, size_t first, size_t most,
                       struct writer *out) {
    struct arena arena = {0};
    void *instance = instance_of(self, input, &arena);
    mistakes_of(self)->keep_cases(instance, first, most);
    out->length = 0;
    ((const struct tooling *)self)->print(instance, out);
    arena_release(&arena);
}

static bool has_trait(const void *self, const struct trait *trait, struct text input) {
    struct arena arena = {0};
    bool holds = trait->holds(instance_of(self, input, &arena));
    arena_release(&arena);
    return holds;
}

struct problem problem_of(const struct tooling *tooling) {
    const struct limits limits = {tooling->milliseconds / 1e3, tooling->megabytes};
    return (struct problem){.name = tooling->core->slug,
                            .words = tooling->core->slug,
                            .title = tooling->title,
                            .source = tooling->source,
                            .number = tooling->core->number,
                            .limits = limits,
                            .stated = limits,
                            .own_limits = tooling->own_limits,
                            .is_function = tooling->is_function,
                            .harness = tooling->is_function ? tooling->core->slug : NULL,
                            .wants_main_class = strncmp(tooling->source, "BOJ", strlen("BOJ")) == 0,
                            .takes_one_file = true,
                            .is_ascii = true,
                            .core = tooling->core,
                            .exported_core = tooling->exported_core,
                            .picture = tooling->picture,
                            .print_arguments = tooling->print_arguments,
                            .bounds = tooling->bounds,
                            .enough_exponent = tooling->enough_exponent,
                            .self = tooling,
                            .size = tooling->size,
                            .shapes = tooling->shapes,
                            .suite = suite_of(tooling),
                            .enumerates_all = tooling->enumerates_all,
                            .output_allowance = tooling->output_allowance,
                            .validate = validate,
                            .solve = solve,
                            .respell = respell,
                            .check = tooling->core->check ? check : NULL,
                            .example = example,
                            .shown_example = shown_example,
                            .enumerate = enumerate,
                            .generate = generate,
                            .simpler = simpler,
                            .mistakes = tooling->mistakes,
                            .answer_as = answer_as,
                            .summarize = summarize,
                            .keep_cases = keep_cases,
                            .has_trait = has_trait};
}

const struct problem *kept_problem(const struct tooling *tooling) {
    static struct kept {
        struct problem problem;
        struct kept *next;
    } * all;
    struct kept *kept = all;
    while (kept && kept->problem.self != tooling) {
        kept = kept->next;
    }
    if (!kept && tooling) {
        kept = must_malloc(sizeof *kept);
        *kept = (struct kept){problem_of(tooling), all};
        all = kept;
    }
    return kept ? &kept->problem : NULL;
}
