/* Walkers advance in step, one cell at a time. Each cell has a gate, which lets a walker in only if
 * it brings more breaks than any before it. A walker that enters a thick cell rests in a heap until
 * it has had time to cross; all rest equally long there, so the first in is also the first out.
 *
 * A gate is the byte 2 * (breaks needed to get in) + (1 for a wall), and a walker's power is
 * 2 * (breaks in hand) + 1, so that a step needs one comparison and no branch. */
#include "problems/wall-break/fast/break_walk.h"

#include "problems/wall-break/wall_break_rules.h"

#include <string.h>

enum { FRESH_OPEN = 0, FRESH_WALL = 3, SHUT = UINT8_MAX };

_Static_assert(2 * WALL_BREAK_BREAKS_CAP + FRESH_WALL < SHUT, "a gate fits in a byte");

struct walker {
    uint32_t cell;
    uint32_t power;
    union {
        enum direction heading; /* just after a step */
        uint32_t due;           /* while it rests: the length of its route once it is across */
    };
};

struct walkers {
    struct walker *items;
    size_t count;
    size_t capacity;
};

struct walk {
    const struct folding *folding;
    struct arena arena;
    size_t stride; /* one shut column parts the rows, and shut rows lie above and below */
    size_t size;   /* of `gates` */
    uint8_t *gates;
    uint8_t *headings; /* for each hand and gate, how it was entered; NULL if no route is wanted */
    size_t shortest;   /* that route's length */
    uint32_t length;   /* of the route of every walker in `front` */
    struct walkers front;
    struct walkers next;
    struct walkers resting;
};

static bool make_room(struct walkers *walkers, size_t more, struct arena *arena) {
    if (walkers->count + more <= walkers->capacity) {
        return true;
    }
    const size_t capacity = 2 * (walkers->count + more);
    struct walker *items = arena_take(arena, capacity, sizeof *items);
    if (!items) {
        return false;
    }
    if (walkers->count != 0) {
        memcpy(items, walkers->items, walkers->count * sizeof *items);
    }
    *walkers = (struct walkers){items, walkers->count, capacity};
    return true;
}

static void heap_push(struct walkers *heap, struct walker walker) {
    size_t hole = heap->count++;
    for (; hole != 0 && heap->items[(hole - 1) / 2].due > walker.due; hole = (hole - 1) / 2) {
        heap->items[hole] = heap->items[(hole - 1) / 2];
    }
    heap->items[hole] = walker;
}

static struct walker heap_pop(struct walkers *heap) {
    const struct walker first = heap->items[0];
    const struct walker last = heap->items[--heap->count];
    size_t hole = 0;
    for (size_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += heap->items[child + 1].due < heap->items[child].due;
        if (heap->items[child].due >= last.due) {
            break;
        }
        heap->items[hole] = heap->items[child];
        hole = child;
    }
    heap->items[hole] = last;
    return first;
}

static bool build_gates(struct walk *walk) {
    const struct folding *folding = walk->folding;
    walk->gates = arena_take(&walk->arena, walk->size, sizeof *walk->gates);
    if (!walk->gates) {
        return false;
    }
    memset(walk->gates, SHUT, walk->size);
    for (size_t row = 0; row < folding->rows.count; row++) {
        uint8_t *gates = walk->gates + (row + 1) * walk->stride;
        const uint64_t *walls = bit_row(&folding->walls, folding->rows.firsts[row]);
        const struct lines columns = folding->columns;
        for (size_t i = 0; i < columns.count; i++) {
            const uint32_t column = columns.firsts[i];
            gates[i] =
                (uint8_t)((walls[column / WORD_BITS] >> column % WORD_BITS & 1) * FRESH_WALL);
        }
    }
    return true;
}

/* Writes the walker down in any case, and returns the place after it only if it got in. */
static inline struct walker *try_gate(uint8_t *gates, uint32_t cell, uint32_t power,
                                      struct walker *place) {
    const uint32_t gate = gates[cell];
    const uint32_t wall = gate & 1;
    const uint32_t raised = power + 1 + wall;
    gates[cell] = (uint8_t)(raised > gate ? raised : gate);
    place->cell = cell;
    place->power = power - 2 * wall;
    return place + (power >= gate);
}

/* The steps of `advance` where a route is wanted. Its length is known, so walkers that are too far
 * from the goal for it, in rows and columns, are dropped. */
static struct walker *step_and_note(const struct walk *walk, struct walker *place) {
    const struct walk now = *walk;
    const uint32_t stride = (uint32_t)now.stride;
    const uint32_t steps[] = {[NORTH] = -stride, [EAST] = 1, [SOUTH] = stride, [WEST] = -1U};
    const size_t goal = now.folding->rows.count + now.folding->columns.count - 1;
    for (size_t i = 0; i < now.front.count; i++) {
        const struct walker walker = now.front.items[i];
        if (walker.cell / stride + walker.cell % stride + now.shortest < now.length + goal) {
            continue;
        }
#pragma GCC unroll 4
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            place->heading = heading;
            place = try_gate(now.gates, walker.cell + steps[heading], walker.power, place);
        }
    }
    for (const struct walker *in = now.next.items; in < place; in++) {
        now.headings[in->power / 2 * now.size + in->cell] = (uint8_t)in->heading;
    }
    return place;
}

