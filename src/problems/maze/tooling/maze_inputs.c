/* Generates and enumerates the inputs of maze. */
#include "gen/terrain.h"
#include "problems/maze/tooling/maze_tooling.h"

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

const struct shape MAZE_SHAPES[] = {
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

bool maze_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_THREE = {"10", 1, .most_cells = 9, .is_square = true};
    struct canvas rooms;
    if (!canvas_enumerate(arena, &UP_TO_THREE, index, &rooms)) {
        return false;
    }
    *(puri_grid *)instance = rooms.grid;
    return true;
}
