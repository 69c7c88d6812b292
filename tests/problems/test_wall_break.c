#include "base/witness.h"
#include "gen/terrain.h"
#include "problems/wall-break/fast/break_search.h"
#include "problems/wall-break/fast/break_sweep.h"
#include "problems/wall-break/fast/break_walk.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/wall_break.h"
#include "support/harness.h"

/* From here on a square is too large for the plain search, even with one break. */
enum { LARGE_SIDE = 174 };

/* The twin: a table of route lengths for each exact number of breaks, with 0 for no route. */
static const uint32_t *lengths_by_layers(const puri_grid *grid, size_t breaks,
                                         struct arena *scratch) {
    const size_t columns = grid->columns;
    const size_t area = grid->rows * columns;
    uint32_t *lengths = must_take(scratch, (breaks + 1) * area, sizeof *lengths);
    size_t *queue = must_take(scratch, (breaks + 1) * area, sizeof *queue);
    const char *cells = canvas_copy(scratch, grid).cells;
    lengths[0] = 1;
    for (size_t front = 0, back = 1; front < back; front++) {
        const size_t i = queue[front] % area;
        const size_t beside[] = {i >= columns ? i - columns : i,
                                 i + columns < area ? i + columns : i, i % columns != 0 ? i - 1 : i,
                                 (i + 1) % columns != 0 ? i + 1 : i};
        for (size_t j = 0; j < COUNT_OF(beside); j++) {
            const size_t next = queue[front] - i + beside[j] + (cells[beside[j]] == '1' ? area : 0);
            if (beside[j] != i && next < (breaks + 1) * area && lengths[next] == 0) {
                lengths[next] = lengths[queue[front]] + 1;
                queue[back++] = next;
            }
        }
    }
    return lengths;
}

static size_t shortest_to_goal(const uint32_t *lengths, size_t area, size_t breaks) {
    size_t shortest = 0;
    for (size_t spent = 0; spent <= breaks; spent++) {
        const size_t length = lengths[spent * area + area - 1];
        shortest = length != 0 && (shortest == 0 || length < shortest) ? length : shortest;
    }
    return shortest;
}

static void compare_reach(const uint32_t *lengths, size_t area, size_t breaks,
                          const uint8_t *fewest_breaks) {
    for (size_t i = 0; i < area; i++) {
        size_t spent = 0;
        while (spent <= breaks && lengths[spent * area + i] == 0) {
            spent++;
        }
        assert_int_equal(fewest_breaks[i], spent <= breaks ? spent : PURI_WALL_BREAK_OUT_OF_REACH);
    }
}

static void replay_route(const puri_grid *grid, size_t breaks, const puri_route *route) {
    assert_route_joins(grid, route, cell_of(0, 0), grid_last_cell(grid));
    size_t broken = 0;
    for (size_t i = 0; i < route->length; i++) {
        broken += grid_at(grid, route->cells[i]) == '1';
    }
    assert_true(broken <= breaks);
}

static void replay_and_free(const puri_grid *grid, size_t breaks, const uint32_t *lengths,
                            puri_wall_break_witness *witness) {
    assert_int_equal(witness->route.length, shortest_to_goal(lengths, grid_area(grid), breaks));
    if (witness->route.length != 0) {
        assert_null(witness->fewest_breaks);
        replay_route(grid, breaks, &witness->route);
    } else {
        compare_reach(lengths, grid_area(grid), breaks, witness->fewest_breaks);
    }
    puri_witness_free(witness);
}

static size_t solved(const puri_grid *grid, size_t breaks) {
    size_t length = 0;
    assert_int_equal(puri_wall_break_solve(grid, breaks, &length, NULL), PURI_OK);
    return length;
}

/* The public calls choose a search by the input, so each is also called on its own. */
static void assert_every_search_finds(const puri_grid *grid, size_t breaks, const uint32_t *lengths,
                                      struct arena *scratch) {
    const size_t shortest = shortest_to_goal(lengths, grid_area(grid), breaks);
    assert_int_equal(solved(grid, breaks), shortest);

    puri_wall_break_witness *witness = witness_new(sizeof *witness);
    assert_true(break_search_witness(grid, breaks, scratch, witness));
    replay_and_free(grid, breaks, lengths, witness);

    struct bit_rows walls;
    struct folding folding;
    size_t length = SIZE_MAX;
    assert_true(bit_rows_open(&walls, grid, scratch));
    bit_rows_add(&walls, grid, '1');
    assert_true(folding_make(&folding, &walls, scratch));
    assert_true(break_walk(&folding, breaks, &length, NULL));
    assert_int_equal(length, shortest);
    if (shortest != 0) {
        puri_cell *cells = must_take(scratch, shortest, sizeof *cells);
        assert_true(break_walk(&folding, breaks, &length, cells));
        replay_route(grid, breaks, &(puri_route){shortest, cells});
    }

    if (grid_area(grid) > 1) {
        length = SIZE_MAX;
        assert_int_equal(break_sweep(grid, breaks, UINT32_MAX, &length), SWEEP_SETTLED);
        assert_int_equal(length, shortest);
    }
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const struct wall_break_instance *map = instance;
    const uint32_t *lengths = lengths_by_layers(&map->grid, map->breaks, scratch);
    assert_every_search_finds(&map->grid, map->breaks, lengths, scratch);

    puri_wall_break_witness *witness = NULL;
    assert_int_equal(puri_wall_break_explain(&map->grid, map->breaks, &witness, NULL), PURI_OK);
    replay_and_free(&map->grid, map->breaks, lengths, witness);
}

