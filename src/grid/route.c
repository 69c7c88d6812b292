#include "grid/route.h"

puri_cell route_cell_before(const puri_grid *grid, const uint8_t *reached, puri_cell cell) {
    enum direction heading = (enum direction)(reached[grid_index(grid, cell)] - 1);
    return cell_beside(cell, opposite(heading));
}

bool route_trace(const puri_grid *grid, const uint8_t *reached, puri_cell end, struct arena *arena,
                 puri_route *route) {
    size_t length = 1;
    for (puri_cell cell = end; reached[grid_index(grid, cell)] != REACHED_AT_START; length++) {
        cell = route_cell_before(grid, reached, cell);
    }
    puri_cell *cells = arena_take(arena, length, sizeof *cells);
    if (!cells) {
        return false;
    }
    cells[length - 1] = end;
    for (size_t i = length - 1; i > 0; i--) {
        cells[i - 1] = route_cell_before(grid, reached, cells[i]);
    }
    *route = (puri_route){length, cells};
    return true;
}
