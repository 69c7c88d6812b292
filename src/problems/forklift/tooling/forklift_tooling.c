/* The limits of forklift, and the shapes of its inputs.
 *
 * The answer is one number, and a later request can take what a wrong program left behind. So most
 * shapes stop while much still stands, and never ask the crane for what the forklift is to reach.
 */
#include "base/sizes.h"
#include "gen/terrain.h"
#include "grid/grid_text.h"
#include "language/function.h"
#include "memory/must.h"
#include "problems/forklift/forklift_rules.h"
#include "problems/tables.h"
#include "puri/forklift.h"

/* An input being made. */
struct draft {
    const struct maker *maker;
    struct canvas storage;
    char types[FORKLIFT_TYPE_COUNT]; /* shuffled, so that any letter may play any part */
    puri_forklift_request *requests;
    size_t request_count;
};

/* The parts that the first types play in a warehouse with hollows. */
enum { FENCE, DOOR, CAVE, OTHER_CAVE, GOODS };

enum sides { ANY_SIDES, LONGEST_SIDES };

static struct draft draft_open(const struct maker *maker, enum sides sides) {
    struct draft draft = {.maker = maker};
    memcpy(draft.types, FORKLIFT_GRID.alphabet, sizeof draft.types);
    random_shuffle(maker->random, draft.types, COUNT_OF(draft.types), 1);
    const size_t size = maker->size;
    const bool is_square = sides == LONGEST_SIDES || random_percent(maker->random, 30);
    const size_t other = is_square ? size : random_size(maker->random, size / 2 + 1, size);
    draft.storage = canvas_new(maker->arena, other, size, draft.types[0]);
    draft.requests = must_take(maker->arena, FORKLIFT_MOST_REQUESTS, sizeof *draft.requests);
    return draft;
}

static void ask(struct draft *draft, size_t type, bool is_crane) {
    if (draft->request_count < FORKLIFT_MOST_REQUESTS) {
        draft->requests[draft->request_count++] =
            (puri_forklift_request){draft->types[type], is_crane};
    }
}

static void draft_close(const struct draft *draft, void *instance) {
    const struct maker *maker = draft->maker;
    struct canvas storage = canvas_reoriented(maker->arena, &draft->storage, maker->random);
    *(puri_forklift *)instance =
        (puri_forklift){storage.grid, draft->request_count, draft->requests};
}

/* Turns each cell that holds type `first` into any of `count` types from it on. */
static void mix(const struct draft *draft, size_t first, size_t count) {
    for (size_t i = 0; i < grid_area(&draft->storage.grid); i++) {
        if (draft->storage.cells[i] == draft->types[first]) {
            draft->storage.cells[i] =
                draft->types[first + random_below(draft->maker->random, count)];
        }
    }
}

/* The crane is asked only for the first `crane_types` of the `types`. */
static void ask_at_random(struct draft *draft, size_t count, size_t types, size_t crane_types) {
    for (size_t i = 0; i < count; i++) {
        size_t type = random_below(draft->maker->random, types);
        ask(draft, type, type < crane_types && random_percent(draft->maker->random, 70));
    }
}

/* The description would hold the requests to the size too. */
static void make_maximum(const struct maker *maker, void *instance) {
    struct draft draft = draft_open(maker, LONGEST_SIDES);
    mix(&draft, 0, FORKLIFT_TYPE_COUNT);
    ask_at_random(&draft, FORKLIFT_MOST_REQUESTS, FORKLIFT_TYPE_COUNT, FORKLIFT_TYPE_COUNT / 2);
    draft_close(&draft, instance);
}

/* The variant says whether the crane is asked too. */
static void make_few_types(const struct maker *maker, void *instance) {
    struct draft draft = draft_open(maker, ANY_SIDES);
    size_t types = random_size(maker->random, 2, 3 + maker->size / 4);
    mix(&draft, 0, types);
    size_t count = random_size(maker->random, 2, types + draft.storage.grid.rows);
    ask_at_random(&draft, count, types, maker->variant ? types / 2 : 0);
    draft_close(&draft, instance);
}

/* Every request but the last few asks again for what is gone. */
static void make_late(const struct maker *maker, void *instance) {
    enum { DECIDING = 3 };
    struct draft draft = draft_open(maker, ANY_SIDES);
    mix(&draft, 0, 1 + DECIDING);
    ask(&draft, 0, true);
    ask_at_random(&draft, FORKLIFT_MOST_REQUESTS - 1 - DECIDING, 1, 1);
    for (size_t type = 1; type <= DECIDING; type++) {
        ask(&draft, type, false);
    }
    draft_close(&draft, instance);
}

/* Fills the inside of the fence with caves among goods. */
static void dig_caves(const struct draft *draft, enum terrain terrain) {
    const puri_grid *grid = &draft->storage.grid;
    struct arena *arena = draft->maker->arena;
    struct canvas inside = canvas_new(arena, grid->rows - 2, grid->columns - 2, '\0');
    paint_terrain(&inside, draft->maker, terrain, draft->types[CAVE], draft->types[GOODS]);
    for (size_t row = 0; row < inside.grid.rows; row++) {
        memcpy(draft->storage.cells + grid_index(grid, cell_of(row + 1, 1)),
               grid_row(&inside.grid, row), inside.grid.columns);
    }
}