/* One table holds the answers for every number of breaks up to the most. */
static void compare_for_all_breaks(const struct canvas *grid, size_t most, struct arena *scratch) {
    canvas_put_corners(grid, '0');
    const uint32_t *lengths = lengths_by_layers(&grid->grid, most, scratch);
    for (size_t breaks = 0; breaks <= most; breaks += 1 + breaks / 4) {
        assert_every_search_finds(&grid->grid, breaks, lengths, scratch);
    }
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("wall-break", 70, 3, compare_and_replay);
    for_each_input_of_size("wall-break", LARGE_SIDE, 1, compare_and_replay);
}

/* Repeats a few of the rows many times, and returns the result transposed. */
static struct canvas stretched(const struct canvas *grid, struct random *random,
                               struct arena *scratch) {
    enum { MOST_COPIES = 24 };
    const size_t columns = grid->grid.columns;
    struct canvas tall = canvas_new(scratch, grid->grid.rows * MOST_COPIES, columns, '0');
    tall.grid.rows = 0;
    for (size_t row = 0; row < grid->grid.rows; row++) {
        size_t copies = random_percent(random, 25) ? random_size(random, 16, MOST_COPIES) : 1;
        for (; copies != 0; copies--) {
            memcpy(tall.cells + tall.grid.rows++ * columns, grid_row(&grid->grid, row), columns);
        }
    }
    return canvas_transposed(scratch, &tall);
}

TEST(agrees_where_rows_and_columns_repeat) {
    struct random random = {1};
    for (unsigned round = 0; round < 300; round++) {
        struct arena scratch = {0};
        struct canvas grid = canvas_random_sides(&scratch, &random, 1, 7, '0');
        canvas_scatter(&grid, &random, '1', 45);
        canvas_put_corners(&grid, '0');
        grid = stretched(&grid, &random, &scratch);
        grid = stretched(&grid, &random, &scratch);
        compare_for_all_breaks(&grid, 26, &scratch);
        arena_release(&scratch);
    }
}

static void compare_on_terrain(size_t rows, size_t columns, enum terrain terrain,
                               size_t most_breaks, struct random *random) {
    struct arena scratch = {0};
    struct canvas grid = canvas_new(&scratch, rows, columns, '0');
    paint_terrain(&grid, &(struct maker){random, &scratch, 0, 0}, terrain, '0', '1');
    compare_for_all_breaks(&grid, most_breaks, &scratch);
    arena_release(&scratch);
}

TEST(agrees_at_the_edges_of_blocks_and_words) {
    static const size_t SIDES[] = {7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129};
    static const enum terrain TERRAINS[] = {TERRAIN_RANDOM, TERRAIN_CRITICAL, TERRAIN_LABYRINTH,
                                            TERRAIN_ROOMS};
    struct random random = {1};
    for (size_t i = 0; i < COUNT_OF(SIDES) * COUNT_OF(SIDES); i++) {
        const enum terrain terrain = TERRAINS[random_below(&random, COUNT_OF(TERRAINS))];
        compare_on_terrain(SIDES[i / COUNT_OF(SIDES)], SIDES[i % COUNT_OF(SIDES)], terrain, 5,
                           &random);
    }
}

/* A word of blocks covers 2,048 rows. The corridor crosses that line down, up and down again. */
TEST(agrees_on_tall_grids) {
    struct random random = {1};
    compare_on_terrain(4100, 12, TERRAIN_LABYRINTH, 2, &random);

    struct arena scratch = {0};
    struct canvas grid = canvas_new(&scratch, 5, 2100, '0');
    paint_terrain(&grid, &(struct maker){&random, &scratch, 0, 0}, TERRAIN_WINDING, '0', '1');
    grid = canvas_transposed(&scratch, &grid);
    compare_for_all_breaks(&grid, 1, &scratch);
    arena_release(&scratch);
}