static bool advance(struct walk *walk) {
    const struct walkers front = walk->front;
    walk->next.count = 0;
    if (!make_room(&walk->next, DIRECTION_COUNT * front.count, &walk->arena)) {
        return false;
    }
    uint8_t *gates = walk->gates;
    const uint32_t stride = (uint32_t)walk->stride;
    struct walker *place = walk->next.items;
    if (walk->headings) {
        place = step_and_note(walk, place);
    } else {
        for (size_t i = 0; i < front.count; i++) {
            const struct walker walker = front.items[i];
            place = try_gate(gates, walker.cell + 1, walker.power, place);
            place = try_gate(gates, walker.cell + stride, walker.power, place);
            place = try_gate(gates, walker.cell - 1, walker.power, place);
            place = try_gate(gates, walker.cell - stride, walker.power, place);
        }
    }
    walk->front = walk->next;
    walk->front.count = (size_t)(place - walk->front.items);
    walk->next = front;
    walk->length++;
    return true;
}

/* Moves the walkers in thick cells from the front to the heap, charging the rest of a thick wall.
 */
static bool put_to_rest(struct walk *walk) {
    if (!make_room(&walk->resting, walk->front.count, &walk->arena)) {
        return false;
    }
    const uint32_t stride = (uint32_t)walk->stride;
    size_t kept = 0;
    for (size_t i = 0; i < walk->front.count; i++) {
        const struct walker walker = walk->front.items[i];
        const puri_cell cell = {walker.cell / stride - 1, walker.cell % stride};
        const uint32_t rest = folded_length(walk->folding, cell) - 1;
        const uint32_t toll = 2 * rest * (walk->gates[walker.cell] & 1U);
        if (rest == 0) {
            walk->front.items[kept++] = walker;
        } else if (toll < walker.power) {
            heap_push(&walk->resting, (struct walker){walker.cell, walker.power - toll,
                                                      .due = walk->length + rest});
        }
    }
    walk->front.count = kept;
    return true;
}

/* Returns to the front those who are across. If nobody else is walking, time skips to that point.
 */
static bool wake(struct walk *walk) {
    struct walkers *resting = &walk->resting;
    if (walk->front.count == 0 && resting->count != 0) {
        walk->length = resting->items[0].due;
    }
    while (resting->count != 0 && resting->items[0].due == walk->length) {
        if (!make_room(&walk->front, 1, &walk->arena)) {
            return false;
        }
        walk->front.items[walk->front.count++] = heap_pop(resting);
    }
    return true;
}

/* Follows the headings back from the goal, straight through each thick cell. */
static void trace(const struct walk *walk, puri_cell *route) {
    const struct folding *folding = walk->folding;
    puri_cell cell = cell_of(folding->walls.rows - 1, folding->walls.columns - 1);
    puri_cell folded = cell_of(folding->rows.count - 1, folding->columns.count - 1);
    size_t gate = (folded.row + 1) * walk->stride + folded.column;
    size_t hand = walk->gates[gate] / 2U - 1; /* just inside the gate */
    for (size_t i = walk->length - 1; i != 0; i--) {
        route[i] = cell;
        const enum direction back = opposite(walk->headings[hand * walk->size + gate]);
        cell = cell_beside(cell, back);
        if (!folded_holds(folding, folded, cell)) {
            hand += walk->gates[gate] & 1;
            folded = cell_beside(folded, back);
            gate = (folded.row + 1) * walk->stride + folded.column;
            hand += walk->gates[gate] & 1 ? folded_length(folding, folded) - 1 : 0;
        }
    }
    route[0] = cell;
}

static bool search(struct walk *walk, size_t breaks, size_t *length) {
    const struct folding *folding = walk->folding;
    if (!build_gates(walk) || !make_room(&walk->front, 1, &walk->arena)) {
        return false;
    }
    const bool has_thick_cells =
        folded_area(folding) < folding->walls.rows * folding->walls.columns;
    const uint8_t *goal = walk->gates + (folding->rows.count + 1) * walk->stride - 2;
    try_gate(walk->gates, (uint32_t)walk->stride, (uint32_t)(2 * breaks + 1), walk->front.items);
    walk->front.count = 1;
    while (*goal == FRESH_OPEN && walk->front.count != 0) {
        if (!advance(walk) || (has_thick_cells && !(put_to_rest(walk) && wake(walk)))) {
            return false;
        }
    }
    *length = *goal == FRESH_OPEN ? 0 : walk->length;
    return true;
}

bool break_walk(const struct folding *folding, size_t breaks, size_t *length, puri_cell *route) {
    struct walk walk = {.folding = folding, .stride = folding->columns.count + 1, .length = 1};
    walk.size = (folding->rows.count + 2) * walk.stride;
    if (route) {
        walk.shortest = *length;
        walk.headings = arena_take(&walk.arena, breaks + 1, walk.size);
    }
    const bool is_done = (!route || walk.headings) && search(&walk, breaks, length);
    if (is_done && route && *length != 0) {
        trace(&walk, route);
    }
    arena_release(&walk.arena);
    return is_done;
}
