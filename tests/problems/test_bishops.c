#include "gen/canvas.h"
#include "puri/bishops.h"
#include "support/harness.h"

/* The twin, for one colour: every set of falling diagonals that bishops can take, growing by one
 * rising diagonal at a time. The falling diagonals of a colour have one parity, so half a number
 * names each. */
static size_t most_on_one_colour(const puri_grid *board, size_t colour, struct arena *scratch) {
    const size_t side = board->rows;
    const size_t set_count = (size_t)1 << side;
    size_t *size_plus_one = must_take(scratch, set_count, sizeof *size_plus_one);
    size_plus_one[0] = 1;
    size_t most = 0;
    for (size_t sum = colour; sum < 2 * side - 1; sum += 2) {
        for (size_t set = set_count; set-- > 0;) {
            for (size_t row = 0; row < side && size_plus_one[set] != 0; row++) {
                size_t column = sum - row;
                if (column >= side || board->cells[row * board->stride + column] == '0') {
                    continue;
                }
                size_t larger_set = set | (size_t)1 << (side - 1 + row - column) / 2;
                if (larger_set != set) {
                    size_plus_one[larger_set] = size_plus_one[set] + 1;
                    most = size_plus_one[set] > most ? size_plus_one[set] : most;
                }
            }
        }
    }
    return most;
}

/* The placement is legal and the cover is whole, which together prove the answer. */
static size_t proven_answer(const puri_grid *board, struct arena *scratch) {
    enum { EMPTY, HELD, COVERED };
    const size_t side = board->rows;
    char *sums = must_take(scratch, 2 * side, 1);
    char *differences = must_take(scratch, 2 * side, 1);
    puri_bishops_witness *witness = NULL;
    assert_int_equal(puri_bishops_explain(board, &witness, NULL), PURI_OK);
    const size_t bishops = witness->bishops;
    for (size_t i = 0; i < bishops; i++) {
        const puri_bishops_post post = witness->posts[i];
        assert_true(grid_contains(board, post.square) && grid_at(board, post.square) == '1');
        char *sum = &sums[post.square.row + post.square.column];
        char *difference = &differences[side + post.square.row - post.square.column];
        assert_true(*sum == EMPTY && *difference == EMPTY);
        *sum = post.slope == '/' ? COVERED : HELD;
        *difference = post.slope == '\\' ? COVERED : HELD;
    }
    puri_witness_free(witness);
    for (size_t row = 0; row < side; row++) {
        for (size_t column = 0; column < side; column++) {
            assert_true(grid_at(board, cell_of(row, column)) == '0' ||
                        sums[row + column] == COVERED ||
                        differences[side + row - column] == COVERED);
        }
    }
    return bishops;
}

static void compare_and_replay(const void *board, struct arena *scratch) {
    size_t bishops = 0;
    assert_int_equal(puri_bishops_solve(board, &bishops, NULL), PURI_OK);
    assert_int_equal(bishops,
                     most_on_one_colour(board, 0, scratch) + most_on_one_colour(board, 1, scratch));
    assert_int_equal(bishops, proven_answer(board, scratch));
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("bishops", 10, 15, compare_and_replay);
}

TEST(proves_its_answer_on_boards_of_several_words) {
    static const size_t SIDES[] = {32, 33, 64, 65, 150};
    struct random random = {1};
    struct arena scratch = {0};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        for (unsigned percent = 1; percent < 100; percent *= 2) {
            struct canvas board = canvas_new(&scratch, SIDES[i], SIDES[i], '0');
            canvas_scatter(&board, &random, '1', percent);
            size_t bishops = 0;
            assert_int_equal(puri_bishops_solve(&board.grid, &bishops, NULL), PURI_OK);
            assert_int_equal(bishops, proven_answer(&board.grid, &scratch));
        }
    }
    arena_release(&scratch);
}

TEST(solves_the_corners) {
    assert_solves("bishops", "1\n0\n", "0\n");
    assert_solves("bishops", "1\n1\n", "1\n");
    assert_solves("bishops", "2\n1 1\n0 0\n", "2\n");
    assert_solves("bishops", "3\n1 0 0\n0 0 0\n0 0 1\n", "1\n");
    assert_solves("bishops", "3\n1 1 1\n1 1 1\n1 1 1\n", "4\n");
}

TEST(solves_up_to_its_cap) {
    struct arena scratch = {0};
    struct canvas board = canvas_new(&scratch, 1000, 1000, '1');
    assert_int_equal(proven_answer(&board.grid, &scratch), 1998);
    arena_release(&scratch);
    assert_refused(
        "bishops", "1001\n",
        "1:1: expected the side of the board to be at most 1000 (puri's cap), found 1001");
}

TEST(refuses_bad_input) {
    assert_only_invalid("bishops", "2\n11\n10\n",
                        "2:1: expected a square (0 or 1) as a word of its own, found \"11\"");
    assert_refused("bishops", "2\n1 1\n1 2\n",
                   "3:3: expected a square (0 or 1) as a word of its own, found \"2\"");
    assert_refused("bishops", "1000\n1 1\n",
                   "2:4: expected a square (0 or 1) as a word of its own, found the end of the "
                   "line");
}

TEST(typed_call_checks_its_board) {
    size_t bishops = 0;
    puri_error error;
    assert_int_equal(puri_bishops_solve(&(puri_grid){2, 2, 2, "101 "}, &bishops, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "expected a square (0 or 1), found \" \" in row 2, column 2");
}

static puri_status explain(const void *board) {
    puri_bishops_witness *witness = NULL;
    puri_status status = puri_bishops_explain(board, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){2, 2, 2, "1001"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(proves_its_answer_on_boards_of_several_words),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_up_to_its_cap),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_board),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
