/* The limits of maze, and the shapes of its inputs. */
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"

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
    {"labyrinth", N_("narrow ways in all directions"), .described = "labyrinth"},
    {"spiral", N_("one way that spirals inwards"), .described = "spiral"},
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
