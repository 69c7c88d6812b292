/* The limits of wall-regions, and the shapes of its inputs. */
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/tables.h"
#include "problems/wall-regions/wall_regions_rules.h"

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
    {"equal-regions", N_("different regions of equal size on both sides of a wall"),
     .described = "random", .smallest = 4, .largest = 100, .trap = {"equal-sizes", 1}},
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
