#include "puri/sushi.h"
#include "support/harness.h"

/* The kinds in one run, counted afresh. */
static size_t kinds_from(const puri_sushi_belt *belt, size_t first, bool has_coupon) {
    bool is_eaten[3001] = {false};
    is_eaten[belt->coupon] = has_coupon;
    size_t kinds = has_coupon;
    for (size_t i = 0; i < belt->run_length; i++) {
        int32_t kind = belt->plates[(first + i) % belt->plate_count];
        kinds += !is_eaten[kind];
        is_eaten[kind] = true;
    }
    return kinds;
}

/* The twin: tries every start. */
static size_t kinds_by_recounting(const puri_sushi_belt *belt) {
    size_t best = 0;
    for (size_t first = 0; first < belt->plate_count; first++) {
        size_t kinds = kinds_from(belt, first, true);
        best = kinds > best ? kinds : best;
    }
    return best;
}

static void replay(const void *instance, struct arena *scratch) {
    (void)scratch;
    const puri_sushi_belt *belt = instance;
    size_t kinds = 0;
    puri_sushi_witness *witness = NULL;
    assert_int_equal(puri_sushi_solve(belt, &kinds, NULL), PURI_OK);
    assert_int_equal(puri_sushi_explain(belt, &witness, NULL), PURI_OK);
    assert_int_equal(witness->kinds_eaten, kinds);
    assert_true(witness->first_plate < belt->plate_count);
    assert_int_equal(kinds_from(belt, witness->first_plate, true), kinds);
    assert_int_equal(kinds_from(belt, witness->first_plate, false) + witness->coupon_adds, kinds);
    puri_witness_free(witness);
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    size_t kinds = 0;
    assert_int_equal(puri_sushi_solve(instance, &kinds, NULL), PURI_OK);
    assert_int_equal(kinds, kinds_by_recounting(instance));
    replay(instance, scratch);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("sushi", 300, 5, compare_and_replay);
}

TEST(its_witness_replays_at_full_size) {
    for_each_input_of_size("sushi", 3000, 8, replay);
    for_each_input_of_size("sushi", 30000, 3, replay);
}

TEST(solves_the_corners) {
    assert_solves("sushi", "2 2 2 1\n1\n1\n", "1\n");
    assert_solves("sushi", "2 3 2 3\n1\n2\n", "3\n");
    assert_solves("sushi", "4 2 4 2\n1\n2\n1\n2\n", "2\n");
    assert_solves("sushi", "4 3 2 3\n1\n3\n3\n2\n", "3\n");
    assert_solves("sushi", "1 1 1 1\n1\n", "1\n");
}

TEST(solves_far_past_the_contest) {
    enum { COUNT = 1000000 };
    struct arena arena = {0};
    int32_t *plates = must_take(&arena, COUNT, sizeof *plates);
    for (int32_t i = 0; i < COUNT; i++) {
        plates[i] = COUNT - i / 2;
    }
    size_t kinds = 0;
    puri_sushi_belt belt = {COUNT, plates, COUNT, .run_length = COUNT / 2, .coupon = 1};
    assert_int_equal(puri_sushi_solve(&belt, &kinds, NULL), PURI_OK);
    assert_int_equal(kinds, COUNT / 4 + 2);
    arena_release(&arena);
}

TEST(refuses_bad_input) {
    assert_refused(
        "sushi", "2 2 3 1\n1\n1\n",
        "1:5: expected a run no longer than the belt (2), found 3; the order is N d k c");
    assert_refused("sushi", "2 2 2 3\n1\n1\n",
                   "1:7: expected the coupon's kind from 1 to 2, found 3");
    assert_refused("sushi", "2 2 2 1\n1\n3\n", "3:1: expected a plate's kind from 1 to 2, found 3");
    assert_refused(
        "sushi", "20000001 2 2 1\n",
        "1:1: expected the number of plates to be at most 20000000 (puri's cap), found 20000001");
    assert_refused(
        "sushi", "2 1000001 2 1\n",
        "1:3: expected the number of kinds to be at most 1000000 (puri's cap), found 1000001");
    assert_only_invalid("sushi", "2 2 1 1\n1\n1\n",
                        "1:5: expected the length of the run from 2 to 3000, found 1");
}

TEST(typed_call_checks_its_belt) {
    const int32_t plates[] = {1, 2, 0};
    const puri_sushi_belt belts[] = {{0, plates, 2, 1, 1}, {2, plates, 1, 1, 1},
                                     {3, plates, 2, 1, 1}, {2, plates, 2, 0, 1},
                                     {2, plates, 2, 3, 1}, {2, plates, 2, 2, 3}};
    for (size_t i = 0; i < COUNT_OF(belts); i++) {
        size_t kinds = 0;
        assert_int_equal(puri_sushi_solve(&belts[i], &kinds, NULL), PURI_INVALID_INPUT);
    }
}

static puri_status explain(const void *belt) {
    puri_sushi_witness *witness = NULL;
    puri_status status = puri_sushi_explain(belt, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_sushi_belt){2, (int32_t[]){1, 2}, 2, 2, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(its_witness_replays_at_full_size),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_far_past_the_contest),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_belt),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
