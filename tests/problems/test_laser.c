#include "gen/canvas.h"
#include "puri/laser.h"
#include "support/harness.h"

struct offset {
    int rows;
    int columns;
};

static puri_cell moved(puri_cell cell, struct offset offset) {
    return (puri_cell){cell.row + (uint32_t)offset.rows, cell.column + (uint32_t)offset.columns};
}

static bool is_passable(const puri_grid *field, puri_cell cell) {
    return grid_contains(field, cell) && grid_at(field, cell) != '*';
}

/* The twin: round after round, lights all that is in line with a cell lit in the round before. */
static size_t mirrors_by_rounds(const puri_grid *field, const puri_cell terminals[2],
                                struct arena *scratch) {
    static const struct offset OFFSETS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    size_t *rounds = must_take(scratch, grid_area(field), sizeof *rounds);
    rounds[grid_index(field, terminals[0])] = 1;
    for (size_t round = 1; rounds[grid_index(field, terminals[1])] == 0; round++) {
        for (size_t i = 0; i < grid_area(field); i++) {
            for (size_t way = 0; way < COUNT_OF(OFFSETS) && rounds[i] == round; way++) {
                for (puri_cell cell = grid_cell(field, i); is_passable(field, cell);
                     cell = moved(cell, OFFSETS[way])) {
                    size_t *lit = &rounds[grid_index(field, cell)];
                    *lit = *lit == 0 ? round + 1 : *lit;
                }
            }
        }
    }
    return rounds[grid_index(field, terminals[1])] - 2;
}

/* Sets the mirrors up, switches the beam on, and lets it find its own way. */
static void replay(const puri_grid *field, const puri_laser_witness *witness,
                   struct arena *scratch) {
    struct canvas mirrored = canvas_copy(scratch, field);
    for (size_t i = 0; i < witness->mirror_count; i++) {
        assert_int_equal(grid_at(&mirrored.grid, witness->mirrors[i].cell), '.');
        canvas_put(&mirrored, witness->mirrors[i].cell, witness->mirrors[i].slant);
    }
    const puri_cell *beam = witness->beam.cells;
    struct offset heading = {(int)beam[1].row - (int)beam[0].row,
                             (int)beam[1].column - (int)beam[0].column};
    size_t met = 0;
    for (size_t i = 1; i < witness->beam.length; i++) {
        assert_true(same_cell(beam[i], moved(beam[i - 1], heading)));
        assert_true(is_passable(field, beam[i]));
        char symbol = grid_at(&mirrored.grid, beam[i]);
        if (symbol == '/' || symbol == '\\') {
            int sign = symbol == '/' ? -1 : 1;
            heading = (struct offset){sign * heading.columns, sign * heading.rows};
            assert_true(same_cell(beam[i], witness->mirrors[met++].cell));
        }
    }
    assert_int_equal(met, witness->mirror_count);
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_grid *field = instance;
    puri_cell terminals[2];
    assert_int_equal(grid_find(field, 'C', terminals, 2), 2);
    size_t mirrors = 0;
    assert_int_equal(puri_laser_solve(field, &mirrors, NULL), PURI_OK);
    assert_int_equal(mirrors, mirrors_by_rounds(field, terminals, scratch));

    puri_laser_witness *witness = NULL;
    assert_int_equal(puri_laser_explain(field, &witness, NULL), PURI_OK);
    assert_int_equal(witness->mirror_count, mirrors);
    assert_route_joins(field, &witness->beam, terminals[0], terminals[1]);
    replay(field, witness, scratch);
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_its_witness_replays) {
    for_each_input("laser", 40, 10, compare_and_replay);
    for_each_input_of_size("laser", 100, 2, compare_and_replay);
}

TEST(solves_the_corners) {
    assert_solves("laser", "2 1\nCC\n", "0\n");
    assert_solves("laser", "1 4\nC\n.\n.\nC\n", "0\n");
    assert_solves("laser", "2 2\n.C\nC*\n", "1\n");
    assert_solves("laser", "3 2\nC*C\n...\n", "2\n");
    /* Two beams meet in the middle, and each is needed once. */
    assert_solves("laser", "3 3\nC.*\n..C\n***\n", "1\n");
    assert_solves("laser", "3 3\nC.*\n..*\n*C*\n", "1\n");
}

TEST(refuses_bad_input) {
    assert_refused("laser", "1 1\nC\n",
                   "2:1: expected exactly two terminals (C), found only one in this grid");
    assert_refused("laser", "3 1\nCCC\n",
                   "2:3: expected exactly two terminals (C), found one more");
    assert_refused("laser", "3 1\nC#C\n", "2:2: expected a cell (., * or C), found \"#\"");
    assert_refused(
        "laser", "2 2\nC*\n*C\n",
        "3:2: expected terminals that a beam can link, found them walled off from each other");
    assert_refused("laser", "1 2\nCC\n",
                   "2:2: expected a row of length 1, found one of length 2; the width and the "
                   "height look swapped");
    assert_refused("laser", "3001 1\n",
                   "1:1: expected the width to be at most 3000 (puri's cap), found 3001");
}

TEST(typed_call_checks_its_grid) {
    size_t mirrors = 0;
    puri_error error;
    assert_int_equal(puri_laser_solve(&(puri_grid){1, 2, 2, "C."}, &mirrors, &error),
                     PURI_INVALID_INPUT);
    assert_error_text(&error, "expected exactly two terminals (C), found only one in this grid");
    assert_int_equal(puri_laser_solve(&(puri_grid){1, 3, 3, "C*C"}, &mirrors, NULL),
                     PURI_INVALID_INPUT);
}

/* Every other row is a wall with one gap, at alternate ends, and each costs two mirrors. */
TEST(solves_the_largest_field) {
    enum { ROWS = 2999, COLUMNS = 3000 };
    struct arena arena = {0};
    struct canvas field = canvas_new(&arena, ROWS, COLUMNS, '.');
    for (size_t row = 1; row < ROWS; row += 2) {
        memset(field.cells + row * COLUMNS + (row % 4 == 3), '*', COLUMNS - 1);
    }
    canvas_put(&field, cell_of(0, 0), 'C');
    canvas_put(&field, cell_of(ROWS - 1, COLUMNS / 2), 'C');
    size_t mirrors = 0;
    assert_int_equal(puri_laser_solve(&field.grid, &mirrors, NULL), PURI_OK);
    assert_int_equal(mirrors, ROWS - 1);
    arena_release(&arena);
}

static puri_status explain(const void *field) {
    puri_laser_witness *witness = NULL;
    puri_status status = puri_laser_explain(field, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){2, 2, 2, "C..C"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_its_witness_replays),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_checks_its_grid),
        cmocka_unit_test(solves_the_largest_field),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
