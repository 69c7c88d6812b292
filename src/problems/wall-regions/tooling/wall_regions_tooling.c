/* Generates, enumerates and shrinks the inputs of wall-regions. */
#include "gen/grid_shrink.h"
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/tables.h"
#include "problems/wall-regions/wall_regions_rules.h"

enum { OPEN = WALL_REGIONS_OPEN, WALL = WALL_REGIONS_WALL };

/* The largest size is for worst cases, so there both sides are full. */
static struct canvas blank_grid(const struct maker *maker) {
    size_t shortest = maker->size == WALL_REGIONS_LONGEST_SIDE ? maker->size : 1;
    return canvas_random_sides(maker->arena, maker->random, shortest, maker->size, OPEN);
}

static void finish(const struct maker *maker, const struct canvas *grid, void *instance) {
    *(puri_grid *)instance = canvas_reoriented(maker->arena, grid, maker->random).grid;
}

static void make_terrain(const struct maker *maker, void *instance) {
    struct canvas grid = blank_grid(maker);
    paint_terrain(&grid, maker, (enum terrain)maker->variant, OPEN, WALL);
    finish(maker, &grid, instance);
}

enum { ONE_ROW, ONE_COLUMN, WIDE, TALL };

static void make_oblong(const struct maker *maker, void *instance) {
    const bool is_line = maker->variant == ONE_ROW || maker->variant == ONE_COLUMN;
    const size_t breadth = is_line || maker->size == 1 ? 1 : maker->size - 1;
    struct canvas grid = canvas_new(maker->arena, breadth, maker->size, OPEN);
    canvas_scatter(&grid, maker->random, WALL, (unsigned)random_size(maker->random, 10, 60));
    if (maker->variant == ONE_COLUMN || maker->variant == TALL) {
        grid = canvas_transposed(maker->arena, &grid);
    }
    *(puri_grid *)instance = grid.grid;
}

/* Equal rooms in a lattice of walls. A few doors make some of them one region. */
static void make_lattice(const struct maker *maker, void *instance) {
    struct canvas grid = blank_grid(maker);
    const size_t height = random_size(maker->random, 2, 4);
    const size_t width = random_size(maker->random, 2, 6);
    for (size_t i = 0; i < grid_area(&grid.grid); i++) {
        puri_cell cell = grid_cell(&grid.grid, i);
        if ((cell.row + 1) % height == 0 || (cell.column + 1) % width == 0) {
            grid.cells[i] = WALL;
        }
    }
    canvas_scatter(&grid, maker->random, OPEN, (unsigned)random_size(maker->random, 0, 8));
    finish(maker, &grid, instance);
}

/* Opening some walls of a checkerboard leaves nearly every other wall among several regions. */
static void make_crossroads(const struct maker *maker, void *instance) {
    struct canvas grid = blank_grid(maker);
    paint_terrain(&grid, maker, TERRAIN_CHECKERBOARD, OPEN, WALL);
    canvas_scatter(&grid, maker->random, OPEN, (unsigned)random_size(maker->random, 10, 40));
    finish(maker, &grid, instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single cell"), make_terrain, TERRAIN_RANDOM, .largest = 1},
    {"maximum", N_("the largest grid, where the regions are about to join up"), make_terrain,
     TERRAIN_CRITICAL, .smallest = WALL_REGIONS_LONGEST_SIDE},
    {"random", N_("walls at a random density"), make_terrain, .variant = TERRAIN_RANDOM},
    {"open", N_("no wall: one region, and the deepest recursion"), make_terrain,
     .variant = TERRAIN_OPEN},
    {"solid", N_("only walls: every count is 1"), make_terrain, .variant = TERRAIN_SOLID},
    {"sparse", N_("lone walls in one huge region: a search from each is too slow"), make_terrain,
     .variant = TERRAIN_SPARSE},
    {"critical", N_("regions of all sizes, which touch a wall on several sides"), make_terrain,
     TERRAIN_CRITICAL, .largest = WALL_REGIONS_LONGEST_SIDE - 1},
    {"checkerboard", N_("the most regions: clearing a table for each wall is too slow"),
     make_terrain, .variant = TERRAIN_CHECKERBOARD},
    {"crossroads", N_("walls among up to four regions, some of them the same"),
     .make = make_crossroads},
    {"lattice", N_("different regions of equal size on both sides of a wall"),
     .make = make_lattice},
    {"spiral", N_("one long corridor that lies on both sides of its walls"), make_terrain,
     .variant = TERRAIN_SPIRAL},
    {"comb", N_("teeth that prove to be one region only at their far end"), make_terrain,
     .variant = TERRAIN_COMB},
    {"labyrinth", N_("corridors that run in all four directions"), make_terrain,
     .variant = TERRAIN_LABYRINTH},
    {"row", N_("a single row"), make_oblong, .variant = ONE_ROW},
    {"column", N_("a single column"), make_oblong, .variant = ONE_COLUMN},
    {"wide", N_("one column more than there are rows"), make_oblong, .variant = WIDE},
    {"tall", N_("one row more than there are columns"), make_oblong, .variant = TALL},
    {0},
};

static bool wall_regions_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_NINE_CELLS = {"01", 1, .most_cells = 9};
    struct canvas grid;
    if (!canvas_enumerate(arena, &UP_TO_NINE_CELLS, index, &grid)) {
        return false;
    }
    *(puri_grid *)instance = grid.grid;
    return true;
}

static bool wall_regions_shrink(struct shrink *shrink, void *instance) {
    return shrink_grid_sides(shrink, instance) || shrink_grid_cells(shrink, instance, "1", OPEN);
}

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *grid = instance;
    write_format(out, "%zu %zu\n", grid->rows, grid->columns);
    write_grid(out, grid);
}

static const struct bound *const BOUNDS[] = {&WALL_REGIONS_ROWS, &WALL_REGIONS_COLUMNS,
                                             &WALL_REGIONS_CELLS, NULL};

static const struct rung SUITE[] = {
    {1, 1},  {2, 1},  {3, 2},  {4, 2},   {6, 3},
    {10, 3}, {20, 2}, {60, 1}, {250, 1}, {WALL_REGIONS_LONGEST_SIDE, 1},
    {0}};

const struct tooling wall_regions_tooling = {
    .core = &wall_regions_core,
    .title = N_("Breaking walls and moving 4"),
    .technique = N_("connected regions"),
    .source = "BOJ 16946",
    .milliseconds = 2000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &WALL_REGIONS_ROWS,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &wall_regions_mistakes,
    .picture = &wall_regions_picture,
    .print = print_input,
    .enumerate = wall_regions_enumerate,
    .shrink = wall_regions_shrink,
};
