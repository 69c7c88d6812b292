#include "gen/canvas.h"
#include "grid/fast/bit_rows.h"
#include "support/harness.h"

static void compare_with_cells(const puri_grid *grid, struct arena *scratch) {
    struct bit_rows set;
    assert_true(bit_rows_open(&set, grid, scratch));
    bit_rows_add(&set, grid, 'a');
    bit_rows_add(&set, grid, 'b');
    size_t expected = 0;
    for (size_t i = 0; i < grid_area(grid); i++) {
        puri_cell cell = grid_cell(grid, i);
        assert_int_equal(bit_rows_hold(&set, cell), grid_at(grid, cell) != 'c');
        expected += grid_at(grid, cell) != 'c';
    }
    size_t counted = 0;
    for (const uint64_t *word = set.words - set.stride; word < bit_row(&set, set.rows + 1);
         word++) {
        counted += count_bits(*word);
    }
    assert_int_equal(counted, expected);
}

TEST(holds_the_cells_and_nothing_else_at_every_width) {
    struct random random = {1};
    for (size_t columns = 1; columns <= 200; columns++) {
        struct arena scratch = {0};
        struct canvas canvas = canvas_new(&scratch, 3, columns, 'a');
        canvas_scatter(&canvas, &random, 'b', 50);
        canvas_scatter(&canvas, &random, 'c', 40);
        compare_with_cells(&canvas.grid, &scratch);
        arena_release(&scratch);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holds_the_cells_and_nothing_else_at_every_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
