#include "problem/fitted_draft.h"

#include "base/sizes.h"
#include "format/draft/patterns.h"
#include "language/pattern.h"
#include "problem/assembly/assemble.h"
#include "problem/questions.h"
#include "problem/saved_tests.h"

enum { GENERATED_SAMPLES = 16, SAMPLE_BYTES = 30000, TRIED_INPUTS = 16 };

struct fitter {
    struct run_setup *setup;
    enum exit_status status;
    bool is_unbuilt;
    struct suite samples;
    struct sketch *sketch;
    struct arena arena;
};

/* A helper that does not build is reported by the judging that follows. */
static struct trial ask(struct fitter *fitter, const char *shape, struct text input) {
    struct trial result = {0};
    if (fitter->status == EXIT_DONE && !fitter->is_unbuilt) {
        fitter->status = consult(
            fitter->setup, (struct test_case){.origin.shape = shape, .input = input}, &result);
        fitter->is_unbuilt = result.doubt == DOUBT_NOT_BUILT;
    }
    return result;
}

/* What the validator says against an input; NULL if it is legal. */
static const char *objection_to(struct fitter *fitter, struct text input) {
    SCOPED(trial) result = ask(fitter, "drafted", input);
    return result.verdict != VERDICT_AC ? must_string(&fitter->arena, must_text(&result.errors))
                                        : NULL;
}

static void gather_samples(struct fitter *fitter) {
    const struct problem *problem = fitter->setup->problem;
    fitter->status = suite_of_folder(problem, problem->tests, &fitter->samples);
    const size_t generators = count_generators(problem);
    SCOPED(writer) seed = {0};
    for (size_t i = 0; generators != 0 && i < GENERATED_SAMPLES; i++) {
        const struct shape *shape = &problem->shapes[i % generators];
        SCOPED(trial) made = {0};
        if (!problem->helpers[ACTOR_GENERATOR + i % generators].is_single) {
            problem->generate(problem->self, shape, i + 1, 1, &seed, NULL);
            made = ask(fitter, shape->name, must_text(&seed));
        }
        if (made.verdict == VERDICT_AC && made.input.length != 0) {
            suite_add(&fitter->samples, (struct test_case){.input = must_text(&made.input)});
        }
    }
}

static int compare_lengths(const void *one, const void *other) {
    const size_t first = ((const struct test_case *)one)->input.length;
    const size_t second = ((const struct test_case *)other)->input.length;
    return (first > second) - (first < second);
}

/* Of the shortest samples. The longest of those comes first, to be the one that is probed. */
static struct sketch *sketch_samples(struct fitter *fitter, bool has_cases) {
    struct suite *samples = &fitter->samples;
    struct text *texts = must_take(&fitter->arena, samples->count + 1, sizeof *texts);
    struct text *end = texts + samples->count;
    size_t count = 0;
    qsort(samples->cases, samples->count, sizeof *samples->cases, compare_lengths);
    for (size_t bytes = 0;
         count < samples->count && (bytes += samples->cases[count].input.length) <= SAMPLE_BYTES;
         count++) {
        *(end - count - 1) = samples->cases[count].input;
    }
    return sketch_of_samples(end - count, count, &(struct hints){.has_cases = has_cases},
                             &fitter->arena, &(puri_error){0});
}

/* What the validator says of a sample whose first word for the field is replaced. */
static const char *objection_with(struct fitter *fitter, const struct field *field,
                                  const char *instead) {
    const struct text word = field->first.text;
    const struct text sample = field->first_sample;
    const char *after = word.bytes + word.length;
    const char *said = objection_to(
        fitter, text_of(must_format(&fitter->arena, "%.*s%s%.*s", (int)(word.bytes - sample.bytes),
                                    sample.bytes, instead,
                                    (int)(sample.bytes + sample.length - after), after)));
    return said ? said : "";
}

static bool try_rule(struct fitter *fitter, const struct field *field, enum rule_kind kind,
                     struct text text) {
    return sketch_try(fitter->sketch,
                      (struct sketch_rule){field, kind, .text = must_string(&fitter->arena, text)});
}

/* A bound that is the value of an earlier item, or one less, most likely depends on that. */
static void add_bound(struct fitter *fitter, const struct field *field, enum rule_kind kind,
                      struct text said) {
    const struct sample_word bound = sample_word(said);
    for (int less = 0; less <= 1 && is_whole(&bound) && bound.value > 1; less++) {
        for (const struct field *other = fitter->sketch->fields; other != field; other++) {
            if (is_whole(&other->first) && other->first.value - less == bound.value &&
                try_rule(fitter, field, kind,
                         text_of(must_format(&fitter->arena, less ? "%s-1" : "%s", other->name)))) {
                return;
            }
        }
    }
    try_rule(fitter, field, kind, said);
}

