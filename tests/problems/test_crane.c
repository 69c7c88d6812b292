#include "puri/crane.h"
#include "support/crane_search.h"
#include "support/harness.h"

#include <stdlib.h>

TEST(is_shortest_on_every_row_of_up_to_five_boxes) {
    const size_t rows_by_boxes[] = {0, 2, 5, 14, 41, 122};
    for (size_t boxes = 1; boxes <= 5; boxes++) {
        assert_int_equal(compare_crane_with_search(boxes), rows_by_boxes[boxes]);
    }
}

/* Carries the runs out by the rules, and returns the number of commands. */
static size_t replay(const puri_crane_row *row, const puri_crane_witness *witness,
                     struct arena *scratch) {
    int(*boxes)[2] = must_take(scratch, row->boxes, sizeof *boxes);
    for (size_t ball = 0; ball < 2 * row->boxes; ball++) {
        boxes[ball / 2][row->balls[ball] == 'C']++;
    }
    int load[2] = {0, 0};
    size_t position = 0;
    size_t length = 0;
    for (const puri_crane_run *run = witness->runs; run < witness->runs + witness->run_count;
         run++) {
        length += run->repeats;
        if (run->command == PURI_CRANE_LEFT || run->command == PURI_CRANE_RIGHT) {
            position =
                run->command == PURI_CRANE_LEFT ? position - run->repeats : position + run->repeats;
            assert_true(position < row->boxes);
            continue;
        }
        int colour =
            run->command == PURI_CRANE_LIFT_BLACK || run->command == PURI_CRANE_RELEASE_BLACK;
        int lifted = run->command <= PURI_CRANE_LIFT_BLACK ? (int)run->repeats : -(int)run->repeats;
        load[colour] += lifted;
        boxes[position][colour] -= lifted;
        assert_true(load[colour] >= 0 && boxes[position][colour] >= 0 && load[0] + load[1] <= 2);
    }
    for (size_t box = 0; box < row->boxes; box++) {
        bool is_white = (box < witness->bound.left_boxes) == witness->bound.is_white_left;
        assert_int_equal(boxes[box][is_white ? 0 : 1], 2);
    }
    return length;
}

/* Works the bound out from prefix counts: what a prefix lacks of its final balls must cross in. */
static void verify_bound(const puri_crane_row *row, const puri_crane_bound *bound,
                         const size_t *gap_strays) {
    const char left = bound->is_white_left ? 'B' : 'C';
    size_t own = 0;
    size_t strays = 0;
    size_t approach = 0;
    size_t crossing = 0;
    for (size_t boxes = 1; boxes <= row->boxes; boxes++) {
        own += (size_t)(row->balls[2 * boxes - 2] == left) + (row->balls[2 * boxes - 1] == left);
        size_t lacking = 2 * (boxes < bound->left_boxes ? boxes : bound->left_boxes) - own;
        approach = crossing == 0 && lacking != 0 ? boxes - 1 : approach;
        crossing += lacking + lacking % 2;
        strays = boxes == bound->left_boxes ? lacking : strays;
        assert_true(!gap_strays || boxes == row->boxes || gap_strays[boxes - 1] == lacking);
    }
    assert_int_equal(own, 2 * bound->left_boxes);
    assert_int_equal(bound->strays, strays);
    assert_int_equal(bound->approach, approach);
    assert_int_equal(bound->crossing, crossing);
    assert_int_equal(bound->total, 4 * strays + approach + crossing);
}

static void replay_and_prove(const void *instance, struct arena *scratch) {
    const puri_crane_row *row = instance;
    puri_crane_witness *witness = NULL;
    assert_int_equal(puri_crane_explain(row, &witness, NULL), PURI_OK);
    assert_true(witness->run_count <= PURI_CRANE_MOST_RUNS(row->boxes));
    assert_int_equal(replay(row, witness, scratch), witness->bound.total);
    verify_bound(row, &witness->bound, witness->gap_strays);
    verify_bound(row, &witness->other_bound, NULL);
    assert_true(witness->bound.is_white_left != witness->other_bound.is_white_left);
    assert_true(witness->bound.total <= witness->other_bound.total);
    puri_witness_free(witness);
}

TEST(its_list_is_legal_and_meets_the_lower_bound) {
    for_each_input("crane", 500, 8, replay_and_prove);
}

TEST(solves_the_longest_row_that_it_takes) {
    enum { BOXES = 20000 };
    struct arena arena = {0};
    char *balls = must_take(&arena, BOXES, 2);
    for (size_t ball = 0; ball < 2 * BOXES; ball++) {
        balls[ball] = "BC"[ball % 2];
    }
    replay_and_prove(&(puri_crane_row){BOXES, balls}, &arena);
    arena_release(&arena);
}

TEST(solves_the_corners) {
    assert_solves("crane", "2\nBB CC\n", "");
    assert_solves("crane", "3\nCC CC BB\n", "");
    assert_solves("crane", "2\nCC CC\n", "");
    assert_solves("crane", "2\nCB BC\n",
                  "UZMI CRNU\nDESNO\nSPUSTI CRNU\nUZMI BIJELU\nLIJEVO\nSPUSTI BIJELU\n");
}

