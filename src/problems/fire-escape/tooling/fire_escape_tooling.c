/* The limits of fire-escape, and how it takes its shapes, mistakes and picture from the evacuation.
 */
#include "grid/grid_text.h"
#include "problems/evacuation/tooling/evacuation_tooling.h"
#include "problems/fire-escape/fire_escape_rules.h"
#include "problems/tables.h"
#include "text/language.h"

static void make_maze(const struct maker *maker, void *instance) {
    *(puri_grid *)instance = make_burning_map(maker, &FIRE_ESCAPE_MAZE);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("the person on a single cell"), .described = "minimum", .largest = 1},
    {"maximum", N_("a chase through the largest maze"), make_maze, BURNING_SQUARE,
     .smallest = EVACUATION_LONGEST_SIDE},
    EVACUATION_SHAPES(make_maze),
    {0},
};

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    evacuation_answer(made, instance, &FIRE_ESCAPE_MAZE, arena, out);
    return true;
}

const struct mistakes fire_escape_mistakes = {EVACUATION_MISTAKES, RECTANGLE_TRAITS,
                                              .probe_size = 16, .no_answer = "IMPOSSIBLE",
                                              .answer = answer};

static void give_witness(const void *instance, struct witness_sink *sink) {
    evacuation_witness(instance, &FIRE_ESCAPE_MAZE, sink);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    draw_evacuation(instance, &FIRE_ESCAPE_MAZE, tr("%zu min"), scene);
}

const struct picture_hooks fire_escape_picture = {give_witness, .draw = draw};

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *maze = instance;
    write_format(out, "%zu %zu\n", maze->rows, maze->columns);
    write_grid(out, maze);
}

struct problem fire_escape_problem = {
    .core = &fire_escape_core,
    .title = N_("Fire!"),
    .technique = N_("breadth-first search from many sources"),
    .source = "BOJ 4179",
    .limits = {.seconds = 1, .megabytes = 256},
    .bounds = {&FIRE_ESCAPE_ROWS, &FIRE_ESCAPE_COLUMNS, &EVACUATION_CELLS},
    .enough_exponent = 1,
    .size = &FIRE_ESCAPE_ROWS,
    .shapes = SHAPES,
    .mistakes = &fire_escape_mistakes,
    .picture = &fire_escape_picture,
    .print = print_input,
};
