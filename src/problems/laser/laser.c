/* Idea: a beam's state is a cell and an axis, across or down. Going on along the axis costs 0 and
 * changing the axis costs one mirror, so this is a search with weights 0 and 1. The free moves are
 * made at once, by lighting the whole line between two walls; only the turns wait in a queue.
 *
 * Why it is right: turns leave the queue in order of cost, so each line is first lit at its least
 * cost. Keeping the axes apart lets a beam cross a cell that an equally cheap one has just lit. A
 * cheapest beam never crosses itself, as it could have turned there, so no mirror is in its way.
 *
 * Cost: each cell is lit at most once along each axis: O(cells) time and memory. */
#include "puri/laser.h"

#include "base/failure.h"
#include "base/witness.h"
#include "grid/deque.h"
#include "grid/route.h"
#include "problems/laser/laser_rules.h"

enum axis { DOWN, ACROSS, AXIS_COUNT };

struct search {
    const puri_grid *field;
    puri_cell terminals[2];
    /* How the beam along each axis entered each cell. It starts on a terminal or a mirror. */
    uint8_t *lit[AXIS_COUNT];
    struct deque turns; /* each is AXIS_COUNT * cell + the axis to turn to */
    enum axis last_axis;
};

static enum axis crossing(enum axis axis) {
    return axis == DOWN ? ACROSS : DOWN;
}

static void shine(struct search *search, puri_cell from, enum axis axis, enum direction heading) {
    const puri_grid field = *search->field;
    for (puri_cell cell = cell_beside(from, heading);
         grid_contains(&field, cell) && grid_at(&field, cell) != LASER_WALL;
         cell = cell_beside(cell, heading)) {
        size_t index = grid_index(&field, cell);
        search->lit[axis][index] = reached_heading(heading);
        if (search->lit[crossing(axis)][index] == NOT_REACHED) {
            deque_push_back(&search->turns, (uint32_t)(AXIS_COUNT * index + crossing(axis)));
        }
    }
}

/* Whether the second terminal gets lit. */
static bool light_lines(struct search *search) {
    const size_t source = grid_index(search->field, search->terminals[0]);
    const size_t goal = grid_index(search->field, search->terminals[1]);
    deque_push_back(&search->turns, (uint32_t)(AXIS_COUNT * source + DOWN));
    deque_push_back(&search->turns, (uint32_t)(AXIS_COUNT * source + ACROSS));
    while (search->turns.count != 0) {
        const uint32_t turn = deque_pop_front(&search->turns);
        const size_t index = turn / AXIS_COUNT;
        const enum axis axis = (enum axis)(turn % AXIS_COUNT);
        if (search->lit[axis][index] != NOT_REACHED) {
            continue;
        }
        search->lit[axis][index] = REACHED_AT_START;
        shine(search, grid_cell(search->field, index), axis, axis == DOWN ? NORTH : WEST);
        shine(search, grid_cell(search->field, index), axis, axis == DOWN ? SOUTH : EAST);
        if (search->lit[axis][goal] != NOT_REACHED) {
            search->last_axis = axis;
            return true;
        }
    }
    return false;
}

static puri_status run(const puri_grid *field, struct search *search, struct arena *scratch,
                       puri_error *error) {
    puri_status status = grid_check(field, &LASER_GRID, error);
    if (status == PURI_OK) {
        status = grid_check_marks(field, LASER_TERMINAL, 2, LASER_TERMINALS, error);
    }
    if (status != PURI_OK) {
        return status;
    }
    search->field = field;
    grid_find(field, LASER_TERMINAL, search->terminals, 2);
    search->lit[DOWN] = arena_take(scratch, grid_area(field), 1);
    search->lit[ACROSS] = arena_take(scratch, grid_area(field), 1);
    if (!search->lit[DOWN] || !search->lit[ACROSS] ||
        !deque_open(&search->turns, grid_area(field) + 1, scratch)) {
        return fail_no_memory(error);
    }
    return light_lines(search) ? PURI_OK : fail(error, PURI_INVALID_INPUT, LASER_UNLINKED);
}

/* Follows the beam backwards and counts its cells and mirrors. Unless `cells_end` is NULL, it also
 * stores the cells, so that they end there. */
static puri_laser_witness follow_back(const struct search *search, puri_cell *cells_end) {
    puri_laser_witness counts = {0};
    enum axis axis = search->last_axis;
    for (puri_cell cell = search->terminals[1];;) {
        counts.beam.length++;
        if (cells_end) {
            *--cells_end = cell;
        }
        if (same_cell(cell, search->terminals[0])) {
            return counts;
        }
        if (search->lit[axis][grid_index(search->field, cell)] == REACHED_AT_START) {
            axis = crossing(axis);
            counts.mirror_count++;
        }
        cell = route_cell_before(search->field, search->lit[axis], cell);
    }
}

puri_status puri_laser_solve(const puri_grid *field, size_t *mirrors, puri_error *error) {
    struct arena scratch = {0};
    struct search search = {0};
    puri_status status = run(field, &search, &scratch, error);
    if (status == PURI_OK) {
        *mirrors = follow_back(&search, NULL).mirror_count;
    }
    arena_release(&scratch);
    return status;
}

/* The beam turns where its two neighbouring cells lie on a diagonal, which the mirror follows. */
static void place_mirrors(const puri_route *beam, puri_laser_mirror *mirrors) {
    for (size_t i = 1; i + 1 < beam->length; i++) {
        puri_cell before = beam->cells[i - 1];
        puri_cell after = beam->cells[i + 1];
        if (before.row != after.row && before.column != after.column) {
            bool is_falling = (before.row < after.row) == (before.column < after.column);
            *mirrors++ = (puri_laser_mirror){beam->cells[i], is_falling ? '\\' : '/'};
        }
    }
}

/* False if memory has run out. */
static bool fill_witness(const struct search *search, puri_laser_witness *witness) {
    *witness = follow_back(search, NULL);
    puri_cell *cells = witness_take(witness, witness->beam.length, sizeof *cells);
    puri_laser_mirror *mirrors = witness_take(witness, witness->mirror_count, sizeof *mirrors);
    if (!cells || !mirrors) {
        return false;
    }
    follow_back(search, cells + witness->beam.length);
    witness->beam.cells = cells;
    place_mirrors(&witness->beam, mirrors);
    witness->mirrors = mirrors;
    return true;
}

puri_status puri_laser_explain(const puri_grid *field, puri_laser_witness **witness,
                               puri_error *error) {
    *witness = NULL;
    struct arena scratch = {0};
    struct search search = {0};
    puri_status status = run(field, &search, &scratch, error);
    if (status == PURI_OK) {
        puri_laser_witness *found = witness_new(sizeof *found);
        *witness = witness_if_filled(found, found && fill_witness(&search, found));
        status = *witness ? PURI_OK : fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}
