/* The text of fire-escape. Its instance is a puri_grid. */
#include "base/core.h"
#include "problems/evacuation/evacuation_text.h"
#include "problems/fire-escape/fire_escape_rules.h"
#include "puri/fire_escape.h"

static void read_input(struct reader *reader, void *instance) {
    size_t rows = (size_t)read_bounded(reader, &FIRE_ESCAPE_ROWS);
    size_t columns = (size_t)read_bounded(reader, &FIRE_ESCAPE_COLUMNS);
    read_line_end(reader);
    *(puri_grid *)instance = read_burning_map(reader, rows, columns, &FIRE_ESCAPE_MAZE);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    uint32_t minutes = 0;
    puri_status status = puri_fire_escape_solve(instance, &minutes, error);
    if (status == PURI_OK) {
        write_escape_time(out, minutes);
    }
    return status;
}

const struct core fire_escape_core = {
    .slug = "fire-escape",
    .number = "4179",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
