#include "format/check/grid_check.h"

size_t fix_cells(const struct grid_rules *rules, char *cells, size_t rows, size_t columns) {
    size_t first_changed = SIZE_MAX;
    for (size_t row = 0; row < rows; row++) {
        const bool is_outer_row = row == 0 || row == rows - 1;
        const bool is_inside_free = !is_outer_row && !rules->diagonal && !rules->is_symmetric;
        for (size_t column = 0; column < columns;
             column += is_inside_free && columns > 1 ? columns - 1 : 1) {
            const size_t at = row * columns + column;
            char fixed = cells[rules->is_symmetric && column < row && rows == columns
                                   ? column * columns + row
                                   : at];
            if (rules->corners && (at == 0 || at == rows * columns - 1)) {
                fixed = rules->corners;
            } else if (rules->border && (is_outer_row || column == 0 || column == columns - 1)) {
                fixed = rules->border;
            } else if (rules->diagonal && row == column) {
                fixed = rules->diagonal;
            }
            first_changed = fixed != cells[at] && at < first_changed ? at : first_changed;
            cells[at] = fixed;
        }
    }
    return first_changed;
}
