#include "judge/enumeration.h"
#include "puri/emoticons.h"
#include "support/harness.h"

#include <stdlib.h>

struct state {
    uint32_t screen;
    uint32_t clipboard;
};

/* The twin: a plain search over screens and clipboards up to `ceiling`, until it has shown every
 * count up to `largest`. The result holds each count's seconds plus one. */
static const uint8_t *times_by_search(uint32_t largest, uint32_t ceiling, struct arena *scratch) {
    const size_t side = (size_t)ceiling + 1;
    uint8_t *times = must_take(scratch, side, sizeof *times);
    uint8_t *seen = must_take(scratch, side * side / 8 + 1, sizeof *seen);
    struct state *queue = must_grow(NULL, 0, sizeof *queue);
    queue[0] = (struct state){1, 0};
    size_t queued = 1;
    size_t next = 0;
    for (uint8_t time = 1; memchr(times + 1, 0, largest); time++) {
        for (const size_t end = queued; next < end; next++) {
            const struct state now = queue[next];
            times[now.screen] = times[now.screen] != 0 ? times[now.screen] : time;
            const struct state after[] = {{now.screen, now.screen},
                                          {now.screen + now.clipboard, now.clipboard},
                                          {now.screen - 1, now.clipboard}};
            for (size_t i = 0; i < COUNT_OF(after); i++) {
                size_t bit = after[i].clipboard * side + after[i].screen;
                if (after[i].screen <= ceiling && (seen[bit / 8] >> bit % 8 & 1) == 0) {
                    seen[bit / 8] |= (uint8_t)(1U << bit % 8);
                    queue = must_grow(queue, queued, sizeof *queue);
                    queue[queued++] = after[i];
                }
            }
        }
    }
    free(queue);
    return times;
}

/* Returns the seconds. */
static size_t replay(size_t target) {
    puri_emoticons_witness *witness = NULL;
    assert_int_equal(puri_emoticons_explain(target, &witness, NULL), PURI_OK);
    const size_t seconds = witness->seconds;
    size_t screen = 1;
    size_t clipboard = 0;
    for (size_t i = 0; i < seconds; i++) {
        const puri_emoticons_step step = witness->steps[i];
        if (step.action == PURI_EMOTICONS_COPY) {
            clipboard = screen;
        } else if (step.action == PURI_EMOTICONS_PASTE) {
            assert_int_not_equal(clipboard, 0);
            screen += clipboard;
        } else {
            screen--;
        }
        assert_in_range(screen, 1, target);
        assert_int_equal(step.screen, screen);
        assert_int_equal(step.clipboard, clipboard);
    }
    assert_int_equal(screen, target);
    puri_witness_free(witness);
    return seconds;
}

TEST(agrees_with_its_twin_on_every_contest_input_and_beyond) {
    struct arena scratch = {0};
    const uint8_t *times = times_by_search(5000, 12000, &scratch);
    for (size_t target = 1; target <= 5000; target += target < 1000 ? 1 : 23) {
        size_t seconds = 0;
        assert_int_equal(puri_emoticons_solve(target, &seconds, NULL), PURI_OK);
        assert_int_equal(seconds + 1, times[target]);
        assert_int_equal(replay(target), seconds);
    }
    arena_release(&scratch);
}

TEST(enumerates_every_contest_input) {
    struct writer input = {0};
    const struct problem *problem = find_problem("emoticons");
    struct enumeration all = enumeration_list(problem);
    assert_int_equal(all.count, 999);
    enumeration_make(&all, 998, &input);
    assert_true(same_text(writer_text(&input), text_of("1000\n")));
    enumeration_release(&all);
    writer_release(&input);
}

TEST(solves_the_corners) {
    assert_solves("emoticons", "1\n", "0\n");
    assert_solves("emoticons", "3\n", "3\n");
    assert_solves("emoticons", "11\n", "8\n");
}

/* k seconds multiply the screen by k at most, so tripling is the fastest growth there is. */
TEST(solves_up_to_its_cap) {
    assert_int_equal(replay(177147), 33);
    assert_refused("emoticons", "1000001\n",
                   "1:1: expected the number of emoticons to be at most 1000000 (puri's cap), "
                   "found 1000001");
}

TEST(refuses_bad_input) {
    size_t seconds = 0;
    assert_refused("emoticons", "0\n",
                   "1:1: expected the number of emoticons from 1 to 1000000, found 0");
    assert_only_invalid("emoticons", "1\n",
                        "1:1: expected the number of emoticons from 2 to 1000, found 1");
    assert_int_equal(puri_emoticons_solve(0, &seconds, NULL), PURI_INVALID_INPUT);
    assert_int_equal(puri_emoticons_solve(SIZE_MAX, &seconds, NULL), PURI_TOO_LARGE);
}

static puri_status explain(const void *target) {
    puri_emoticons_witness *witness = NULL;
    puri_status status = puri_emoticons_explain(*(const size_t *)target, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(size_t){11});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_on_every_contest_input_and_beyond),
        cmocka_unit_test(enumerates_every_contest_input),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_up_to_its_cap),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
