/* How programs for laser go wrong. */
#include "problems/laser/laser_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum { ONE_COST_PER_CELL, FIRST_ARRIVAL, FIRST_DIRECTION, SIDES_SWAPPED, COUNTS_STRETCHES };
/* The lowest bit of every variant says that the beam starts from the second terminal. Above it
 * comes the order of the directions, and for ONE_COST_PER_CELL then the kind of search. */
enum { SEARCHES = 2 * DIRECTION_ORDERS };
enum { BY_STRETCHES, DEQUE, PLAIN_QUEUE, HEAP_BY_MIRRORS, HEAP };
enum { UNLIT = INT32_MAX, NO_HEADING = DIRECTION_COUNT };

/* The directions in which a beam may set off for free, as bits. */
static const unsigned FREE_STARTS[] = {
    1 << EAST | 1 << WEST, 1 << NORTH | 1 << SOUTH, 1 << NORTH, 1 << EAST, 1 << SOUTH, 1 << WEST};

static const struct mistake MISTAKES[] = {
    [ONE_COST_PER_CELL] =
        {"equal-arrivals-lost",
         N_("A cell that one beam has lit is closed to a beam in another direction"),
         N_("With as few mirrors, the second beam may be the one that can go straight on. Keep a "
            "cost for each cell and direction, or let a beam pass through visited cells."),
         HEAP *SEARCHES + 4},
    [FIRST_ARRIVAL] = {"first-arrival", N_("The first beam to reach a cell is taken for the best"),
                       N_("A plain BFS finds the shortest beam, but a longer one may need fewer "
                          "mirrors. Search in order of mirrors."),
                       SEARCHES},
    [FIRST_DIRECTION] =
        {"first-direction-charged", N_("Setting off in some directions costs a mirror"),
         N_("The beam may leave its terminal in any of the four directions for free."),
         2 * COUNT_OF(FREE_STARTS)},
    [SIDES_SWAPPED] = {"sides-swapped", N_("The width and the height are swapped"),
                       N_("The width comes first in the input."), 1},
    [COUNTS_STRETCHES] = {"one-too-many", N_("Every answer is one too large"),
                          N_("The first stretch of the beam needs no mirror. See whether setting "
                             "off is counted as a turn."),
                          1},
    {0},
};

struct field {
    const uint8_t *made;
    puri_grid grid;
    unsigned variant;
    size_t source;
    size_t goal;
    int32_t *mirrors;
};

static bool step(const struct field *field, size_t cell, enum direction heading, size_t *next) {
    return step_from(&field->grid, cell, heading, next) && field->grid.cells[*next] != LASER_WALL;
}

static void shine(const struct field *field, size_t from, enum direction heading, int32_t mirrors,
                  struct deque *queue) {
    for (size_t cell = from; step(field, cell, heading, &cell);) {
        if (field->mirrors[cell] == UNLIT) {
            field->mirrors[cell] = mirrors;
            deque_push_back(queue, (uint32_t)cell);
        } else if (field->made[ONE_COST_PER_CELL]) {
            return;
        }
    }
}

/* Each lit cell sends a whole stretch of beam in every direction, for one more mirror. */
static void search_by_stretches(const struct field *field, struct arena *arena) {
    const uint8_t way = field->made[FIRST_DIRECTION];
    const unsigned order = variant_of(field->made[ONE_COST_PER_CELL]) / 2;
    struct deque queue = must_deque(grid_area(&field->grid), arena);
    for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
        if (!way || FREE_STARTS[variant_of(way) / 2] >> nth_direction(order, place) & 1) {
            shine(field, field->source, nth_direction(order, place), 0, &queue);
        }
    }
    for (deque_push_back(&queue, (uint32_t)field->source); queue.count != 0;) {
        const size_t cell = deque_pop_front(&queue);
        for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
            shine(field, cell, nth_direction(order, place), field->mirrors[cell] + 1, &queue);
        }
    }
}

/* A beam as one number, so that its order is a heap's: by mirrors, then by place. */
enum { HEADING_BITS = 3, CELL_BITS = 14 };

static uint32_t beam_of(int32_t mirrors, size_t cell, unsigned heading) {
    return ((uint32_t)mirrors << CELL_BITS | (uint32_t)cell) << HEADING_BITS | heading;
}

static size_t cell_of_beam(uint32_t beam) {
    return beam >> HEADING_BITS & ((1U << CELL_BITS) - 1);
}

static int32_t mirrors_of_beam(uint32_t beam) {
    return (int32_t)(beam >> (HEADING_BITS + CELL_BITS));
}

