/* The text of wall-regions. Its instance is a puri_grid. */
#include "base/core.h"
#include "grid/grid_text.h"
#include "problems/wall-regions/wall_regions_rules.h"
#include "puri/wall_regions.h"

static void read_input(struct reader *reader, void *instance) {
    size_t rows = (size_t)read_bounded(reader, &WALL_REGIONS_ROWS);
    size_t columns = (size_t)read_bounded(reader, &WALL_REGIONS_COLUMNS);
    read_line_end(reader);
    *(puri_grid *)instance = read_grid(reader, rows, columns, &WALL_REGIONS_GRID);
}

static bool write_row(void *out, const char *digits, size_t length) {
    write_bytes(out, digits, length);
    write_char(out, '\n');
    return writer_ok(out);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    return puri_wall_regions_solve(instance, write_row, out, error);
}

const struct core wall_regions_core = {
    .slug = "wall-regions",
    .number = "16946",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
