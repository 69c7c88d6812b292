#include "tooling/region_json.h"

#include "tooling/witness_json.h"

json_t *json_of_regions(const puri_grid *grid, const puri_regions *regions) {
    json_t *sizes = json_array();
    for (size_t i = 0; i < regions->count; i++) {
        json_array_append_new(sizes, json_of_size(regions->sizes[i]));
    }
    json_t *rows = json_array();
    for (size_t row = 0; row < grid->rows; row++) {
        json_t *cells = json_array();
        for (size_t column = 0; column < grid->columns; column++) {
            uint32_t region = regions->of_cell[row * grid->columns + column];
            json_array_append_new(cells, json_of_size(region == PURI_NO_REGION ? 0 : region + 1));
        }
        json_array_append_new(rows, cells);
    }
    return json_pack("{s:o, s:o}", "sizes", sizes, "cells", rows);
}
