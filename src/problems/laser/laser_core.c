/* The text of laser. Its instance is a puri_grid. */
#include "base/core.h"
#include "grid/grid_text.h"
#include "problems/laser/laser_rules.h"
#include "puri/laser.h"

/* Only a search can tell whether the terminals are linked. */
static void require_link(struct reader *reader, const puri_grid *field, puri_cell terminal) {
    size_t mirrors = 0;
    if (puri_laser_solve(field, &mirrors, &reader->error) == PURI_INVALID_INPUT) {
        reader_place_error(reader, reader_cell_position(reader, terminal));
    }
}

static void read_input(struct reader *reader, void *instance) {
    puri_grid *field = instance;
    size_t width = (size_t)read_bounded(reader, &LASER_WIDTH);
    size_t height = (size_t)read_bounded(reader, &LASER_HEIGHT);
    read_line_end(reader);
    *field = read_grid(reader, height, width, &LASER_GRID);
    puri_cell terminals[2];
    require_marks(reader, field, LASER_TERMINAL, terminals, 2, LASER_TERMINALS);
    if (reader_ok(reader)) {
        require_link(reader, field, terminals[1]);
    }
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t mirrors = 0;
    puri_status status = puri_laser_solve(instance, &mirrors, error);
    return write_if_solved(out, status, (long long)mirrors);
}

const struct core laser_core = {
    .slug = "laser",
    .number = "6087",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
