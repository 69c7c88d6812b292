/* The text of colorblind. Its instance is a puri_grid. */
#include "base/core.h"
#include "grid/grid_text.h"
#include "problems/colorblind/colorblind_rules.h"
#include "puri/colorblind.h"

static void read_input(struct reader *reader, void *instance) {
    size_t side = (size_t)read_bounded(reader, &COLORBLIND_SIDE);
    read_line_end(reader);
    *(puri_grid *)instance = read_grid(reader, side, side, &COLORBLIND_GRID);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    puri_colorblind_counts counts;
    puri_status status = puri_colorblind_solve(instance, &counts, error);
    if (status == PURI_OK) {
        write_integer(out, (long long)counts.ordinary, ' ');
        write_integer(out, (long long)counts.blind, '\n');
    }
    return status;
}

const struct core colorblind_core = {
    .slug = "colorblind",
    .number = "10026",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
