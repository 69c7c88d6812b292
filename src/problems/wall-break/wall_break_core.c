/* The text of wall-break. */
#include "base/core.h"
#include "grid/grid_text.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/wall_break.h"

static void read_input(struct reader *reader, void *instance) {
    struct wall_break_instance *map = instance;
    long long rows = read_bounded(reader, &WALL_BREAK_ROWS);
    long long columns = read_bounded(reader, &WALL_BREAK_COLUMNS);
    reader_check_bound(reader, reader->last_word, &WALL_BREAK_CELLS, rows * columns);
    long long breaks = read_bounded(reader, &WALL_BREAK_BREAKS);
    reader_check_bound(reader, reader->last_word, &WALL_BREAK_STATES,
                       rows * columns * (breaks + 1));
    read_line_end(reader);
    map->breaks = (size_t)breaks;
    map->grid = read_grid(reader, (size_t)rows, (size_t)columns, &WALL_BREAK_GRID);
    require_corners(reader, &map->grid, WALL_BREAK_OPEN, WALL_BREAK_CORNER);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct wall_break_instance *map = instance;
    size_t length = 0;
    puri_status status = puri_wall_break_solve(&map->grid, map->breaks, &length, error);
    return write_if_solved(out, status, length != 0 ? (long long)length : -1);
}

const struct core wall_break_core = {
    .slug = "wall-break",
    .number = "14442",
    .instance_size = sizeof(struct wall_break_instance),
    .read = read_input,
    .solve = write_answer,
};
