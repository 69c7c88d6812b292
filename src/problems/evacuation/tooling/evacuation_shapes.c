/* Generates one map of an evacuation, in any spelling. */
#include "base/sizes.h"
#include "gen/terrain.h"
#include "grid/spread.h"
#include "memory/must.h"
#include "problems/evacuation/tooling/evacuation_tooling.h"

enum { OPEN = EVACUATION_OPEN, WALL = EVACUATION_WALL, SMALLEST_BUILDING = 3 };

/* A map under construction. */
struct site {
    struct canvas canvas;
    const puri_grid *map; /* the canvas's */
    const struct maker *maker;
    const struct evacuation_format *format;
    struct random *random;
};

static void put(const struct site *site, puri_cell cell, char symbol) {
    canvas_put(&site->canvas, cell, symbol);
}

/* Paints the top `rows` rows inside the border. */
static void paint_inside(const struct site *site, enum terrain terrain, size_t rows) {
    struct canvas inside = canvas_new(site->maker->arena, rows, site->map->columns - 2, OPEN);
    paint_terrain(&inside, site->maker, terrain, OPEN, WALL);
    for (size_t row = 0; row < rows; row++) {
        memcpy(site->canvas.cells + grid_index(site->map, cell_of(row + 1, 1)),
               grid_row(&inside.grid, row), inside.grid.columns);
    }
}

/* Off the border, where the map has such a cell. */
static puri_cell random_inner_cell(const struct site *site) {
    if (smaller(site->map->rows, site->map->columns) < SMALLEST_BUILDING) {
        return random_cell(site->random, site->map);
    }
    size_t row = random_size(site->random, 1, site->map->rows - 2);
    return cell_of(row, random_size(site->random, 1, site->map->columns - 2));
}

static puri_cell random_border_cell(const struct site *site) {
    const puri_cell last = grid_last_cell(site->map);
    const puri_cell cell = random_inner_cell(site);
    const puri_cell choices[] = {
        {0, cell.column}, {last.row, cell.column}, {cell.row, 0}, {cell.row, last.column}};
    return choices[random_below(site->random, COUNT_OF(choices))];
}

/* Scatters walls, and half the time closes the border but for a few exits. */
static void build_at_random(const struct site *site) {
    canvas_scatter(&site->canvas, site->random, WALL, (unsigned)random_size(site->random, 0, 42));
    if (random_percent(site->random, 50)) {
        canvas_put_border(&site->canvas, WALL);
        for (long long exits = random_between(site->random, 0, 6); exits != 0; exits--) {
            put(site, random_border_cell(site), OPEN);
        }
    }
}

/* Some stand on the border, where they are no exit and must not spread round the outside. */
static void light_at_random(const struct site *site) {
    for (size_t fires = random_size(site->random, 1, 4); fires != 0; fires--) {
        bool is_outermost = random_percent(site->random, 30);
        put(site, is_outermost ? random_border_cell(site) : random_cell(site->random, site->map),
            site->format->fire);
    }
}

/* Puts the only exit at the top left, and the person as far from it as can be; or, if chased, a
 * fire there and the person one step ahead. */
static void start_far_away(const struct site *site, bool is_chased) {
    const puri_cell door = cell_of(0, 1);
    put(site, door, site->format->person);
    put(site, cell_beside(door, SOUTH), OPEN);
    const uint32_t *distances =
        must_exist(spread_times(site->map, site->format->person, WALL, NULL, site->maker->arena));
    put(site, door, OPEN);
    puri_cell cell = spread_last_cell(site->map, distances);
    if (is_chased) {
        put(site, cell, site->format->fire);
        cell = spread_cell_before(site->map, distances, cell);
    }
    put(site, cell, site->format->person);
}

static void build_chase(const struct site *site, enum terrain terrain) {
    paint_inside(site, terrain, site->map->rows - 2);
    canvas_put_border(&site->canvas, WALL);
    /* Among scattered walls, the exit would often open on a small pocket. */
    for (size_t row = 1; terrain == TERRAIN_CRITICAL && row < site->map->rows / 2; row++) {
        put(site, cell_of(row, 1), OPEN);
    }
    start_far_away(site, true);
}

