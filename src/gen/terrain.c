#include "gen/terrain.h"

#include "base/sizes.h"
#include "grid/route.h"
#include "memory/must.h"

struct brush {
    const struct canvas *canvas;
    const puri_grid *grid;
    const struct maker *maker;
    char open;
    char wall;
};

static bool is_patterned_wall(enum terrain terrain, puri_cell cell, puri_cell last) {
    switch (terrain) {
    case TERRAIN_WINDING:
        return cell.row % 2 == 1 && cell.column != (cell.row % 4 == 1 ? last.column : 0);
    case TERRAIN_CHECKERBOARD:
        return (cell.row + cell.column) % 2 == 1;
    case TERRAIN_COMB:
        return cell.column % 2 == 1 && cell.row != last.row;
    case TERRAIN_SOLID:
    case TERRAIN_SPIRAL:
    case TERRAIN_LABYRINTH:
    case TERRAIN_TUNNEL:
        return true;
    default:
        return false;
    }
}

static bool holds(const struct brush *brush, puri_cell cell, char symbol) {
    return grid_contains(brush->grid, cell) && grid_at(brush->grid, cell) == symbol;
}

/* Whether the corridor can go one cell on and still touch nothing open but itself. */
static bool can_dig(const struct brush *brush, puri_cell cell, enum direction heading) {
    puri_cell next = cell_beside(cell, heading);
    return holds(brush, next, brush->wall) &&
           !holds(brush, cell_beside(next, heading), brush->open) &&
           !holds(brush, cell_beside(next, turned_right(heading, 1)), brush->open) &&
           !holds(brush, cell_beside(next, turned_right(heading, 3)), brush->open);
}

static void dig_spiral(const struct brush *brush) {
    puri_cell cell = cell_of(0, 0);
    for (enum direction heading = EAST;; cell = cell_beside(cell, heading)) {
        canvas_put(brush->canvas, cell, brush->open);
        if (!can_dig(brush, cell, heading)) {
            heading = turned_right(heading, 1);
        }
        if (!can_dig(brush, cell, heading)) {
            return;
        }
    }
}

/* Digs depth first from the top left, backing up from dead ends. Returns how each cell was entered.
 */
static const uint8_t *dig_labyrinth(const struct brush *brush) {
    uint8_t *reached = must_take(brush->maker->arena, grid_area(brush->grid), 1);
    puri_cell cell = cell_of(0, 0);
    reached[0] = REACHED_AT_START;
    canvas_put(brush->canvas, cell, brush->open);
    for (;;) {
        enum direction choices[DIRECTION_COUNT];
        size_t count = 0;
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            choices[count] = heading;
            count += can_dig(brush, cell, heading);
        }
        if (count != 0) {
            enum direction heading = choices[random_below(brush->maker->random, count)];
            cell = cell_beside(cell, heading);
            reached[grid_index(brush->grid, cell)] = reached_heading(heading);
            canvas_put(brush->canvas, cell, brush->open);
        } else if (grid_index(brush->grid, cell) != 0) {
            cell = route_cell_before(brush->grid, reached, cell);
        } else {
            return reached;
        }
    }
}

/* Keeps only the labyrinth's way to the open cell nearest the far corner, and digs on from there.
 */
static void dig_tunnel(const struct brush *brush) {
    const uint8_t *reached = dig_labyrinth(brush);
    const puri_cell last = grid_last_cell(brush->grid);
    puri_cell end = cell_of(0, 0);
    for (size_t i = 0; i < grid_area(brush->grid); i++) {
        puri_cell cell = grid_cell(brush->grid, i);
        if (reached[i] != NOT_REACHED && cell.row + cell.column > end.row + end.column) {
            end = cell;
        }
        canvas_put(brush->canvas, cell, i == 0 ? brush->open : brush->wall);
    }
    for (puri_cell cell = end; grid_index(brush->grid, cell) != 0;) {
        canvas_put(brush->canvas, cell, brush->open);
        cell = route_cell_before(brush->grid, reached, cell);
    }
    while (!same_cell(end, last)) {
        end = cell_beside(end, end.row < last.row ? SOUTH : EAST);
        canvas_put(brush->canvas, end, brush->open);
    }
}

static void build_rooms(const struct brush *brush) {
    struct random *random = brush->maker->random;
    const size_t longest = larger(brush->grid->rows, brush->grid->columns);
    const unsigned door_percent = (unsigned)random_size(random, 2, 25);
    for (size_t walls = random_size(random, 1, longest); walls != 0; walls--) {
        puri_cell cell = random_cell(random, brush->grid);
        enum direction heading = (enum direction)random_below(random, DIRECTION_COUNT);
        for (; holds(brush, cell, brush->open); cell = cell_beside(cell, heading)) {
            if (!random_percent(random, door_percent)) {
                canvas_put(brush->canvas, cell, brush->wall);
            }
        }
    }
}

void paint_terrain(const struct canvas *canvas, const struct maker *maker, enum terrain terrain,
                   char open, char wall) {
    const struct brush brush = {canvas, &canvas->grid, maker, open, wall};
    struct random *random = maker->random;
    const puri_cell last = grid_last_cell(brush.grid);
    for (puri_cell cell = {0, 0}; cell.row <= last.row; cell.row++) {
        for (cell.column = 0; cell.column <= last.column; cell.column++) {
            canvas_put(canvas, cell, is_patterned_wall(terrain, cell, last) ? wall : open);
        }
    }
    switch (terrain) {
    case TERRAIN_RANDOM:
        canvas_scatter(canvas, random, wall, (unsigned)random_size(random, 5, 75));
        break;
    case TERRAIN_SPARSE:
        canvas_scatter(canvas, random, wall, 10);
        break;
    case TERRAIN_CRITICAL:
        canvas_scatter(canvas, random, wall, (unsigned)random_size(random, 36, 43));
        break;
    case TERRAIN_SPIRAL:
        dig_spiral(&brush);
        break;
    case TERRAIN_LABYRINTH:
        dig_labyrinth(&brush);
        canvas_scatter(canvas, random, open, (unsigned)random_size(random, 0, 8));
        break;
    case TERRAIN_ROOMS:
        build_rooms(&brush);
        break;
    case TERRAIN_TUNNEL:
        dig_tunnel(&brush);
        canvas_scatter(canvas, random, open, (unsigned)random_size(random, 0, 10));
        break;
    default:
        break;
    }
}
