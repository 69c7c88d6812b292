#include "gen/canvas.h"
#include "puri/wall_regions.h"
#include "support/harness.h"
#include "support/region_twin.h"

enum { MOST_CELLS_OPENED = 100 };

/* The twin: opens the wall, and counts the cells that then share its region. */
static size_t count_by_opening(const puri_grid *grid, size_t wall) {
    struct arena scratch = {0};
    struct canvas opened = canvas_copy(&scratch, grid);
    opened.cells[wall] = '0';
    const puri_regions regions = regions_by_relaxing(&opened.grid, '1', &scratch);
    const size_t count = regions.sizes[regions.of_cell[wall]];
    arena_release(&scratch);
    return count;
}

static bool collect(void *end, const char *digits, size_t length) {
    char **place = end;
    memcpy(*place, digits, length);
    *place += length;
    return true;
}

/* Checks the digits against the witness's counts, and returns the witness. */
static puri_wall_regions_witness *solve_and_explain(const puri_grid *grid, struct arena *scratch) {
    char *digits = must_take(scratch, grid_area(grid), 1);
    char *end = digits;
    assert_int_equal(puri_wall_regions_solve(grid, collect, &end, NULL), PURI_OK);
    assert_ptr_equal(end, digits + grid_area(grid));

    puri_wall_regions_witness *witness = NULL;
    assert_int_equal(puri_wall_regions_explain(grid, &witness, NULL), PURI_OK);
    for (size_t i = 0; i < grid_area(grid); i++) {
        assert_int_equal(digits[i], '0' + witness->counts[i] % 10);
    }
    return witness;
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_grid *grid = instance;
    const puri_regions regions = regions_by_relaxing(grid, '1', scratch);
    puri_wall_regions_witness *witness = solve_and_explain(grid, scratch);
    assert_same_regions(grid, &witness->regions, &regions);
    for (size_t i = 0; i < grid_area(grid) && grid_area(grid) <= MOST_CELLS_OPENED; i++) {
        const bool is_wall = regions.of_cell[i] == PURI_NO_REGION;
        assert_int_equal(witness->counts[i], is_wall ? count_by_opening(grid, i) : 0);
    }
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_so_does_its_witness) {
    for_each_input("wall-regions", 70, 2, compare_and_replay);
}

TEST(agrees_at_every_width_and_density) {
    static const unsigned PERCENTS[] = {0, 1, 10, 40, 60, 98};
    struct random random = {1};
    for (size_t columns = 1; columns <= 200; columns++) {
        for (size_t i = 0; i < COUNT_OF(PERCENTS); i++) {
            struct arena scratch = {0};
            struct canvas grid = canvas_new(&scratch, random_size(&random, 1, 12), columns, '0');
            canvas_scatter(&grid, &random, '1', PERCENTS[i]);
            compare_and_replay(&grid.grid, &scratch);
            arena_release(&scratch);
        }
    }
}

TEST(agrees_with_its_witness_far_past_the_contest) {
    static const size_t SIDES[][2] = {{1, 1000000}, {200000, 2}, {60, 10000}};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        struct arena scratch = {0};
        struct canvas grid = canvas_new(&scratch, SIDES[i][0], SIDES[i][1], '0');
        canvas_scatter(&grid, &random, '1', 40);
        puri_witness_free(solve_and_explain(&grid.grid, &scratch));
        arena_release(&scratch);
    }
}

TEST(solves_the_corners) {
    assert_solves("wall-regions", "1 1\n0\n", "0\n");
    assert_solves("wall-regions", "1 1\n1\n", "1\n");
    assert_solves("wall-regions", "3 3\n000\n010\n000\n", "000\n090\n000\n");
    assert_solves("wall-regions", "1 5\n00100\n", "00500\n");
    assert_solves("wall-regions", "1 12\n000000000110\n", "000000000020\n");
    assert_solves("wall-regions", "2 2\n01\n11\n", "02\n21\n");
}

TEST(refuses_bad_input) {
    assert_refused("wall-regions", "1 2\n02\n", "2:2: expected a cell (0 or 1), found \"2\"");
    assert_refused("wall-regions", "3 2\n010\n010\n",
                   "2:3: expected a row of length 2, found one of length 3; the width and the "
                   "height look swapped");
    assert_refused(
        "wall-regions", "1000001 1\n",
        "1:1: expected the number of rows to be at most 1000000 (puri's cap), found 1000001");
    assert_refused("wall-regions", "10000 10001\n",
                   "1:7: expected the number of cells to be at most 100000000 (puri's cap), found "
                   "100010000");
}

static bool refuse(void *calls, const char *digits, size_t length) {
    (void)digits;
    (void)length;
    ++*(int *)calls;
    return false;
}

TEST(stops_when_the_sink_refuses) {
    int calls = 0;
    assert_int_equal(puri_wall_regions_solve(&(puri_grid){2, 1, 1, "01"}, refuse, &calls, NULL),
                     PURI_WRITE_FAILED);
    assert_int_equal(calls, 1);
}

static puri_status explain(const void *grid) {
    puri_wall_regions_witness *witness = NULL;
    puri_status status = puri_wall_regions_explain(grid, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(typed_calls_check_their_grid) {
    const puri_grid misspelt = {2, 1, 1, "0#"};
    int calls = 0;
    assert_int_equal(puri_wall_regions_solve(&misspelt, refuse, &calls, NULL), PURI_INVALID_INPUT);
    assert_int_equal(calls, 0);
    assert_int_equal(explain(&misspelt), PURI_INVALID_INPUT);
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){2, 2, 2, "1001"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_so_does_its_witness),
        cmocka_unit_test(agrees_at_every_width_and_density),
        cmocka_unit_test(agrees_with_its_witness_far_past_the_contest),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(stops_when_the_sink_refuses),
        cmocka_unit_test(typed_calls_check_their_grid),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
