/* The limits of wall-break, and the shapes of its inputs. */
#include "base/sizes.h"
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/wall_break.h"

enum { OPEN = WALL_BREAK_OPEN, WALL = WALL_BREAK_WALL, MOST_BREAKS = WALL_BREAK_MOST_BREAKS };

static bool is_full_size(const struct maker *maker) {
    return maker->size == WALL_BREAK_LONGEST_SIDE;
}

/* The largest size is for worst cases, so there both sides are full. */
static struct canvas painted_grid(const struct maker *maker, enum terrain terrain) {
    size_t shortest = is_full_size(maker) ? maker->size : divided_up(maker->size, 3);
    struct canvas grid =
        canvas_random_sides(maker->arena, maker->random, shortest, maker->size, OPEN);
    paint_terrain(&grid, maker, terrain, OPEN, WALL);
    return grid;
}

/* Few enough for the size that they do not simply clear a straight way. */
static size_t some_breaks(const struct maker *maker) {
    size_t most = smaller(divided_up(maker->size, 4), MOST_BREAKS);
    return is_full_size(maker) ? most : random_size(maker->random, 1, most);
}

/* For shapes in which a search meets nearly every cell with every number of breaks. At full size
 * they take half of K, which leaves a sound program room on a slow machine. */
static size_t affordable_breaks(const struct maker *maker) {
    return is_full_size(maker) ? MOST_BREAKS / 2 : some_breaks(maker);
}

static void finish(const struct maker *maker, struct canvas grid, size_t breaks, void *instance) {
    if (random_percent(maker->random, 50)) {
        grid = canvas_transposed(maker->arena, &grid);
    }
    canvas_put_corners(&grid, OPEN);
    *(struct wall_break_instance *)instance = (struct wall_break_instance){grid.grid, breaks};
}

