/* The limits of wall-regions, and the shapes of its inputs. */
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
    {"minimum", N_("a single cell"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest grid, where the regions are about to join up"),
     .described = "critical", .smallest = WALL_REGIONS_LONGEST_SIDE},
    {"random", N_("walls at a random density"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed",
     .largest = WALL_REGIONS_LONGEST_SIDE - 1},
    {"open", N_("no wall: one region, and the deepest recursion"), .described = "open"},
    {"solid", N_("only walls: every count is 1"), .described = "full"},
    {"sparse", N_("lone walls in one huge region: a search from each is too slow"),
     .described = "lone-walls"},
    {"critical", N_("regions of all sizes, which touch a wall on several sides"),
     .described = "critical", .largest = WALL_REGIONS_LONGEST_SIDE - 1},
    {"checkerboard", N_("the most regions: clearing a table for each wall is too slow"),
     .described = "checkerboard"},
    {"crossroads", N_("walls among up to four regions, some of them the same"),
     .make = make_crossroads},
    {"lattice", N_("different regions of equal size on both sides of a wall"),
     .make = make_lattice},
    {"spiral", N_("one long corridor that lies on both sides of its walls"), .described = "spiral"},
    {"comb", N_("teeth that prove to be one region only at their far end"), .described = "comb"},
    {"labyrinth", N_("corridors that run in all four directions"), .described = "labyrinth"},
    {"thin", N_("one row or one column"), .described = "thin"},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *grid = instance;
    write_format(out, "%zu %zu\n", grid->rows, grid->columns);
    write_grid(out, grid);
}

struct problem wall_regions_problem = {
    .core = &wall_regions_core,
    .title = N_("Breaking walls and moving 4"),
    .technique = N_("connected regions"),
    .source = "BOJ 16946",
    .limits = {.seconds = 2, .megabytes = 512},
    .bounds = {&WALL_REGIONS_ROWS, &WALL_REGIONS_COLUMNS, &WALL_REGIONS_CELLS},
    .enough_exponent = 1,
    .size = &WALL_REGIONS_ROWS,
    .shapes = SHAPES,
    .mistakes = &wall_regions_mistakes,
    .picture = &wall_regions_picture,
    .print = print_input,
};