TEST(solves_the_corners) {
    assert_solves("wall-break", "1 1 1\n0\n", "1\n");
    assert_solves("wall-break", "1 4 2\n0110\n", "4\n");
    assert_solves("wall-break", "1 4 1\n0110\n", "-1\n");
    assert_solves("wall-break", "2 2 10\n00\n00\n", "3\n");
    assert_solves("wall-break", "5 3 1\n000\n110\n000\n011\n110\n", "7\n");
    assert_solves("wall-break", "3 3 1\n001\n011\n110\n", "-1\n");
    assert_solves("wall-break", "7 3 1\n000\n110\n000\n011\n000\n111\n100\n", "13\n");
}

/* Each break saves two lengths of the corridor. */
TEST(solves_a_corridor_far_past_the_contest) {
    enum { ROWS = 401, COLUMNS = 10000, BREAKS = 60 };
    struct arena scratch = {0};
    struct canvas grid = canvas_new(&scratch, ROWS, COLUMNS, '0');
    for (size_t row = 1; row < ROWS; row += 2) {
        memset(grid.cells + row * COLUMNS + (row % 4 == 3), '1', COLUMNS - 1);
    }
    const size_t lengths = (ROWS + 1) / 2 - 2 * BREAKS;
    assert_int_equal(solved(&grid.grid, BREAKS), ROWS + lengths * (COLUMNS - 1));
    arena_release(&scratch);
}

TEST(counts_breaks_up_to_the_cap) {
    struct arena scratch = {0};
    for (size_t columns = 52; columns <= 55; columns++) {
        struct canvas grid = canvas_new(&scratch, 50, columns, '1');
        canvas_put_corners(&grid, '0');
        assert_int_equal(solved(&grid.grid, 100), columns <= 53 ? 49 + columns : 0);
    }
    arena_release(&scratch);
}

TEST(refuses_bad_input) {
    assert_refused("wall-break", "1 2 1\n01\n",
                   "2:2: expected an open cell (0) at the start and at the goal, found \"1\"");
    assert_refused("wall-break", "1 3 1\n0x0\n", "2:2: expected a cell (0 or 1), found \"x\"");
    assert_only_invalid("wall-break", "1 1 0\n0\n",
                        "1:5: expected the number of breaks from 1 to 10, found 0");
    assert_refused("wall-break", "1 1 101\n0\n",
                   "1:5: expected the number of breaks to be at most 100 (puri's cap), found 101");
    assert_refused("wall-break", "10001 10000 1\n",
                   "1:7: expected the number of cells to be at most 100000000 (puri's cap), found "
                   "100010000");
    assert_refused("wall-break", "10000 10000 11\n",
                   "1:13: expected the number of cells times (K + 1) to be at most 1100000000 "
                   "(puri's cap), found 1200000000");
    assert_refused("wall-break", "10000 10000 10\n",
                   "2:1: expected a row of the grid, found the end of the input");
}

static puri_status explain(const void *instance) {
    const struct wall_break_instance *map = instance;
    puri_wall_break_witness *witness = NULL;
    puri_status status = puri_wall_break_explain(&map->grid, map->breaks, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

static puri_status solve(const void *instance) {
    const struct wall_break_instance *map = instance;
    size_t length = 0;
    return puri_wall_break_solve(&map->grid, map->breaks, &length, NULL);
}

TEST(typed_calls_check_their_arguments) {
    assert_int_equal(solve(&(struct wall_break_instance){{1, 1, 1, "0"}, 101}), PURI_TOO_LARGE);
    assert_int_equal(solve(&(struct wall_break_instance){{1, 2, 2, "01"}, 1}), PURI_INVALID_INPUT);
    assert_int_equal(explain(&(struct wall_break_instance){{0, 1, 1, ""}, 1}), PURI_INVALID_INPUT);
}

static void fail_allocations(const void *instance, struct arena *scratch) {
    (void)scratch;
    assert_survives_allocation_failures(solve, instance);
    assert_survives_allocation_failures(explain, instance);
}

TEST(lack_of_memory_is_reported) {
    for_each_input_of_size("wall-break", 20, 1, fail_allocations);
    for_each_input_of_size("wall-break", LARGE_SIDE, 1, fail_allocations);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_where_rows_and_columns_repeat),
        cmocka_unit_test(agrees_at_the_edges_of_blocks_and_words),
        cmocka_unit_test(agrees_on_tall_grids),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_a_corridor_far_past_the_contest),
        cmocka_unit_test(counts_breaks_up_to_the_cap),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_calls_check_their_arguments),
        cmocka_unit_test(lack_of_memory_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
