/* The limits of maze, and the shapes of its inputs. */
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"

/* With up to `variant` percent of it blocked, the long way round stays cheapest. */
static void make_tunnel(const struct maker *maker, void *instance) {
    struct canvas rooms = canvas_new(maker->arena, maker->size, maker->size, MAZE_WHITE);
    paint_terrain(&rooms, maker, TERRAIN_TUNNEL, MAZE_WHITE, MAZE_BLACK);
    const size_t most = (size_t)maker->variant;
    canvas_scatter(&rooms, maker->random, MAZE_BLACK,
                   (unsigned)random_size(maker->random, most / 6, most));
    canvas_put_corners(&rooms, MAZE_WHITE);
    *(puri_grid *)instance = rooms.grid;
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single room"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest grid, at a random density"), .described = "random",
     .smallest = MAZE_LONGEST_SIDE},
    {"random", N_("black rooms at a random density"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"white", N_("no black room: endless routes tie at 0"), .described = "open"},
    {"black", N_("only the corners are white: the largest answer"), .described = "full"},
    {"critical", N_("white regions that almost join: the shortest route is not the cheapest"),
     .described = "critical"},
    {"winding", N_("one long corridor, which doubles back"), .described = "corridor"},
    {"checkerboard", N_("no two white rooms touch: many routes tie"), .described = "checkerboard"},
    {"tunnel", N_("a free route that must also go up and left"), make_tunnel, .variant = 0},
    {"blocked-tunnel", N_("such a route with a few black rooms on it"), make_tunnel, .variant = 20},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *rooms = instance;
    write_format(out, "%zu\n", rooms->rows);
    write_grid(out, rooms);
}

struct problem maze_problem = {
    .core = &maze_core,
    .title = N_("Making a maze"),
    .technique = N_("0-1 breadth-first search"),
    .source = "BOJ 2665",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&MAZE_SIDE},
    .enough_exponent = 2,
    .size = &MAZE_SIDE,
    .shapes = SHAPES,
    .mistakes = &maze_mistakes,
    .picture = &maze_picture,
    .print = print_input,
};
