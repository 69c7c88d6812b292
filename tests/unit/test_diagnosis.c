/* The diagnosis, with a model standing in for the program. */
#include "judge/diagnosis.h"
#include "judge/probes.h"
#include "support/harness.h"

enum { ALL_PROBES = 1000 };

static void copy_output(const void *instance, struct text output, struct arena *arena,
                        struct writer *out) {
    (void)instance;
    (void)arena;
    write_bytes(out, output.bytes, output.length);
}

static bool answer_to_text(const struct problem *problem, const struct model *model,
                           struct text input, struct writer *out) {
    struct arena arena = {0};
    const bool can_tell = answer_as(problem, model, instance_of(problem, input, &arena), out);
    arena_release(&arena);
    return can_tell;
}

static const struct problem *modelled;

/* A model's answer is a summary already, so the truth is made one too. */
static void solve_as_model(const void *self, struct text input, struct writer *out) {
    (void)self;
    answer_to_text(modelled, &(struct model){{0}}, input, out);
}

static struct problem problem_for_models(const struct problem *original) {
    modelled = original;
    struct problem problem = *original;
    if (problem.mistakes->summarize) {
        static struct mistakes mistakes;
        mistakes = *problem.mistakes;
        mistakes.summarize = copy_output;
        problem.mistakes = &mistakes;
        problem.solve = solve_as_model;
    }
    return problem;
}

struct stand_in {
    struct model model;
    /* Changes an answer, or returns false for a crash; optional. */
    bool (*slip)(struct text input, struct writer *answer);
    size_t most_probes; /* as a deadline would leave */
};

static bool answer(const struct problem *problem, const struct stand_in *program, struct text input,
                   struct writer *out) {
    return answer_to_text(problem, &program->model, input, out) &&
           (!program->slip || program->slip(input, out));
}

/* Diagnoses the first wrong answer among the probes. */
static struct findings diagnose(const struct problem *problem, const struct stand_in *program) {
    struct probes probes = {.problem = problem};
    struct writer input = {0};
    struct writer output = {0};
    struct diagnosis *diagnosis = NULL;
    for (size_t i = 0; !diagnosis && probes_at(&probes, i); i++) {
        const struct probe *probe = probes_at(&probes, i);
        if (answer(problem, program, probe->input, &output) &&
            !same_words(must_text(&output), probe->truth)) {
            diagnosis = diagnosis_open(problem, probe->input, probe->truth, must_text(&output));
        }
    }
    size_t asked = 0;
    for (bool goes_on = diagnosis != NULL; goes_on; goes_on = diagnosis_end_round(diagnosis)) {
        for (size_t number = 0; asked < program->most_probes && diagnosis_draw(diagnosis, &input);
             number++, asked++) {
            assert_int_equal(problem->validate(problem->self, must_text(&input), NULL), PURI_OK);
            const bool has_answer = answer(problem, program, must_text(&input), &output);
            const struct text said = must_text(&output);
            diagnosis_hear(diagnosis, number, has_answer ? &said : NULL);
        }
    }
    const struct findings findings =
        diagnosis ? diagnosis_findings(diagnosis) : (struct findings){0};
    diagnosis_close(diagnosis);
    probes_release(&probes);
    writer_release(&input);
    writer_release(&output);
    return findings;
}

static size_t number_of(const struct problem *problem, const char *id) {
    size_t number = 0;
    while (strcmp(problem->mistakes->list[number].id, id) != 0) {
        number++;
    }
    return number;
}

/* Either id may be NULL. */
static struct findings diagnose_with(const char *slug, const char *id, const char *second_id,
                                     struct stand_in program) {
    const struct problem problem = problem_for_models(find_problem(slug));
    const char *ids[] = {id, second_id};
    for (size_t i = 0; i < COUNT_OF(ids) && ids[i]; i++) {
        program.model.made[number_of(&problem, ids[i])] = 1;
    }
    program.most_probes = program.most_probes != 0 ? program.most_probes : ALL_PROBES;
    return diagnose(&problem, &program);
}

/* So no two mistakes are one in effect, and the probes reach each of them often enough. */
TEST(every_model_is_named_as_itself) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->mistakes) {
            continue;
        }
        const struct problem problem = problem_for_models(*each);
        const struct mistake *list = problem.mistakes->list;
        for (size_t i = 0; list[i].id; i++) {
            assert_true(i < MOST_MISTAKES && list[i].ways != 0 &&
                        number_of(&problem, list[i].id) == i);
            for (unsigned way = list[i].ways; way != 0; way /= 5) {
                struct stand_in program = {.most_probes = 30};
                program.model.made[i] = (uint8_t)way;
                const struct findings findings = diagnose(&problem, &program);
                if (findings.mistake != &list[i] || findings.second_mistake) {
                    fail_msg("%s: %s in way %u is named %s", (*each)->core->slug, list[i].id, way,
                             findings.mistake ? findings.mistake->id : "nothing");
                }
            }
        }
    }
}

/* One of two mistakes may hide the other, but nothing else is ever named. */
TEST(two_mistakes_are_never_taken_for_a_third) {
    size_t named = 0;
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->mistakes) {
            continue;
        }
        const struct problem problem = problem_for_models(*each);
        const struct mistake *list = problem.mistakes->list;
        for (size_t last = 1; list[last - 1].id && list[last].id; last += 2) {
            const size_t first = last - 1;
            struct stand_in program = {.most_probes = 42};
            program.model.made[first] = program.model.made[last] = 1;
            const struct findings findings = diagnose(&problem, &program);
            const struct mistake *names[] = {findings.mistake, findings.second_mistake};
            for (size_t i = 0; i < COUNT_OF(names) && names[i]; i++) {
                if (program.model.made[names[i] - list] == 0) {
                    fail_msg("%s: %s with %s is named %s", (*each)->core->slug, list[first].id,
                             list[last].id, names[i]->id);
                }
            }
            named += findings.second_mistake != NULL;
        }
    }
    assert_true(named >= 25);
}

