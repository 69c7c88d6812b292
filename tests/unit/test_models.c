/* The solvers from which the models of mistakes are made. */
#include "judge/probes.h"
#include "support/harness.h"

enum { PROBES = 300, LARGE_BYTES = 65536 };

TEST(a_model_without_a_mistake_tells_the_truth) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->mistakes) {
            continue;
        }
        const struct problem problem = **each;
        struct probes probes = {.problem = &problem};
        struct writer said = {0};
        for (size_t i = 0; i < PROBES && probes_at(&probes, i); i++) {
            const struct probe *probe = probes_at(&probes, i);
            if (!answer_as(&problem, &(struct model){{0}}, probe->instance, &said) ||
                !same_words(must_text(&said), probe->truth)) {
                fail_msg("%s:\n%.*s", (*each)->core->slug, (int)probe->input.length,
                         probe->input.bytes);
            }
        }
        assert_int_equal(probes.count, PROBES);
        writer_release(&said);
        probes_release(&probes);
    }
}

/* A failing case may have any size. The sanitizers watch the models that make mistakes. */
TEST(models_take_large_inputs) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->mistakes) {
            continue;
        }
        const struct problem problem = **each;
        struct probes probes = {.problem = &problem};
        struct writer input = {0};
        struct writer said = {0};
        size_t size = (size_t)problem.size->max;
        do {
            must_succeed(problem.generate(problem.self, find_shape(problem.shapes, "random"), 1,
                                          size, &input, NULL));
            size /= 2;
        } while (input.length > LARGE_BYTES);
        const struct probe *probe = probes_add(&probes, must_text(&input), (struct text){0});
        for (size_t i = 0; problem.mistakes->list[i].id; i++) {
            struct model model = {{0}};
            model.made[i] = problem.mistakes->list[i].ways;
            answer_as(&problem, &model, probe->instance, &said);
        }
        assert_true(answer_as(&problem, &(struct model){{0}}, probe->instance, &said));
        assert_true(same_words(must_text(&said), probe->truth));
        writer_release(&input);
        writer_release(&said);
        probes_release(&probes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_without_a_mistake_tells_the_truth),
        cmocka_unit_test(models_take_large_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
