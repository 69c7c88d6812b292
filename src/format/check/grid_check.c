#include "format/check/grid_check.h"

const struct expression *fixed_value(const struct grid_rules *rules, size_t rows, size_t columns,
                                     size_t row, size_t column) {
    if (rules->corners && (row + column == 0 || row + column + 2 == rows + columns)) {
        return rules->corners;
    }
    if (rules->border && (row == 0 || row == rows - 1 || column == 0 || column == columns - 1)) {
        return rules->border;
    }
    return row == column ? rules->diagonal : NULL;
}

size_t fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns) {
    size_t first_changed = SIZE_MAX;
    for (size_t row = 0; row < rows; row++) {
        const bool is_outer_row = row == 0 || row == rows - 1;
        const bool is_inside_free = !is_outer_row && !rules->diagonal && !rules->is_symmetric;
        for (size_t column = 0; column < columns;
             column += is_inside_free && columns > 1 ? columns - 1 : 1) {
            const size_t at = row * columns + column;
            const struct expression *value = fixed_value(rules, rows, columns, row, column);
            const bool is_mirrored = rules->is_symmetric && column < row && rows == columns;
            const char fixed =
                (char)(value ? value->range.low : cells[is_mirrored ? column * columns + row : at]);
            first_changed = fixed != cells[at] && at < first_changed ? at : first_changed;
            cells[at] = fixed;
        }
    }
    return first_changed;
}