/* A wall keeps the rows below `safe_rows`, which burn at this density, from those above. */
static void build_divided(const struct site *site, enum terrain terrain, size_t safe_rows,
                          unsigned percent) {
    canvas_scatter(&site->canvas, site->random, site->format->fire, percent);
    paint_inside(site, terrain, safe_rows);
    memset(site->canvas.cells + grid_index(site->map, cell_of(safe_rows + 1, 0)), WALL,
           site->map->columns);
    canvas_put_border(&site->canvas, WALL);
    start_far_away(site, false);
}

static void build_shelter(const struct site *site) {
    const size_t rows = site->map->rows;
    build_divided(site, TERRAIN_OPEN, rows < 5 ? rows - 2 : rows - 4, 50);
    /* The largest keeps its exit, which only a queue with room for every cell gets to. */
    if (rows < EVACUATION_LONGEST_SIDE && random_percent(site->random, 50)) {
        put(site, cell_of(0, 1), WALL);
    }
}

static void build_scattered(const struct site *site, enum burning_plan plan) {
    build_at_random(site);
    if (plan != BURNING_NO_FIRE) {
        light_at_random(site);
    }
    if (plan == BURNING_BORDER) {
        canvas_scatter(&site->canvas, site->random, site->format->fire,
                       (unsigned)random_edgy(site->random, 0, 100));
    }
    puri_cell person = plan == BURNING_BORDER ? random_border_cell(site) : random_inner_cell(site);
    if (plan == BURNING_BORDER && random_percent(site->random, 25)) {
        person = cell_of(0, 0);
    }
    put(site, person, site->format->person);
}

static void build(const struct site *site, enum burning_plan plan) {
    switch (plan) {
    case BURNING_SHELTER:
        build_shelter(site);
        break;
    case BURNING_INFERNO:
        build_divided(site, TERRAIN_WINDING, larger(1, site->map->rows / 3),
                      (unsigned)random_edgy(site->random, 5, 100));
        break;
    case BURNING_HALL:
        build_chase(site, TERRAIN_OPEN);
        break;
    case BURNING_CRITICAL:
        build_chase(site, TERRAIN_CRITICAL);
        break;
    case BURNING_WINDING:
    case BURNING_SQUARE:
        build_chase(site, TERRAIN_WINDING);
        break;
    case BURNING_SPIRAL:
        build_chase(site, TERRAIN_SPIRAL);
        break;
    case BURNING_LABYRINTH:
        build_chase(site, TERRAIN_LABYRINTH);
        break;
    default:
        build_scattered(site, plan);
        break;
    }
}

/* A plain program searches each open cell twice, for the fire and for the person. So that a slow
 * language has time to spare, only maps that are half wall, or closed to the fire, fill the largest
 * square; the others keep to half of it. */
static struct canvas blank_map(const struct maker *maker, enum burning_plan plan) {
    const size_t side = maker->size;
    const size_t shortest = smaller(side, SMALLEST_BUILDING);
    const size_t widest = smaller(side, EVACUATION_MOST_CELLS / 2 / side);
    switch (plan) {
    case BURNING_THIN:
        return canvas_new(maker->arena, random_size(maker->random, 1, shortest), side, OPEN);
    case BURNING_SQUARE:
    case BURNING_SHELTER:
        return canvas_new(maker->arena, side, side, OPEN);
    case BURNING_HALL:
        return canvas_new(maker->arena, widest, side, OPEN);
    case BURNING_NO_FIRE:
    case BURNING_INFERNO:
    case BURNING_WINDING:
    case BURNING_SPIRAL:
        return canvas_random_sides(maker->arena, maker->random, shortest, side, OPEN);
    default: {
        size_t least = random_percent(maker->random, 60) ? (shortest + widest + 1) / 2 : shortest;
        return canvas_new(maker->arena, random_size(maker->random, least, widest), side, OPEN);
    }
    }
}

puri_grid make_burning_map(const struct maker *maker, const struct evacuation_format *format) {
    const enum burning_plan plan =
        maker->size < SMALLEST_BUILDING ? BURNING_THIN : (enum burning_plan)maker->variant;
    struct canvas canvas = blank_map(maker, plan);
    if (random_percent(maker->random, 50)) {
        canvas = canvas_new(maker->arena, canvas.grid.columns, canvas.grid.rows, OPEN);
    }
    const struct site site = {canvas, &canvas.grid, maker, format, maker->random};
    build(&site, plan);
    return canvas_reoriented(maker->arena, &site.canvas, maker->random).grid;
}
