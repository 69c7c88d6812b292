/* The limits of colorblind, and the shapes of its inputs. */
#include "gen/canvas.h"
#include "grid/grid_text.h"
#include "problems/colorblind/colorblind_rules.h"
#include "problems/tables.h"

/* The colours that take turns along each row and each column. */
enum { BLUE_ALONE, RED_AND_GREEN, RED_AND_BLUE, ALL_THREE };

static void make_diagonals(const struct maker *maker, void *instance) {
    static const char *const CYCLES[] = {
        [BLUE_ALONE] = "B", [RED_AND_GREEN] = "RG", [RED_AND_BLUE] = "RB", [ALL_THREE] = "RGB"};
    const char *cycle = CYCLES[maker->variant];
    const size_t offset = random_below(maker->random, strlen(cycle));
    struct canvas picture = canvas_new(maker->arena, maker->size, maker->size, COLORBLIND_RED);
    for (size_t i = 0; i < grid_area(&picture.grid); i++) {
        puri_cell cell = grid_cell(&picture.grid, i);
        picture.cells[i] = cycle[(offset + cell.row + cell.column) % strlen(cycle)];
    }
    *(puri_grid *)instance = canvas_reoriented(maker->arena, &picture, maker->random).grid;
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single cell"), .described = "minimum", .largest = 1},
    {"maximum", N_("the largest picture, in three colours"), .described = "random",
     .smallest = COLORBLIND_LONGEST_SIDE},
    {"random", N_("three colours at random"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"one-colour", N_("one region covers the picture: the deepest recursion"), make_diagonals,
     .variant = BLUE_ALONE},
    {"patches", N_("large patches with ragged edges"), .described = "critical"},
    {"red-green", N_("a red and green checkerboard: the two counts are furthest apart"),
     make_diagonals, .variant = RED_AND_GREEN},
    {"red-blue", N_("a red and blue checkerboard: both counts are the largest"), make_diagonals,
     .variant = RED_AND_BLUE},
    {"diagonals", N_("stripes of three colours, whose cells meet only at corners"), make_diagonals,
     .variant = ALL_THREE},
    {"spiral", N_("one way that spirals inwards"), .described = "spiral"},
    {"comb", N_("teeth that prove to be one region only at their far end"), .described = "comb"},
    {"labyrinth", N_("narrow ways in all directions"), .described = "labyrinth"},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *picture = instance;
    write_format(out, "%zu\n", picture->rows);
    write_grid(out, picture);
}

struct problem colorblind_problem = {
    .core = &colorblind_core,
    .title = N_("Red-green colour blindness"),
    .technique = N_("connected regions"),
    .source = "BOJ 10026",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&COLORBLIND_SIDE},
    .enough_exponent = 1,
    .size = &COLORBLIND_SIDE,
    .shapes = SHAPES,
    .mistakes = &colorblind_mistakes,
    .picture = &colorblind_picture,
    .print = print_input,
};