TEST(two_mistakes_are_named_together) {
    const struct findings findings =
        diagnose_with("sushi", "coupon-twice", "no-wrap", (struct stand_in){0});
    assert_string_equal(findings.mistake ? findings.mistake->id : "", "coupon-twice");
    assert_string_equal(findings.second_mistake ? findings.second_mistake->id : "", "no-wrap");
}

TEST(nothing_is_named_on_too_few_probes) {
    assert_null(diagnose_with("maze", "right-and-down", NULL, (struct stand_in){.most_probes = 15})
                    .mistake);
    const struct findings findings =
        diagnose_with("maze", "right-and-down", NULL, (struct stand_in){.most_probes = 16});
    assert_non_null(findings.mistake);
    assert_int_equal(findings.probes, 16);
    assert_in_range(findings.wrong, 4, 15);
}

static long long amount_in(struct text text) {
    struct reader reader = reader_open(text, REACH_SOLVING, NULL);
    return read_integer(&reader, "", -1, INT32_MAX);
}

static bool add(struct writer *answer, long long gain) {
    const long long amount = amount_in(must_text(answer));
    answer->length = 0;
    write_integer(answer, amount == -1 ? amount : amount + gain, '\n');
    return true;
}

static bool slips_at_side_nine(struct text input, struct writer *answer) {
    return add(answer, amount_in(input) == 9);
}

static bool crashes_at_side_nine(struct text input, struct writer *answer) {
    (void)answer;
    return amount_in(input) != 9;
}

TEST(one_disagreement_or_crash_forbids_the_name) {
    assert_null(
        diagnose_with("maze", "right-and-down", NULL, (struct stand_in){.slip = slips_at_side_nine})
            .mistake);
    assert_null(diagnose_with("maze", "right-and-down", NULL,
                              (struct stand_in){.slip = crashes_at_side_nine})
                    .mistake);
}

/* The failing case of a user's own may be far larger than any probe. */
TEST(the_named_model_must_give_the_failing_output) {
    const struct problem problem = *find_problem("maze");
    struct model model = {{0}};
    model.made[number_of(&problem, "colours-swapped")] = 1;
    struct writer input = {0};
    struct writer output = {0};
    for (long long gain = 0; gain < 2; gain++) {
        problem.generate(problem.self, find_shape(problem.shapes, "white"), 1, 50, &input, NULL);
        answer_to_text(&problem, &model, must_text(&input), &output);
        add(&output, gain);
        struct diagnosis *diagnosis =
            diagnosis_open(&problem, must_text(&input), text_of("0"), must_text(&output));
        do {
            for (size_t number = 0; diagnosis_draw(diagnosis, &input); number++) {
                answer_to_text(&problem, &model, must_text(&input), &output);
                const struct text said = must_text(&output);
                diagnosis_hear(diagnosis, number, &said);
            }
        } while (diagnosis_end_round(diagnosis));
        assert_int_equal(diagnosis_findings(diagnosis).mistake != NULL, gain == 0);
        diagnosis_close(diagnosis);
    }
    writer_release(&input);
    writer_release(&output);
}

static bool slips_when_not_square(struct text input, struct writer *answer) {
    const struct text rows = take_word(&input);
    return add(answer, same_text(rows, take_word(&input)) ? 0 : 2);
}

static bool prints_more(struct text input, struct writer *answer) {
    (void)input;
    write_string(answer, "done\n");
    return true;
}

static bool slips_either_way(struct text input, struct writer *answer) {
    return add(answer, (long long)(hash_of(input) % 3) - 1);
}

static bool says_impossible(struct text input, struct writer *answer) {
    (void)input;
    answer->length = 0;
    write_string(answer, "IMPOSSIBLE\n");
    return true;
}

TEST(a_program_with_one_answer_is_not_named) {
    const struct findings findings =
        diagnose_with("fire-escape", NULL, NULL, (struct stand_in){.slip = says_impossible});
    assert_null(findings.mistake);
    assert_int_equal(findings.tendency, PRINTS_ONE_THING);
}

TEST(without_a_name_only_what_holds_is_said) {
    struct findings findings =
        diagnose_with("wall-break", NULL, NULL, (struct stand_in){.slip = slips_when_not_square});
    assert_null(findings.mistake);
    assert_int_equal(findings.tendency, TOO_LARGE);
    assert_string_equal(findings.trait ? findings.trait->phrase : "", "the grid is not square");

    findings = diagnose_with("maze", NULL, NULL, (struct stand_in){.slip = slips_at_side_nine});
    assert_int_equal(findings.tendency, ONE_TOO_LARGE);
    assert_int_equal(
        diagnose_with("maze", NULL, NULL, (struct stand_in){.slip = prints_more}).tendency,
        PRINTS_MORE);

    findings = diagnose_with("sushi", NULL, NULL, (struct stand_in){.slip = slips_either_way});
    assert_true(findings.wrong != 0 && !findings.mistake && !findings.trait);
    assert_int_equal(findings.tendency, TENDENCY_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_is_named_as_itself),
        cmocka_unit_test(two_mistakes_are_never_taken_for_a_third),
        cmocka_unit_test(two_mistakes_are_named_together),
        cmocka_unit_test(nothing_is_named_on_too_few_probes),
        cmocka_unit_test(one_disagreement_or_crash_forbids_the_name),
        cmocka_unit_test(the_named_model_must_give_the_failing_output),
        cmocka_unit_test(a_program_with_one_answer_is_not_named),
        cmocka_unit_test(without_a_name_only_what_holds_is_said),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