/* The fewest breaks that give a route; one more than the contest allows if that is not enough. */
static size_t breaks_needed(const struct canvas *grid) {
    canvas_put_corners(grid, OPEN);
    size_t low = 0;
    for (size_t high = MOST_BREAKS + 1; low < high;) {
        size_t middle = (low + high) / 2;
        size_t length = 0;
        must_succeed(puri_wall_break_solve(&grid->grid, middle, &length, NULL));
        if (length != 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* Fills the cells from `nearest` to `furthest` steps from the goal. Every route passes them all. */
static void ring_goal(const struct canvas *grid, size_t nearest, size_t furthest, char symbol) {
    const puri_cell goal = grid_last_cell(&grid->grid);
    for (size_t up = 0; up <= smaller(furthest, goal.row); up++) {
        const size_t most_left = smaller(furthest - up, goal.column);
        for (size_t left = nearest > up ? nearest - up : 0; left <= most_left; left++) {
            canvas_put(grid, cell_of(goal.row - up, goal.column - left), symbol);
        }
    }
}

static void make_terrain(const struct maker *maker, void *instance) {
    struct canvas grid = painted_grid(maker, (enum terrain)maker->variant);
    bool is_dense = maker->variant == TERRAIN_CRITICAL;
    finish(maker, grid, is_dense ? some_breaks(maker) : affordable_breaks(maker), instance);
}

/* A terrain that needs some breaks, and at full size the most or one more. The variant is how many
 * of them are missing. */
static void make_tight(const struct maker *maker, void *instance) {
    static const enum terrain TERRAINS[] = {TERRAIN_RANDOM, TERRAIN_CRITICAL, TERRAIN_ROOMS,
                                            TERRAIN_LABYRINTH, TERRAIN_TUNNEL};
    const size_t missing = (size_t)maker->variant;
    const enum terrain terrain = TERRAINS[random_below(maker->random, COUNT_OF(TERRAINS))];
    struct canvas grid = painted_grid(maker, is_full_size(maker) ? TERRAIN_SPARSE : terrain);
    const size_t span = grid.grid.rows + grid.grid.columns;
    const size_t barriers = some_breaks(maker) + missing;
    for (size_t i = 0; i < barriers; i++) {
        size_t distance = (i + 1) * span / (barriers + 2);
        ring_goal(&grid, distance, distance, WALL);
    }
    const size_t needed = larger(breaks_needed(&grid), missing + 1);
    finish(maker, grid, smaller(needed - missing, MOST_BREAKS), instance);
}

/* Breaks shorten the way, but the walls round the goal need some or all of them. */
static void make_temptation(const struct maker *maker, void *instance) {
    struct canvas grid = painted_grid(maker, (enum terrain)maker->variant);
    const size_t breaks = some_breaks(maker);
    const size_t thickness = random_size(maker->random, 1, breaks);
    ring_goal(&grid, 1, thickness, WALL);
    ring_goal(&grid, thickness + 1, thickness + 2, OPEN);
    finish(maker, grid, breaks, instance);
}

/* Each break saves two of the bends that lead to an open hall, so all of the hall is reached anew
 * with each break that is kept. The walls round the goal need all K, and the variant's more. */
static void make_improving(const struct maker *maker, void *instance) {
    struct canvas grid = painted_grid(maker, TERRAIN_WINDING);
    const size_t breaks = affordable_breaks(maker);
    for (size_t i = 4 * breaks * grid.grid.columns; i < grid_area(&grid.grid); i++) {
        grid.cells[i] = OPEN;
    }
    ring_goal(&grid, 1, breaks + (size_t)maker->variant, WALL);
    finish(maker, grid, breaks, instance);
}

/* Walls across the grid, of uneven thickness, each with one gap: a break saves more at some. */
static void make_fences(const struct maker *maker, void *instance) {
    struct canvas grid = painted_grid(maker, TERRAIN_OPEN);
    const size_t columns = grid.grid.columns;
    for (size_t row = 1; row + 1 < grid.grid.rows; row++) {
        const size_t gap = (size_t)random_edgy(maker->random, 0, (long long)columns - 1);
        const size_t end = smaller(row + 1 + random_percent(maker->random, 30), grid.grid.rows - 1);
        for (; row < end; row++) {
            memset(grid.cells + row * columns, WALL, columns);
            canvas_put(&grid, cell_of(row, gap), OPEN);
        }
    }
    finish(maker, grid, affordable_breaks(maker), instance);
}

/* At full size these shapes would bring even a sound program close to the time limit. */
enum { NOT_FULL_SIZE = WALL_BREAK_LONGEST_SIDE - 1 };

static const struct shape SHAPES[] = {
    {"minimum", N_("a single cell"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest grid, where the regions are about to join up"), make_terrain,
     TERRAIN_CRITICAL, .smallest = WALL_BREAK_LONGEST_SIDE},
    {"random", N_("walls at a random density"), make_terrain, .variant = TERRAIN_RANDOM,
     .smallest = 2},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed", .largest = 100},
    {"open", N_("no wall: no break is used, and endless routes tie"), .described = "open"},
    {"solid", N_("only the corners are open: every step is a break"), .described = "full"},
    {"checkerboard", N_("every other step is a break"), .described = "checkerboard", .largest = 20},
    {"thin", N_("one row or one column"), .described = "thin"},
    {"just-enough", N_("a route needs exactly K breaks"), make_tight, .variant = 0, .smallest = 3},
    {"one-short", N_("a route would need K + 1 breaks"), make_tight, .variant = 1, .smallest = 3},
    {"winding", N_("one long corridor: answers past 32,767 and 65,535"), make_terrain,
     .variant = TERRAIN_WINDING, .smallest = 3},
    {"fences", N_("walls with one gap each: where to break matters"), .make = make_fences,
     .smallest = 3},
    {"labyrinth", N_("corridors that run in all four directions"), make_terrain, TERRAIN_LABYRINTH,
     .smallest = 3, .largest = NOT_FULL_SIZE},
    {"temptation", N_("short cuts use up the breaks that the end needs"), make_temptation,
     TERRAIN_LABYRINTH, .smallest = 3, .largest = NOT_FULL_SIZE},
    {"tunnel", N_("a long tunnel: arriving later with more breaks is better"), make_temptation,
     TERRAIN_TUNNEL, .smallest = 3, .largest = NOT_FULL_SIZE},
    {"improving", N_("every cell is reached K + 1 times, and only the last arrival gets through"),
     make_improving, .variant = 0, .smallest = 3},
    {"sealed", N_("the same, but not even the last arrival gets through"), make_improving,
     .variant = 1, .smallest = 3},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const struct wall_break_instance *map = instance;
    write_format(out, "%zu %zu %zu\n", map->grid.rows, map->grid.columns, map->breaks);
    write_grid(out, &map->grid);
}

struct problem wall_break_problem = {
    .core = &wall_break_core,
    .title = N_("Breaking walls and moving 2"),
    .technique = N_("breadth-first search over states"),
    .source = "BOJ 14442",
    .limits = {.seconds = 2, .megabytes = 512},
    .bounds = {&WALL_BREAK_ROWS, &WALL_BREAK_COLUMNS, &WALL_BREAK_BREAKS, &WALL_BREAK_CELLS,
               &WALL_BREAK_STATES},
    .enough_exponent = 1,
    .size = &WALL_BREAK_ROWS,
    .shapes = SHAPES,
    .mistakes = &wall_break_mistakes,
    .picture = &wall_break_picture,
    .print = print_input,
};
