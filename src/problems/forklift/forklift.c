/* Idea: the outside only ever grows, so it is never searched afresh. Each type has a pile of the
 * containers that touch the outside. A request takes its type's pile, and the outside spreads from
 * those cells: through the hollows that the crane has left, and up to the containers around them,
 * which join their own piles.
 *
 * Why it is right: between requests, the piles hold exactly the containers that touch the outside,
 * and no hollow touches it. A request takes its pile whole before the outside spreads, so whatever
 * it uncovers waits for a later request. Any other container that the crane takes does not touch
 * the outside, so it leaves a hollow, which only that spreading can open.
 *
 * Cost: O(cells + requests) time, as a cell is piled once and the crane sweeps once for each of the
 * 26 types; O(cells) memory. */
#include "puri/forklift.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/forklift/forklift_rules.h"

enum cell_state { BURIED, EXPOSED, HOLLOW, OUTSIDE };

/* A pile is the index of its top cell, and each cell knows the one below it. */
static const uint32_t EMPTY_PILE = UINT32_MAX;

struct warehouse {
    const puri_grid *storage;
    uint8_t *states;
    uint32_t *below;
    uint32_t exposed[FORKLIFT_TYPE_COUNT];
    bool is_swept[FORKLIFT_TYPE_COUNT];
    size_t containers_left;
    uint32_t request;          /* the one being served */
    puri_forklift_fate *fates; /* NULL unless a witness is wanted */
};

static void pile_up(struct warehouse *warehouse, uint32_t *pile, size_t index) {
    warehouse->below[index] = *pile;
    *pile = (uint32_t)index;
}

static void expose(struct warehouse *warehouse, puri_cell cell) {
    size_t index = grid_index(warehouse->storage, cell);
    if (warehouse->states[index] == BURIED) {
        warehouse->states[index] = EXPOSED;
        pile_up(warehouse, &warehouse->exposed[grid_at(warehouse->storage, cell) - 'A'], index);
    }
}

static void expose_border(struct warehouse *warehouse) {
    const puri_cell last = grid_last_cell(warehouse->storage);
    for (size_t row = 0; row <= last.row; row++) {
        expose(warehouse, cell_of(row, 0));
        expose(warehouse, cell_of(row, last.column));
    }
    for (size_t column = 0; column <= last.column; column++) {
        expose(warehouse, cell_of(0, column));
        expose(warehouse, cell_of(last.row, column));
    }
}

static void empty(struct warehouse *warehouse, size_t index) {
    warehouse->states[index] = HOLLOW;
    warehouse->containers_left--;
    if (warehouse->fates) {
        warehouse->fates[index].emptied_by = warehouse->request;
    }
}

static void lift_buried(struct warehouse *warehouse, char type) {
    const puri_grid *storage = warehouse->storage;
    for (puri_cell cell = {0, 0}; cell.row < storage->rows; cell.row++) {
        for (cell.column = 0; cell.column < storage->columns; cell.column++) {
            size_t index = grid_index(storage, cell);
            if (grid_at(storage, cell) == type && warehouse->states[index] == BURIED) {
                empty(warehouse, index);
            }
        }
    }
}

/* `opened` holds the cells that are about to join the outside. */
static void spread_outside(struct warehouse *warehouse, uint32_t opened) {
    const puri_grid *storage = warehouse->storage;
    while (opened != EMPTY_PILE) {
        const uint32_t index = opened;
        opened = warehouse->below[index];
        if (warehouse->fates) {
            warehouse->fates[index].outside_after = warehouse->request;
        }
        const puri_cell cell = grid_cell(storage, index);
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            puri_cell next = cell_beside(cell, side);
            if (!grid_contains(storage, next)) {
                continue;
            }
            if (warehouse->states[grid_index(storage, next)] == HOLLOW) {
                warehouse->states[grid_index(storage, next)] = OUTSIDE;
                pile_up(warehouse, &opened, grid_index(storage, next));
            } else {
                expose(warehouse, next);
            }
        }
    }
}

static void serve(struct warehouse *warehouse, puri_forklift_request request) {
    const int type = request.type - 'A';
    const uint32_t taken = warehouse->exposed[type];
    warehouse->exposed[type] = EMPTY_PILE;
    for (uint32_t index = taken; index != EMPTY_PILE; index = warehouse->below[index]) {
        empty(warehouse, index);
        warehouse->states[index] = OUTSIDE;
    }
    if (request.is_crane && !warehouse->is_swept[type]) {
        warehouse->is_swept[type] = true;
        lift_buried(warehouse, request.type);
    }
    spread_outside(warehouse, taken);
}

static puri_status serve_all(const puri_forklift *instance, puri_forklift_fate *fates,
                             size_t *containers_left, puri_error *error) {
    const size_t area = grid_area(&instance->storage);
    struct arena scratch = {0};
    struct warehouse warehouse = {&instance->storage, .containers_left = area, .fates = fates};
    warehouse.states = arena_take(&scratch, area, sizeof *warehouse.states);
    warehouse.below = arena_take(&scratch, area, sizeof *warehouse.below);
    if (!warehouse.states || !warehouse.below) {
        arena_release(&scratch);
        return fail_no_memory(error);
    }
    for (size_t type = 0; type < FORKLIFT_TYPE_COUNT; type++) {
        warehouse.exposed[type] = EMPTY_PILE;
    }
    expose_border(&warehouse);
    for (; warehouse.request < instance->request_count; warehouse.request++) {
        serve(&warehouse, instance->requests[warehouse.request]);
    }
    *containers_left = warehouse.containers_left;
    arena_release(&scratch);
    return PURI_OK;
}

static puri_status check(const puri_forklift *instance, puri_error *error) {
    puri_status status = grid_check(&instance->storage, &FORKLIFT_GRID, error);
    if (status == PURI_OK) {
        status = bound_check_count(&FORKLIFT_REQUESTS, instance->request_count, error);
    }
    for (size_t i = 0; i < instance->request_count && status == PURI_OK; i++) {
        const char *type = &instance->requests[i].type;
        if (!forklift_is_type(*type)) {
            status = fail(error, PURI_INVALID_INPUT,
                          N_("expected a type from A to Z, found %s in request %zu"),
                          quote(type, 1).text, i + 1);
        }
    }
    return status;
}

puri_status puri_forklift_solve(const puri_forklift *instance, size_t *containers_left,
                                puri_error *error) {
    puri_status status = check(instance, error);
    return status == PURI_OK ? serve_all(instance, NULL, containers_left, error) : status;
}

puri_status puri_forklift_explain(const puri_forklift *instance, puri_forklift_witness **witness,
                                  puri_error *error) {
    *witness = NULL;
    puri_status status = check(instance, error);
    if (status != PURI_OK) {
        return status;
    }
    const size_t area = grid_area(&instance->storage);
    puri_forklift_witness *found = witness_new(sizeof *found);
    puri_forklift_fate *fates = witness_take(found, area, sizeof *fates);
    if (!fates) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    for (size_t i = 0; i < area; i++) {
        fates[i] = (puri_forklift_fate){PURI_NEVER, PURI_NEVER};
    }
    found->fates = fates;
    status = serve_all(instance, fates, &found->containers_left, error);
    *witness = witness_if_filled(found, status == PURI_OK);
    return status;
}