/* Among equal mirrors HEAP compares rows first, or in its last two ways columns. */
static uint32_t heap_key(const struct field *field, uint32_t beam) {
    if (field->variant / SEARCHES == HEAP_BY_MIRRORS) {
        return (uint32_t)mirrors_of_beam(beam);
    }
    const puri_cell cell = grid_cell(&field->grid, cell_of_beam(beam));
    return field->variant & 2
               ? beam_of(mirrors_of_beam(beam), cell.column * field->grid.rows + cell.row, 0)
               : beam;
}

/* A binary heap in the deque's ring. Ties decide the answer, and fall as in Java's. */
static void heap_push(const struct field *field, struct deque *heap, uint32_t beam) {
    size_t at = heap->count++;
    for (; at != 0 && heap_key(field, beam) < heap_key(field, heap->ring[(at - 1) / 2]);
         at = (at - 1) / 2) {
        heap->ring[at] = heap->ring[(at - 1) / 2];
    }
    heap->ring[at] = beam;
}

static uint32_t heap_pop(const struct field *field, struct deque *heap) {
    const uint32_t least = heap->ring[0];
    const uint32_t last = heap->ring[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count &&
                 heap_key(field, heap->ring[child + 1]) < heap_key(field, heap->ring[child]);
        if (heap_key(field, last) <= heap_key(field, heap->ring[child])) {
            break;
        }
        heap->ring[at] = heap->ring[child];
    }
    heap->ring[at] = last;
    return least;
}

static void queue_beam(const struct field *field, struct deque *queue, unsigned kind, uint32_t beam,
                       bool is_straight) {
    if (kind >= HEAP_BY_MIRRORS) {
        heap_push(field, queue, beam);
    } else {
        (kind == DEQUE && is_straight ? deque_push_front : deque_push_back)(queue, beam);
    }
}

/* Beams go cell by cell, and each cell keeps one cost whatever the direction. */
static void search_by_cells(const struct field *field, struct arena *arena) {
    const unsigned kind = field->made[FIRST_ARRIVAL] ? PLAIN_QUEUE : field->variant / SEARCHES;
    struct deque queue = must_deque(DIRECTION_COUNT * grid_area(&field->grid), arena);
    for (deque_push_back(&queue, beam_of(0, field->source, NO_HEADING)); queue.count != 0;) {
        const uint32_t beam =
            kind >= HEAP_BY_MIRRORS ? heap_pop(field, &queue) : deque_pop_front(&queue);
        const unsigned before = beam & ((1U << HEADING_BITS) - 1);
        for (unsigned place = 0; place < DIRECTION_COUNT; place++) {
            const enum direction heading = nth_direction(field->variant / 2, place);
            const int32_t mirrors =
                mirrors_of_beam(beam) + (before != NO_HEADING && heading != before);
            size_t next = 0;
            if (step(field, cell_of_beam(beam), heading, &next) && queue.count < queue.capacity &&
                (field->made[FIRST_ARRIVAL] ? field->mirrors[next] == UNLIT
                                            : mirrors < field->mirrors[next])) {
                field->mirrors[next] = mirrors;
                queue_beam(field, &queue, kind, beam_of(mirrors, next, heading), heading == before);
            }
        }
    }
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const puri_grid *given = instance;
    const size_t columns = made[SIDES_SWAPPED] ? given->rows : given->columns;
    const char *cells = canvas_copy(arena, given).cells;
    const bool is_by_cells =
        variant_of(made[ONE_COST_PER_CELL]) / SEARCHES != BY_STRETCHES || made[FIRST_ARRIVAL];
    unsigned variant = 0;
    for (size_t mistake = 0; mistake <= FIRST_DIRECTION && variant == 0; mistake++) {
        variant = variant_of(made[mistake]);
    }
    const size_t terminals[] = {(size_t)(strchr(cells, LASER_TERMINAL) - cells),
                                (size_t)(strrchr(cells, LASER_TERMINAL) - cells)};
    const struct field field = {made,
                                {grid_area(given) / columns, columns, columns, cells},
                                variant,
                                terminals[variant % 2],
                                terminals[1 - variant % 2],
                                must_take(arena, grid_area(given), sizeof(int32_t))};
    for (size_t cell = 0; cell < grid_area(given); cell++) {
        field.mirrors[cell] = cell == field.source ? 0 : UNLIT;
    }
    (is_by_cells ? search_by_cells : search_by_stretches)(&field, arena);
    return field.mirrors[field.goal] == UNLIT
               ? answer_word(out, ANY_WRONG_WORD)
               : answer_number(out, field.mirrors[field.goal] + made[COUNTS_STRETCHES]);
}

const struct mistakes laser_mistakes = {MISTAKES, RECTANGLE_TRAITS, .probe_size = 14,
                                        .answer = answer};
