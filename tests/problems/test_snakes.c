#include "base/sizes.h"
#include "problems/snakes/snakes_rules.h"
#include "support/harness.h"

static unsigned square_after(const struct snakes_board *board, unsigned landing) {
    for (size_t i = 0; i < board->count; i++) {
        if (board->jumps[i].from == landing) {
            return board->jumps[i].to;
        }
    }
    return landing;
}

/* The twin: the set of squares where the token can be after exactly so many turns. 0 if 100 is
 * never among them. */
static size_t turns_by_sets(const struct snakes_board *board) {
    bool can_be[101] = {[1] = true};
    for (size_t turns = 1; turns < 100; turns++) {
        bool can_land[107] = {false};
        for (size_t square = 1; square < 100; square++) {
            for (size_t die = 1; die <= 6; die++) {
                can_land[square + die] |= can_be[square];
            }
        }
        memset(can_be, false, sizeof can_be);
        for (unsigned square = 1; square <= 100; square++) {
            can_be[square_after(board, square)] |= can_land[square];
        }
        if (can_be[100]) {
            return turns;
        }
    }
    return 0;
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    (void)scratch;
    const struct snakes_board *board = instance;
    size_t turns = 0;
    assert_int_equal(puri_snakes_solve(board->jumps, board->count, &turns, NULL), PURI_OK);
    assert_int_equal(turns, turns_by_sets(board));

    puri_snakes_witness *witness = NULL;
    assert_int_equal(puri_snakes_explain(board->jumps, board->count, &witness, NULL), PURI_OK);
    assert_int_equal(witness->turn_count, turns);
    unsigned square = 1;
    for (size_t i = 0; i < turns; i++) {
        const puri_snakes_turn turn = witness->turns[i];
        assert_in_range(turn.die, 1, 6);
        assert_int_equal(turn.landing, square + turn.die);
        square = square_after(board, turn.landing);
        assert_int_equal(turn.square, square);
    }
    assert_int_equal(square, 100);
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("snakes", 15, 8, compare_and_replay);
}

/* Past the contest: jumps from most squares, to a few shared far ends. */
TEST(refuses_just_the_crowded_boards_that_have_no_way) {
    const struct problem *problem = find_problem("snakes");
    struct random random = {1};
    size_t refused = 0;
    for (size_t round = 0; round < 200; round++) {
        puri_snakes_jump jumps[100];
        struct snakes_board board = {0, jumps};
        for (unsigned from = 2; from < 100; from++) {
            unsigned to = 20 * (unsigned)random_size(&random, 1, smaller(from / 20 + 1, 4));
            if (from % 20 != 0 && random_percent(&random, 70)) {
                jumps[board.count++] = (puri_snakes_jump){from, to};
            }
        }
        struct writer input = {0};
        struct arena arena = {0};
        void *instance = NULL;
        size_t turns = 0;
        problem->print(&board, &input);
        const puri_status expected = turns_by_sets(&board) != 0 ? PURI_OK : PURI_INVALID_INPUT;
        assert_int_equal(puri_snakes_solve(jumps, board.count, &turns, NULL), expected);
        assert_int_equal(
            core_read(problem->core, writer_text(&input), REACH_SOLVING, &arena, &instance, NULL),
            expected);
        if (expected == PURI_OK) {
            compare_and_replay(instance, &arena);
        }
        refused += expected != PURI_OK;
        arena_release(&arena);
        writer_release(&input);
    }
    assert_in_range(refused, 20, 180);
}

TEST(solves_the_corners) {
    assert_solves("snakes", "0 0\n", "17\n");
    assert_solves("snakes", "1 1\n7 94\n3 2\n", "2\n");
    assert_solves("snakes", "1 1\n7 93\n3 2\n", "3\n");
    assert_solves("snakes", "2 1\n7 20\n13 99\n3 2\n", "4\n");
    assert_solves("snakes", "2 1\n2 60\n50 99\n61 49\n", "4\n");
    assert_solves("snakes", "1 6\n9 99\n20 2\n21 3\n22 4\n23 5\n24 6\n25 7\n", "3\n");
}

TEST(refuses_bad_input) {
    assert_refused("snakes", "1 1\n9 5\n8 2\n",
                   "2:1: expected a ladder that leads up, found one from 9 to 5");
    assert_refused("snakes", "1 1\n5 9\n8 8\n",
                   "3:1: expected a snake that leads down, found one from 8 to 8");
    assert_refused("snakes", "1 1\n5 100\n8 2\n",
                   "2:3: expected an end of a ladder or a snake from 2 to 99, found 100");
    assert_refused("snakes", "1 1\n5 9\n5 2\n",
                   "3:1: expected one ladder or snake from square 5, found a second");
    assert_refused("snakes", "1 1\n5 9\n9 2\n",
                   "3:1: expected no chain of ladders or snakes, found one that ends on square 9 "
                   "and one that starts there");
    assert_refused("snakes", "1 1\n5 9\n30 5\n",
                   "3:1: expected no chain of ladders or snakes, found one that ends on square 5 "
                   "and one that starts there");
    assert_refused("snakes", "1 6\n30 99\n21 3\n20 2\n22 4\n23 5\n24 6\n25 7\n",
                   "4:1: expected a way to square 100, found snake heads on all of 20 to 25 and no "
                   "ladder in reach that passes them");
    assert_refused("snakes", "98 1\n",
                   "1:1: expected the number of ladders to be at most 97 (puri's cap), found 98");
    assert_only_invalid("snakes", "1 1\n5 9\n30 9\n",
                        "3:4: expected one ladder or snake to square 9, found a second");
}

TEST(typed_call_checks_its_jumps) {
    size_t turns = 0;
    puri_error error;
    assert_int_equal(puri_snakes_solve(&(puri_snakes_jump){4, 4}, 1, &turns, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "expected a jump between two squares, found 4 at both ends");
    assert_int_equal(puri_snakes_solve(&(puri_snakes_jump){101, 4}, 1, &turns, NULL),
                     PURI_INVALID_INPUT);
    assert_int_equal(puri_snakes_solve(&(puri_snakes_jump){4, 1}, 1, &turns, NULL),
                     PURI_INVALID_INPUT);
}

static puri_status explain(const void *jump) {
    puri_snakes_witness *witness = NULL;
    puri_status status = puri_snakes_explain(jump, 1, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_snakes_jump){2, 50});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(refuses_just_the_crowded_boards_that_have_no_way),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_jumps),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
