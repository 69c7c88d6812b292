#include "puri/maze.h"
#include "support/harness.h"

/* The twin: lowers each room's cost from its neighbours' until nothing changes. */
static size_t conversions_by_relaxing(const puri_grid *rooms, struct arena *scratch) {
    const size_t side = rooms->rows;
    size_t *cost = must_take(scratch, side * side, sizeof *cost);
    for (size_t i = 1; i < side * side; i++) {
        cost[i] = side * side;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < side * side; i++) {
            size_t row = i / side;
            size_t column = i % side;
            size_t price = rooms->cells[row * rooms->stride + column] == '0';
            const size_t beside[] = {row > 0 ? i - side : i, row + 1 < side ? i + side : i,
                                     column > 0 ? i - 1 : i, column + 1 < side ? i + 1 : i};
            for (size_t j = 0; j < COUNT_OF(beside); j++) {
                if (cost[beside[j]] + price < cost[i]) {
                    cost[i] = cost[beside[j]] + price;
                    changed = true;
                }
            }
        }
    }
    return cost[side * side - 1];
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_grid *rooms = instance;
    size_t conversions = 0;
    assert_int_equal(puri_maze_solve(rooms, &conversions, NULL), PURI_OK);
    assert_int_equal(conversions, conversions_by_relaxing(rooms, scratch));

    puri_maze_witness *witness = NULL;
    assert_int_equal(puri_maze_explain(rooms, &witness, NULL), PURI_OK);
    assert_route_joins(rooms, &witness->route, cell_of(0, 0), grid_last_cell(rooms));
    size_t black = 0;
    for (size_t i = 0; i < witness->route.length; i++) {
        black += grid_at(rooms, witness->route.cells[i]) == '0';
    }
    assert_int_equal(black, conversions);
    assert_int_equal(witness->conversions, conversions);
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("maze", 50, 5, compare_and_replay);
}

TEST(solves_the_corners) {
    assert_solves("maze", "1\n1\n", "0\n");
    assert_solves("maze", "3\n100\n000\n001\n", "3\n");
    assert_solves("maze", "5\n10111\n10101\n10101\n10101\n11101\n", "0\n");
}

TEST(refuses_bad_input) {
    assert_refused("maze", "2\n11\n10\n",
                   "3:2: expected a white room (1) at the start and at the goal, found \"0\"");
    assert_refused("maze", "2\n12\n11\n", "2:2: expected a room (0 or 1), found \"2\"");
    assert_refused(
        "maze", "3001\n",
        "1:1: expected the side of the grid to be at most 3000 (puri's cap), found 3001");
}

TEST(typed_call_checks_its_grid) {
    size_t conversions = 0;
    puri_error error;
    assert_int_equal(puri_maze_solve(&(puri_grid){1, 2, 2, "11"}, &conversions, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "expected a square grid, found 1 rows and 2 columns");
    assert_int_equal(puri_maze_solve(&(puri_grid){1, 1, 1, "0"}, &conversions, NULL),
                     PURI_INVALID_INPUT);
}

static puri_status explain(const void *rooms) {
    puri_maze_witness *witness = NULL;
    puri_status status = puri_maze_explain(rooms, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){2, 2, 2, "1001"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_grid),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