/* A NULL objection means that the list is right. */
static void assert_checked(const char *input, const char *list, const char *objection) {
    puri_error error;
    puri_status status = puri_check("crane", input, strlen(input), list, strlen(list), &error);
    assert_int_equal(status, objection ? PURI_WRONG_ANSWER : PURI_OK);
    if (objection) {
        assert_error_text(&error, objection);
    }
}

TEST(check_takes_any_shortest_list) {
    assert_checked("2\nBC BC\n", "UZMI BIJELU DESNO UZMI CRNU SPUSTI BIJELU LIJEVO SPUSTI CRNU",
                   NULL);
    assert_checked("2\nBB CC\n", "\r\n", NULL);
}

TEST(check_names_the_first_illegal_command) {
    const char *row = "2\nBB CC\n";
    assert_checked(row, "LIJEVO\n",
                   "1:1: command 1 (LIJEVO) is illegal over box 1: there is no box to the left");
    assert_checked(row, "DESNO\nDESNO\nJUNK\n",
                   "2:1: command 2 (DESNO) is illegal over box 2: there is no box to the right");
    assert_checked(
        row, "UZMI CRNU\n",
        "1:1: command 1 (UZMI CRNU) is illegal over box 1: the box has no black ball (C)");
    assert_checked(
        row, "DESNO\nUZMI BIJELU\n",
        "2:1: command 2 (UZMI BIJELU) is illegal over box 2: the box has no white ball (B)");
    assert_checked(
        row, "UZMI BIJELU\nUZMI BIJELU\nDESNO\nUZMI CRNU\n",
        "4:1: command 4 (UZMI CRNU) is illegal over box 2: the crane already holds two balls");
    assert_checked(
        row, "UZMI BIJELU\nSPUSTI CRNU\n",
        "2:1: command 2 (SPUSTI CRNU) is illegal over box 1: the crane holds no black ball (C)");
    assert_checked(
        row, "SPUSTI BIJELU\n",
        "1:1: command 1 (SPUSTI BIJELU) is illegal over box 1: the crane holds no white ball (B)");
    assert_checked(row, "6\n",
                   "1:1: expected a command (LIJEVO, DESNO, UZMI or SPUSTI), found \"6\"");
    assert_checked(row, "UZMI bijelu", "1:6: expected a colour (BIJELU or CRNU), found \"bijelu\"");
    assert_checked(row, "UZMI",
                   "1:5: expected a colour (BIJELU or CRNU), found the end of the input");
}

TEST(check_tells_unsorted_from_too_long) {
    assert_checked("2\nBC BC\n", "", "unsorted at the end: box 1 holds 1 white and 1 black");
    assert_checked("2\nBB BB\n", "UZMI BIJELU DESNO SPUSTI BIJELU",
                   "unsorted at the end: box 1 holds 1 white and 0 black");
    assert_checked("2\nBB CC\n", "UZMI BIJELU",
                   "unsorted at the end: the crane still holds 1 white and 0 black");
    assert_checked("3\nBB CC BB\n", "",
                   "unsorted at the end: box 3 is cut off from the others of its colour");
    assert_checked("2\nBC BC\n",
                   "UZMI CRNU DESNO SPUSTI CRNU UZMI BIJELU LIJEVO SPUSTI BIJELU DESNO",
                   "sorted, but 7 commands where 6 suffice");
    assert_checked("2\nBB CC\n", "DESNO",
                   "sorted, but it was so from the start: 1 given, 0 needed");
}

TEST(refuses_bad_input) {
    assert_refused("crane", "2\nBB BC\n",
                   "2:4: expected an even number of white balls (B), found 3");
    assert_refused("crane", "2\nBB BW\n", "2:5: expected a ball (B or C), found \"W\"");
    assert_refused("crane", "2\nBBCC\n",
                   "2:1: expected a box of two balls, such as BC, found \"BBCC\"");
    assert_refused(
        "crane", "20001\n",
        "1:1: expected the number of boxes to be at most 20000 (puri's cap), found 20001");
    assert_only_invalid("crane", "1\nBB\n",
                        "1:1: expected the number of boxes from 2 to 500, found 1");
}

TEST(typed_call_checks_its_row) {
    puri_crane_run runs[PURI_CRANE_MOST_RUNS(2)];
    size_t count = 0;
    puri_error error;
    assert_int_equal(puri_crane_solve(&(puri_crane_row){2, "BBCx"}, runs, &count, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "expected a ball (B or C), found \"x\" in box 2");
    assert_int_equal(puri_crane_solve(&(puri_crane_row){2, "BBCB"}, runs, &count, NULL),
                     PURI_INVALID_INPUT);
}

static puri_status check_empty_list(const void *input) {
    return puri_check("crane", input, strlen(input), "", 0, NULL);
}

TEST(check_reports_lack_of_memory) {
    assert_survives_allocation_failures(check_empty_list, "2\nBB CC\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_shortest_on_every_row_of_up_to_five_boxes),
        cmocka_unit_test(its_list_is_legal_and_meets_the_lower_bound),
        cmocka_unit_test(solves_the_longest_row_that_it_takes),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(check_takes_any_shortest_list),
        cmocka_unit_test(check_names_the_first_illegal_command),
        cmocka_unit_test(check_tells_unsorted_from_too_long),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_row),
        cmocka_unit_test(check_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
