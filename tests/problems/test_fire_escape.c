#include "gen/canvas.h"
#include "gen/terrain.h"
#include "puri/fire_escape.h"
#include "support/evacuation_twin.h"

static const struct evacuation_calls CALLS = {'F', 'J', puri_fire_escape_solve,
                                              puri_fire_escape_explain};

static void simulate(const void *maze, struct arena *scratch) {
    assert_matches_simulation(&CALLS, maze, scratch);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("fire-escape", 35, 3, simulate);
}

static void compare_calls(const void *maze, struct arena *scratch) {
    (void)scratch;
    assert_calls_agree(&CALLS, maze);
}

TEST(agrees_with_its_witness_at_the_edges_of_words_and_tiles) {
    for (size_t edge = 8; edge <= 128; edge *= 2) {
        for (size_t size = edge - 1; size <= edge + 2; size++) {
            for_each_input_of_size("fire-escape", size, 6, compare_calls);
        }
    }
    for_each_input_of_size("fire-escape", 300, 2, compare_calls);
}

/* The person and a few fires anywhere in long corridors, which a few holes join and open. */
static puri_grid corridors_at_random(const struct maker *maker) {
    static const enum terrain TERRAINS[] = {TERRAIN_WINDING, TERRAIN_SPIRAL, TERRAIN_COMB};
    struct random *random = maker->random;
    struct canvas inside = canvas_random_sides(maker->arena, random, 1, maker->size, '.');
    paint_terrain(&inside, maker, TERRAINS[random_below(random, COUNT_OF(TERRAINS))], '.', '#');
    struct canvas maze =
        canvas_new(maker->arena, inside.grid.rows + 2, inside.grid.columns + 2, '#');
    for (size_t row = 0; row < inside.grid.rows; row++) {
        memcpy(maze.cells + grid_index(&maze.grid, cell_of(row + 1, 1)),
               grid_row(&inside.grid, row), inside.grid.columns);
    }
    canvas_put(&maze, cell_of(0, 1), '.');
    canvas_put(&maze, cell_of(inside.grid.rows + 1, inside.grid.columns), '.');
    for (size_t changes = random_below(random, 8); changes != 0; changes--) {
        char symbol = random_letter(random, "...F");
        canvas_put(&maze, random_cell(random, &maze.grid), symbol);
    }
    canvas_put(&maze, random_cell(random, &maze.grid), 'J');
    return canvas_reoriented(maker->arena, &maze, random).grid;
}

TEST(agrees_with_its_witness_where_fronts_meet_in_corridors) {
    struct random random = {1};
    for (size_t round = 0; round < 4000; round++) {
        struct arena arena = {0};
        const puri_grid maze =
            corridors_at_random(&(struct maker){&random, &arena, .size = 10 + round % 60});
        assert_calls_agree(&CALLS, &maze);
        arena_release(&arena);
    }
}

TEST(solves_the_corners) {
    assert_solves("fire-escape", "1 1\nJ\n", "1\n");
    assert_solves("fire-escape", "2 2\nFF\nFJ\n", "1\n");
    assert_solves("fire-escape", "3 3\n###\n#J.\n##F\n", "IMPOSSIBLE\n");
    assert_solves("fire-escape", "3 4\n####\nFJ..\n####\n", "3\n");
    assert_solves("fire-escape", "3 4\n####\n#J..\n####\n", "3\n");
    assert_solves("fire-escape", "3 3\n.#.\n#J#\n.#.\n", "IMPOSSIBLE\n");
    /* The second fire cuts off the nearer exit. */
    assert_solves("fire-escape", "3 7\n#F####F\n.#...J.\n##.####\n", "5\n");
    assert_solves("fire-escape", "3 7\n######F\n.....J.\n#######\n", "6\n");
}

TEST(refuses_bad_input) {
    assert_refused("fire-escape", "1 2\n.F\n",
                   "2:1: expected exactly one person (J), found none in this grid");
    assert_refused("fire-escape", "2 1\nJ\nJ\n",
                   "3:1: expected exactly one person (J), found one more");
    assert_refused("fire-escape", "1 2\nJ*\n", "2:2: expected a cell (., #, F or J), found \"*\"");
    assert_refused("fire-escape", "10000001 1\n",
                   "1:1: expected the number of rows to be at most 10000000 (puri's cap), found "
                   "10000001");
    assert_refused("fire-escape", "10000 10001\n",
                   "1:7: expected the number of cells to be at most 100000000 (puri's cap), found "
                   "100010000");
}

/* The cells are tried in a narrow maze, and at the end of each row of one that vectors read. */
static void assert_call_refuses(const char *cells, const char *message) {
    enum { WIDE = 40 };
    char wide[3][WIDE];
    memset(wide, '#', sizeof wide);
    for (size_t row = 0; row < 3; row++) {
        memcpy(&wide[row][WIDE - 3], cells + 3 * row, 3);
    }
    uint32_t minutes = 0;
    puri_error error;
    assert_int_equal(puri_fire_escape_solve(&(puri_grid){3, 3, 3, cells}, &minutes, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, message);
    assert_int_equal(
        puri_fire_escape_solve(&(puri_grid){3, WIDE, WIDE, (char *)wide}, &minutes, NULL),
        PURI_INVALID_INPUT);
}

TEST(typed_call_checks_its_grid) {
    assert_call_refuses("..J.J....", "expected exactly one person (J), found one more");
    assert_call_refuses(".........", "expected exactly one person (J), found none in this grid");
    assert_call_refuses("....J...J", "expected exactly one person (J), found one more");
    assert_call_refuses("....J..@.",
                        "expected a cell (., #, F or J), found \"@\" in row 3, column 2");
    assert_call_refuses("....@....",
                        "expected a cell (., #, F or J), found \"@\" in row 2, column 2");
}

/* A walled hall, crossed from corner to corner with the fire one step behind. */
static void assert_crosses_hall(size_t rows, size_t columns) {
    struct arena arena = {0};
    struct canvas hall = canvas_new(&arena, rows, columns, '.');
    canvas_put_border(&hall, '#');
    canvas_put(&hall, cell_of(0, 1), 'F');
    canvas_put(&hall, cell_of(1, 1), 'J');
    canvas_put(&hall, cell_of(rows - 1, columns - 2), '.');
    uint32_t minutes = 0;
    assert_int_equal(puri_fire_escape_solve(&hall.grid, &minutes, NULL), PURI_OK);
    assert_int_equal(minutes, (rows - 2) + (columns - 3) + 1);
    arena_release(&arena);
}

TEST(solves_far_past_the_contest) {
    assert_crosses_hall(10000, 10000);
    assert_crosses_hall(3, 1000000);
    assert_crosses_hall(1000000, 3);
}

static puri_status explain(const void *maze) {
    puri_escape_witness *witness = NULL;
    puri_status status = puri_fire_escape_explain(maze, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){3, 3, 3, "F...J...."});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(agrees_with_its_witness_at_the_edges_of_words_and_tiles),
        cmocka_unit_test(agrees_with_its_witness_where_fronts_meet_in_corridors),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_grid),
        cmocka_unit_test(solves_far_past_the_contest),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
