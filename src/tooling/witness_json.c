#include "tooling/witness_json.h"

#include "grid/grid.h"

json_t *json_of_size(size_t value) {
    return json_integer((json_int_t)value);
}

json_t *json_of_cell(puri_cell cell) {
    return json_pack("[II]", (json_int_t)cell.row + 1, (json_int_t)cell.column + 1);
}

json_t *json_of_cells(const puri_cell *cells, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, json_of_cell(cells[i]));
    }
    return list;
}

json_t *json_of_grid(const puri_grid *grid) {
    json_t *rows = json_array();
    for (size_t row = 0; row < grid->rows; row++) {
        json_array_append_new(rows, json_stringn(grid_row(grid, row), grid->columns));
    }
    return rows;
}
