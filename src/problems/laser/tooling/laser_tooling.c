/* The limits of laser, and the shapes of its inputs. */
#include "base/sizes.h"
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "grid/spread.h"
#include "memory/must.h"
#include "problems/laser/laser_rules.h"
#include "problems/tables.h"

/* Of random sides up to the size; at the contest's largest, mostly square. */
static struct canvas blank_field(const struct maker *maker) {
    if (maker->size == LASER_LONGEST_SIDE && random_percent(maker->random, 70)) {
        return canvas_new(maker->arena, maker->size, maker->size, LASER_OPEN);
    }
    return canvas_random_sides(maker->arena, maker->random, 2, maker->size, LASER_OPEN);
}

/* The terminals go to opposite corners. */
static void finish(const struct maker *maker, const struct canvas *field, void *instance) {
    canvas_put_corners(field, LASER_TERMINAL);
    *(puri_grid *)instance = canvas_reoriented(maker->arena, field, maker->random).grid;
}

/* A search must flood the whole hall, at equal costs, before it gets round the two baffles. */
static void make_pocket(const struct maker *maker, void *instance) {
    struct canvas field = canvas_new(maker->arena, maker->size, maker->size, LASER_OPEN);
    for (size_t row = 0; row < 3; row++) {
        canvas_put(&field, cell_of(row, 1), LASER_WALL);
        canvas_put(&field, cell_of(row + 1, 3), LASER_WALL);
        canvas_put(&field, cell_of(4, row), LASER_WALL);
    }
    canvas_put(&field, cell_of(4, 3), LASER_WALL);
    finish(maker, &field, instance);
}

/* Diagonal walls with gaps at alternate ends leave a corridor that turns on nearly every cell. */
static void make_stairs(const struct maker *maker, void *instance) {
    struct canvas field = blank_field(maker);
    const puri_cell last = grid_last_cell(&field.grid);
    for (size_t i = 0; i < grid_area(&field.grid); i++) {
        puri_cell cell = grid_cell(&field.grid, i);
        size_t diagonal = cell.row + cell.column;
        bool is_gap = diagonal % 6 == 2 ? cell.row == 0 || cell.column == last.column
                                        : cell.column == 0 || cell.row == last.row;
        if (diagonal % 3 == 2 && !is_gap) {
            canvas_put(&field, cell, LASER_WALL);
        }
    }
    finish(maker, &field, instance);
}

/* A corridor, winding in bands of four rows, that splits round pillar after pillar and joins again.
 * Both ways cost the same, so the number of best beams doubles each time. */
static void make_pillars(const struct maker *maker, void *instance) {
    struct canvas field = blank_field(maker);
    const puri_cell last = grid_last_cell(&field.grid);
    for (size_t i = 0; i < grid_area(&field.grid); i++) {
        puri_cell cell = grid_cell(&field.grid, i);
        bool is_wall = cell.row % 4 == 3 || cell.column % 4 == (cell.row % 4 == 1 ? 2 : 0);
        bool is_link = (cell.column == last.column && cell.row % 8 != 7) ||
                       (cell.column == 0 && cell.row % 8 != 3);
        if (is_wall && !is_link) {
            canvas_put(&field, cell, LASER_WALL);
        }
    }
    finish(maker, &field, instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("two terminals and nothing else"), .described = "minimum", .smallest = 2,
     .largest = 2},
    {"maximum", N_("the largest hall, with a terminal in a pocket that is lit last"), make_pocket,
     .smallest = LASER_LONGEST_SIDE},
    {"random", N_("walls and terminals at random"), .described = "random", .smallest = 2},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed", .smallest = 2},
    {"line", N_("one or two cells across"), .described = "thin", .smallest = 2},
    {"sparse", N_("a few walls: beams of equal cost cross everywhere"), .described = "lone-walls",
     .smallest = 2},
    {"critical", N_("open regions that almost join: the shortest beam is not the best"),
     .described = "critical", .smallest = 3},
    {"labyrinth", N_("branching corridors with a few loops"), .described = "labyrinth",
     .smallest = 3},
    {"spiral", N_("one corridor that turns in all four directions"), .described = "spiral",
     .smallest = 3},
    {"stairs", N_("a turn on nearly every cell: the largest answers"), make_stairs, .smallest = 2},
    {"crossings", N_("beams that meet at equal cost, of which only one can go straight on"),
     .described = "random", .smallest = 4, .largest = 20, .trap = {"equal-arrivals-lost", 1}},
    {"pillars", N_("countless beams that tie: each state must be searched only once"), make_pillars,
     .smallest = 5},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_grid *field = instance;
    write_format(out, "%zu %zu\n", field->columns, field->rows);
    write_grid(out, field);
}

struct problem laser_problem = {
    .core = &laser_core,
    .title = N_("Laser communication"),
    .technique = N_("0-1 breadth-first search"),
    .source = "BOJ 6087",
    .limits = {.seconds = 1, .megabytes = 128},
    .bounds = {&LASER_WIDTH, &LASER_HEIGHT},
    .enough_exponent = 1.5,
    .size = &LASER_WIDTH,
    .shapes = SHAPES,
    .mistakes = &laser_mistakes,
    .picture = &laser_picture,
    .print = print_input,
};