/* testlib's messages name the range or the pattern that a value breaks. */
static void ask_for_bounds(struct fitter *fitter, const struct field *field) {
    static const char *const FAR_VALUES[] = {"-2147483647", "-9223372036854775807"};
    for (size_t i = 0; i < COUNT_OF(FAR_VALUES) && field->decimals == 0; i++) {
        const char *said = objection_with(fitter, field, FAR_VALUES[i]);
        const struct match letters =
            first_match("pattern \"(\\[[^]^\\]+\\]|[A-Za-z|]+)([+*]|\\{[0-9,]+\\})?\"", said);
        const struct match bounds =
            first_match(letters.start ? "\\]\\{([0-9]+),([0-9]+)\\}\""
                                      : "the range \\[([-0-9*^]+), ([-0-9*^]+)\\]",
                        said);
        if (letters.start) {
            try_rule(fitter, field, RULE_VALUES, letters.first);
        }
        if (bounds.start && strstr(said, FAR_VALUES[i])) {
            add_bound(fitter, field, RULE_HIGH, bounds.last);
            add_bound(fitter, field, RULE_LOW, bounds.first);
            return;
        }
    }
}

static struct format *open_sketch(const struct sketch *sketch, bool may_break_patterns) {
    SCOPED(writer) text = {0};
    write_sketch(sketch, may_break_patterns, &text);
    return format_open(must_text(&text), &(puri_error){0});
}

/* Of a few small inputs that the sketch gives. */
static size_t count_legal(struct fitter *fitter) {
    struct format *format = open_sketch(fitter->sketch, false);
    const struct problem drafted = format ? problem_of_format(format) : (struct problem){0};
    const size_t shapes = format && drafted.suite->size == 1 ? count_shapes(drafted.shapes) : 0;
    SCOPED(writer) input = {0};
    size_t legal = 0;
    for (size_t i = 0; i < TRIED_INPUTS && shapes != 0; i++) {
        legal += drafted.generate(format, &drafted.shapes[i % shapes], i, 2 + i / 2, &input,
                                  NULL) == PURI_OK &&
                 !objection_to(fitter, must_text(&input));
    }
    format_close(format);
    return legal;
}

/* What all the samples have in common stays only if the validator refuses many more inputs without
 * it. Returns how many are legal. */
static size_t fit_patterns(struct fitter *fitter) {
    struct sketch *sketch = fitter->sketch;
    guess_graphs(sketch);
    add_patterns(sketch);
    size_t legal = count_legal(fitter);
    for (size_t i = sketch->rule_count; i-- != 0;) {
        struct sketch_rule *place = &sketch->rules[i];
        const struct sketch_rule rule = *place;
        if (rule.ground != GROUND_STATED && rule.kind != RULE_GRAPH) {
            const size_t later = --sketch->rule_count - i;
            memmove(place, place + 1, later * sizeof rule);
            const size_t without = count_legal(fitter);
            if (4 * without < 3 * legal) {
                memmove(place + 1, place, later * sizeof rule);
                *place = rule;
                sketch->rule_count++;
            }
            legal = larger(legal, without);
        }
    }
    return legal;
}

/* A generator may always make one case, so that their count passes for any other number. */
static struct format *best_draft(struct fitter *fitter) {
    struct format *best = NULL;
    size_t most_legal = 0;
    for (int has_cases = 0; has_cases <= 1 && most_legal < TRIED_INPUTS / 2; has_cases++) {
        struct sketch *sketch = fitter->sketch = sketch_samples(fitter, has_cases);
        for (size_t i = 0; sketch && i < sketch->field_count; i++) {
            ask_for_bounds(fitter, &sketch->fields[i]);
        }
        const size_t legal = sketch ? fit_patterns(fitter) : 0;
        if (legal > most_legal) {
            format_close(best);
            best = open_sketch(sketch, true);
            most_legal = legal;
        }
    }
    return best;
}

enum exit_status fit_draft(struct run_setup *setup, struct fitted_problem *fitted) {
    const struct problem *problem = setup->problem;
    if (!problem->drafts_inputs || problem->format || !problem->helpers[ACTOR_VALIDATOR].path ||
        !problem->helpers[ACTOR_REFERENCE].path) {
        return EXIT_DONE;
    }
    struct problem asked = *problem;
    asked.helpers[ACTOR_REFERENCE].path = asked.helpers[ACTOR_CHECKER].path = NULL;
    setup->problem = &asked;
    struct fitter fitter = {.setup = setup};
    gather_samples(&fitter);
    fitted->format = best_draft(&fitter);
    fitted->problem = *problem;
    if (fitted->format) {
        adopt_draft(&fitted->problem, fitted->format, &fitted->arena);
    }
    setup->problem = &fitted->problem;
    suite_release(&fitter.samples);
    arena_release(&fitter.arena);
    return fitter.status;
}

void fitted_problem_release(struct fitted_problem *fitted) {
    format_close(fitted->format);
    arena_release(&fitted->arena);
    *fitted = (struct fitted_problem){0};
}
