/* The text that the formats of an evacuation share. */
#ifndef PURI_EVACUATION_TEXT_H
#define PURI_EVACUATION_TEXT_H

#include "grid/grid_text.h"
#include "problems/evacuation/evacuation.h"

/* Reads the map that a header has just promised, and demands its one person. */
static inline puri_grid read_burning_map(struct reader *reader, size_t rows, size_t columns,
                                         const struct evacuation_format *format) {
    puri_grid map = read_grid(reader, rows, columns, &format->grid);
    puri_cell person;
    require_marks(reader, &map, format->person, &person, 1, format->one_person);
    return map;
}

static inline void write_escape_time(struct writer *out, uint32_t time) {
    if (time == PURI_NEVER) {
        write_string(out, "IMPOSSIBLE\n");
    } else {
        write_integer(out, time, '\n');
    }
}

#endif