/* A fence with a door or two, round caves that the crane empties in one or two goes, before or
 * after the door opens. Then the forklift comes for the goods along their walls. */
static void make_hollows(const struct maker *maker, void *instance) {
    struct random *random = maker->random;
    struct draft draft = draft_open(maker, ANY_SIDES);
    dig_caves(&draft, (enum terrain)maker->variant);
    if (maker->variant == TERRAIN_OPEN) {
        canvas_scatter(&draft.storage, random, draft.types[GOODS], 15);
        canvas_put_border(&draft.storage, draft.types[FENCE]);
    }
    const size_t cave_types = random_size(random, 1, 2);
    mix(&draft, CAVE, cave_types);
    /* Mostly at the corner where the terrain's corridor begins. */
    canvas_put(&draft.storage, cell_of(0, random_percent(random, 85)), draft.types[DOOR]);
    if (random_percent(random, 40)) {
        size_t column = random_below(random, draft.storage.grid.columns);
        canvas_put(&draft.storage, cell_of(0, column), draft.types[DOOR]);
    }
    for (size_t i = 0; i < cave_types; i++) {
        ask(&draft, CAVE + i, true);
    }
    const size_t opened = random_percent(random, 85) ? DOOR : FENCE;
    ask(&draft, opened, random_percent(random, 40));
    if (random_percent(random, 40)) {
        random_shuffle(random, draft.requests, draft.request_count, sizeof *draft.requests);
    }
    ask(&draft, GOODS, false);
    draft_close(&draft, instance);
}

enum { FENCED = 4 /* the least size with room for two cells inside a fence */ };

static const struct shape SHAPES[] = {
    {"minimum", N_("the smallest warehouse and one request"), .described = "minimum",
     .largest = FORKLIFT_SHORTEST_SIDE},
    {"maximum", N_("the largest warehouse, every type and the most requests"), make_maximum,
     .smallest = FORKLIFT_LONGEST_SIDE},
    {"random", N_("any types and any requests"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"forklift-only", N_("no request for the crane"), make_few_types, .variant = false},
    {"few-types", N_("a few types, and requests for both machines"), make_few_types,
     .variant = true},
    {"uniform", N_("a single type: each request takes one layer, not what that uncovers"),
     .described = "full"},
    {"narrow", N_("one side is two cells long"), .described = "thin"},
    {"late", N_("the most requests, of which the last ones decide"), .make = make_late},
    {"caves", N_("hollows of all sizes, only some of which open"), make_hollows, TERRAIN_CRITICAL,
     .smallest = FENCED},
    {"hall", N_("one large hollow, which opens all at once"), make_hollows, TERRAIN_OPEN,
     .smallest = FENCED},
    {"labyrinth", N_("a hollow that branches"), make_hollows, TERRAIN_LABYRINTH,
     .smallest = FENCED},
    {"spiral", N_("a long hollow that runs in all four directions"), make_hollows, TERRAIN_SPIRAL,
     .smallest = FENCED},
    {"checkerboard", N_("hollows that meet only at their corners"), make_hollows,
     TERRAIN_CHECKERBOARD, .smallest = FENCED},
    {0},
};

static void print_input(const void *instance, struct writer *out) {
    const puri_forklift *forklift = instance;
    write_format(out, "%zu %zu\n", forklift->storage.rows, forklift->storage.columns);
    write_grid(out, &forklift->storage);
    write_format(out, "%zu\n", forklift->request_count);
    for (size_t i = 0; i < forklift->request_count; i++) {
        write_format(out, "%s\n", forklift_spelt(forklift->requests[i]).text);
    }
}

/* Every string is of capital letters, so none needs escaping. */
static void print_arguments(const void *instance, struct writer *out) {
    const puri_forklift *forklift = instance;
    const puri_grid *storage = &forklift->storage;
    write_string(out, "[");
    for (size_t row = 0; row < storage->rows; row++) {
        write_format(out, "%s\"%.*s\"", row == 0 ? "" : ",", (int)storage->columns,
                     grid_row(storage, row));
    }
    write_string(out, "]\n[");
    for (size_t i = 0; i < forklift->request_count; i++) {
        write_format(out, "%s\"%s\"", i == 0 ? "" : ",",
                     forklift_spelt(forklift->requests[i]).text);
    }
    write_string(out, "]\n");
}

static const struct prototype FUNCTION = {
    "solution", .arguments = (const char *const[]){"storage", "requests", NULL}};

struct problem forklift_problem = {
    .core = &forklift_core,
    .title = N_("Forklift and crane"),
    .technique = N_("incremental flood fill"),
    .source = "Programmers 388353",
    /* The contest publishes no limits. These are generous, as it is not a problem about speed. */
    .limits = {.seconds = 5, .megabytes = 512},
    .bounds = {&FORKLIFT_ROWS, &FORKLIFT_COLUMNS, &FORKLIFT_REQUESTS, &FORKLIFT_JSON_BYTES},
    .function = &FUNCTION,
    .exported_core = "forklift_plain",
    .enough_exponent = 2,
    .size = &FORKLIFT_ROWS,
    .shapes = SHAPES,
    .mistakes = &forklift_mistakes,
    .picture = &forklift_picture,
    .print = print_input,
    .print_arguments = print_arguments,
};
