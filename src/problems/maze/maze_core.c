/* The text of maze. Its instance is a puri_grid. */
#include "base/core.h"
#include "grid/grid_text.h"
#include "problems/maze/maze_rules.h"
#include "puri/maze.h"

static void read_input(struct reader *reader, void *instance) {
    puri_grid *rooms = instance;
    size_t side = (size_t)read_bounded(reader, &MAZE_SIDE);
    read_line_end(reader);
    *rooms = read_grid(reader, side, side, &MAZE_GRID);
    require_corners(reader, rooms, MAZE_WHITE, MAZE_CORNER);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t conversions = 0;
    puri_status status = puri_maze_solve(instance, &conversions, error);
    return write_if_solved(out, status, (long long)conversions);
}

const struct core maze_core = {
    .slug = "maze",
    .number = "2665",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
