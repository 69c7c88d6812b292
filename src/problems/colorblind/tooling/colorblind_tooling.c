/* Generates and enumerates the inputs of colorblind. */
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "problems/colorblind/colorblind_rules.h"
#include "problems/tables.h"

struct palette {
    char colours[3];
};

static struct palette shuffled_palette(struct random *random) {
    struct palette palette = {{COLORBLIND_RED, COLORBLIND_GREEN, COLORBLIND_BLUE}};
    random_shuffle(random, palette.colours, COUNT_OF(palette.colours), 1);
    return palette;
}

static struct canvas blank_picture(const struct maker *maker, char colour) {
    return canvas_new(maker->arena, maker->size, maker->size, colour);
}

/* The variant is the number of colours. */
static void make_scattered(const struct maker *maker, void *instance) {
    const struct palette palette = shuffled_palette(maker->random);
    struct canvas picture = blank_picture(maker, palette.colours[0]);
    for (int i = 1; i < maker->variant; i++) {
        unsigned percent = (unsigned)random_size(maker->random, 15, 55);
        canvas_scatter(&picture, maker->random, palette.colours[i], percent);
    }
    *(puri_grid *)instance = picture.grid;
}

/* Most cells copy the one above them or to their left. */
static void make_patches(const struct maker *maker, void *instance) {
    struct canvas picture = blank_picture(maker, COLORBLIND_RED);
    const unsigned copying = (unsigned)random_size(maker->random, 50, 95);
    for (size_t i = 0; i < grid_area(&picture.grid); i++) {
        enum direction side = random_percent(maker->random, 50) ? NORTH : WEST;
        puri_cell model = cell_beside(grid_cell(&picture.grid, i), side);
        picture.cells[i] = random_letter(maker->random, COLORBLIND_GRID.alphabet);
        if (grid_contains(&picture.grid, model) && random_percent(maker->random, copying)) {
            picture.cells[i] = grid_at(&picture.grid, model);
        }
    }
    *(puri_grid *)instance = canvas_reoriented(maker->arena, &picture, maker->random).grid;
}

/* The colours that take turns along each row and each column. */
enum { RED_AND_GREEN, RED_AND_BLUE, ALL_THREE };

static void make_diagonals(const struct maker *maker, void *instance) {
    static const char *const CYCLES[] = {
        [RED_AND_GREEN] = "RG", [RED_AND_BLUE] = "RB", [ALL_THREE] = "RGB"};
    const char *cycle = CYCLES[maker->variant];
    const size_t offset = random_below(maker->random, strlen(cycle));
    struct canvas picture = blank_picture(maker, COLORBLIND_RED);
    for (size_t i = 0; i < grid_area(&picture.grid); i++) {
        puri_cell cell = grid_cell(&picture.grid, i);
        picture.cells[i] = cycle[(offset + cell.row + cell.column) % strlen(cycle)];
    }
    *(puri_grid *)instance = canvas_reoriented(maker->arena, &picture, maker->random).grid;
}

/* Corridors between blue walls, all red, all green, or whole only to the colour-blind viewer. */
static void make_corridors(const struct maker *maker, void *instance) {
    static const unsigned GREEN_PERCENTS[] = {0, 5, 50, 50, 100};
    struct canvas picture = blank_picture(maker, COLORBLIND_RED);
    paint_terrain(&picture, maker, (enum terrain)maker->variant, COLORBLIND_RED, COLORBLIND_BLUE);
    const unsigned green = GREEN_PERCENTS[random_below(maker->random, COUNT_OF(GREEN_PERCENTS))];
    for (size_t i = 0; i < grid_area(&picture.grid); i++) {
        if (picture.cells[i] == COLORBLIND_RED && random_percent(maker->random, green)) {
            picture.cells[i] = COLORBLIND_GREEN;
        }
    }
    *(puri_grid *)instance = canvas_reoriented(maker->arena, &picture, maker->random).grid;
}

static const struct shape SHAPES[] = {
    {"minimum", N_("a single cell"), make_scattered, 3, .largest = 1},
    {"maximum", N_("the largest picture, in three colours"), make_scattered, 3,
     .smallest = COLORBLIND_LONGEST_SIDE},
    {"random", N_("three colours in random shares"), make_scattered, .variant = 3},
    {"two-colours", N_("one colour is absent"), make_scattered, .variant = 2},
    {"one-colour", N_("one region covers the picture: the deepest recursion"), make_scattered,
     .variant = 1},
    {"patches", N_("large patches with ragged edges"), .make = make_patches},
    {"red-green", N_("a red and green checkerboard: the two counts are furthest apart"),
     make_diagonals, .variant = RED_AND_GREEN},
    {"red-blue", N_("a red and blue checkerboard: both counts are the largest"), make_diagonals,
     .variant = RED_AND_BLUE},
    {"diagonals", N_("stripes of three colours, whose cells meet only at corners"), make_diagonals,
     .variant = ALL_THREE},
    {"spiral", N_("a red or green spiral between blue walls"), make_corridors,
     .variant = TERRAIN_SPIRAL},
    {"comb", N_("red or green teeth that are joined only at one end"), make_corridors,
     .variant = TERRAIN_COMB},
    {"labyrinth", N_("red or green corridors that run in all four directions"), make_corridors,
     .variant = TERRAIN_LABYRINTH},
    {0},
};

static bool colorblind_enumerate(uint64_t index, struct arena *arena, void *instance) {
    static const struct grid_census UP_TO_TWO = {"RGB", 1, .most_cells = 4, .is_square = true};
    struct canvas picture;
    if (!canvas_enumerate(arena, &UP_TO_TWO, index, &picture)) {
        return false;
    }
    *(puri_grid *)instance = picture.grid;
    return true;
}

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *picture = instance;
    write_format(out, "%zu\n", picture->rows);
    write_grid(out, picture);
}

static const struct bound *const BOUNDS[] = {&COLORBLIND_SIDE, NULL};

static const struct rung SUITE[] = {
    {1, 1}, {2, 3}, {3, 4}, {4, 3}, {6, 3}, {10, 3}, {30, 1}, {99, 1}, {COLORBLIND_LONGEST_SIDE, 2},
    {0}};

const struct tooling colorblind_tooling = {
    .core = &colorblind_core,
    .title = N_("Red-green colour blindness"),
    .technique = N_("connected regions"),
    .source = "BOJ 10026",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &COLORBLIND_SIDE,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &colorblind_mistakes,
    .picture = &colorblind_picture,
    .print = print_input,
    .enumerate = colorblind_enumerate,
};
