/* Generates and enumerates the inputs of fire-escape. */
#include "problems/evacuation/tooling/evacuation_inputs.h"
#include "problems/fire-escape/tooling/fire_escape_tooling.h"

static void make_maze(const struct maker *maker, void *instance) {
    *(puri_grid *)instance = make_burning_map(maker, &FIRE_ESCAPE_MAZE);
}

const struct shape FIRE_ESCAPE_SHAPES[] = {
    {"minimum", N_("the person on a single cell"), make_maze, BURNING_THIN, .largest = 1},
    {"maximum", N_("a chase through the largest maze"), make_maze, BURNING_SQUARE,
     .smallest = EVACUATION_LONGEST_SIDE},
    EVACUATION_SHAPES(make_maze),
    {0},
};

bool fire_escape_enumerate(uint64_t index, struct arena *arena, void *instance) {
    return enumerate_burning_map(index, &FIRE_ESCAPE_MAZE, arena, instance);
}
