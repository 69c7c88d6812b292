/* Generates and enumerates the inputs of maze. */
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"

static void make_terrain(const struct maker *maker, void *instance) {
    struct canvas rooms = canvas_new(maker->arena, maker->size, maker->size, MAZE_WHITE);
    paint_terrain(&rooms, maker, (enum terrain)maker->variant, MAZE_WHITE, MAZE_BLACK);
    if (random_percent(maker->random, 50)) {
        rooms = canvas_transposed(maker->arena, &rooms);
    }
    canvas_put_corners(&rooms, MAZE_WHITE);
    *(puri_grid *)instance = rooms.grid;
}

/* The long way round stays cheapest, but is no longer free. */
static void make_blocked_tunnel(const struct maker *maker, void *instance) {
    struct canvas rooms = canvas_new(maker->arena, maker->size, maker->size, MAZE_WHITE);
    paint_terrain(&rooms, maker, TERRAIN_TUNNEL, MAZE_WHITE, MAZE_BLACK);
    canvas_scatter(&rooms, maker->random, MAZE_BLACK, (unsigned)random_size(maker->random, 3, 20));
    canvas_put_corners(&rooms, MAZE_WHITE);
    *(puri_grid *)instance = rooms.grid;
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single room"), make_terrain, TERRAIN_OPEN, .largest = 1},
    {"maximum", N_("the largest grid, at a random density"), make_terrain, TERRAIN_RANDOM,
     .smallest = MAZE_LONGEST_SIDE},
    {"random", N_("black rooms at a random density"), make_terrain, .variant = TERRAIN_RANDOM},
    {"white", N_("no black room: endless routes tie at 0"), make_terrain, .variant = TERRAIN_OPEN},
    {"black", N_("only the corners are white: the largest answer"), make_terrain,
     .variant = TERRAIN_SOLID},
    {"critical", N_("white regions that almost join: the shortest route is not the cheapest"),
     make_terrain, .variant = TERRAIN_CRITICAL},
    {"winding", N_("one long corridor, which doubles back"), make_terrain,
     .variant = TERRAIN_WINDING},
    {"checkerboard", N_("no two white rooms touch: many routes tie"), make_terrain,
     .variant = TERRAIN_CHECKERBOARD},
    {"tunnel", N_("a free route that must also go up and left"), make_terrain,
     .variant = TERRAIN_TUNNEL},
    {"blocked-tunnel", N_("such a route with a few black rooms on it"),
     .make = make_blocked_tunnel},
    {0},
};

static bool maze_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_THREE = {"10", 1, .most_cells = 9, .is_square = true};
    struct canvas rooms;
    if (!canvas_enumerate(arena, &UP_TO_THREE, index, &rooms)) {
        return false;
    }
    *(puri_grid *)instance = rooms.grid;
    return true;
}

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *rooms = instance;
    write_format(out, "%zu\n", rooms->rows);
    write_grid(out, rooms);
}

static const struct bound *const BOUNDS[] = {&MAZE_SIDE, NULL};

static const struct rung SUITE[] = {
    {1, 1}, {2, 2}, {3, 2}, {5, 3}, {7, 4}, {10, 4}, {20, 3}, {49, 1}, {MAZE_LONGEST_SIDE, 3}, {0}};

const struct tooling maze_tooling = {
    .core = &maze_core,
    .title = N_("Making a maze"),
    .technique = N_("0-1 breadth-first search"),
    .source = "BOJ 2665",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 2,
    .size = &MAZE_SIDE,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &maze_mistakes,
    .picture = &maze_picture,
    .print = print_input,
    .enumerate = maze_enumerate,
};
