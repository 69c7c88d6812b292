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

/* Puts a terminal on `cell`, and returns how far each cell is from it. At least one other is open.
 */
static const uint32_t *put_first_terminal(const struct maker *maker, const struct canvas *field,
                                          puri_cell cell) {
    bool is_walled_in = true;
    puri_cell door = cell;
    for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
        if (grid_contains(&field->grid, cell_beside(cell, heading))) {
            door = cell_beside(cell, heading);
            is_walled_in = is_walled_in && grid_at(&field->grid, door) == LASER_WALL;
        }
    }
    if (is_walled_in) {
        canvas_put(field, door, LASER_OPEN);
    }
    canvas_put(field, cell, LASER_TERMINAL);
    return must_exist(spread_times(&field->grid, LASER_TERMINAL, LASER_WALL, NULL, maker->arena));
}

static void finish(const struct maker *maker, const struct canvas *field, puri_cell second,
                   void *instance) {
    canvas_put(field, second, LASER_TERMINAL);
    *(puri_grid *)instance = canvas_reoriented(maker->arena, field, maker->random).grid;
}

/* The terminals go to two ends of the region around `seed`. */
static void finish_far_apart(const struct maker *maker, const struct canvas *field, puri_cell seed,
                             void *instance) {
    puri_cell first = spread_last_cell(&field->grid, put_first_terminal(maker, field, seed));
    canvas_put(field, seed, LASER_OPEN);
    finish(maker, field, spread_last_cell(&field->grid, put_first_terminal(maker, field, first)),
           instance);
}

static void make_terrain(const struct maker *maker, void *instance) {
    struct canvas field = blank_field(maker);
    paint_terrain(&field, maker, (enum terrain)maker->variant, LASER_OPEN, LASER_WALL);
    finish_far_apart(maker, &field, random_cell(maker->random, &field.grid), instance);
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
    canvas_put(&field, grid_last_cell(&field.grid), LASER_TERMINAL);
    finish(maker, &field, cell_of(0, 0), instance);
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
    finish_far_apart(maker, &field, cell_of(0, 0), instance);
}

/* A chain of rooms on a diagonal, each entered at one corner and left at the opposite one. Beams
 * round both sides of its pillar meet there, and only one of them goes on without a mirror. */
static void make_crossings(const struct maker *maker, void *instance) {
    struct canvas field = canvas_new(maker->arena, maker->size, maker->size, LASER_WALL);
    puri_cell corner = cell_of(0, 0);
    canvas_put(&field, corner, LASER_TERMINAL);
    while (larger(corner.row, corner.column) + 2 < maker->size) {
        size_t room = smaller(maker->size - 2 - larger(corner.row, corner.column), 3);
        size_t height = random_size(maker->random, 1, room);
        size_t width = random_size(maker->random, 1, room);
        for (size_t i = 1; i < (height + 1) * (width + 1); i++) {
            puri_cell offset = cell_of(i / (width + 1), i % (width + 1));
            if (offset.row % height == 0 || offset.column % width == 0) {
                canvas_put(&field, cell_of(corner.row + offset.row, corner.column + offset.column),
                           LASER_OPEN);
            }
        }
        corner = cell_beside(cell_of(corner.row + height, corner.column + width),
                             random_percent(maker->random, 50) ? EAST : SOUTH);
        canvas_put(&field, corner, LASER_OPEN);
    }
    finish(maker, &field, corner, instance);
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
    finish_far_apart(maker, &field, cell_of(0, 0), instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("two terminals and nothing else"), .described = "minimum", .smallest = 2,
     .largest = 2},
    {"maximum", N_("the largest hall, with a terminal in a pocket that is lit last"), make_pocket,
     .smallest = LASER_LONGEST_SIDE},
    {"random", N_("walls and terminals at random"), .described = "random", .smallest = 2},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed", .smallest = 2},
    {"line", N_("one or two cells across"), .described = "thin", .smallest = 2},
    {"sparse", N_("a few walls: beams of equal cost cross everywhere"), make_terrain,
     TERRAIN_SPARSE, .smallest = 2},
    {"critical", N_("open regions that almost join: the shortest beam is not the best"),
     make_terrain, TERRAIN_CRITICAL, .smallest = 3},
    {"rooms", N_("straight walls with doors"), make_terrain, TERRAIN_ROOMS, .smallest = 3},
    {"labyrinth", N_("branching corridors with a few loops"), make_terrain, TERRAIN_LABYRINTH,
     .smallest = 3},
    {"spiral", N_("one corridor that turns in all four directions"), make_terrain, TERRAIN_SPIRAL,
     .smallest = 3},
    {"stairs", N_("a turn on nearly every cell: the largest answers"), make_stairs, .smallest = 2},
    {"crossings", N_("beams that meet at equal cost, of which only one can go straight on"),
     make_crossings, .smallest = 3},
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
