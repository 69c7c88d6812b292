/* Shrinks the inputs of forklift. An earlier letter is simpler, and so is the forklift. */
#include "gen/canvas.h"
#include "gen/grid_shrink.h"
#include "memory/must.h"
#include "problems/forklift/tooling/forklift_tooling.h"

static bool drop_requests(struct shrink *shrink, puri_forklift *forklift) {
    struct span span;
    if (!shrink_span(shrink, forklift->request_count, &span)) {
        return false;
    }
    forklift->requests = shrink_without(shrink, forklift->requests, &forklift->request_count,
                                        sizeof *forklift->requests, span);
    return true;
}

static puri_forklift_request *own_requests(struct shrink *shrink, puri_forklift *forklift) {
    puri_forklift_request *requests =
        must_copy(shrink->arena, forklift->requests, forklift->request_count, sizeof *requests);
    forklift->requests = requests;
    return requests;
}

/* Offers each letter before `*type` in its place. */
static bool lower_type(struct shrink *shrink, char *type) {
    size_t picked = 0;
    if (!shrink_among(shrink, (size_t)(*type - 'A'), &picked)) {
        return false;
    }
    *type = (char)('A' + picked);
    return true;
}

static void rename_type(struct shrink *shrink, puri_forklift *forklift, char from, char to) {
    struct canvas storage = canvas_copy(shrink->arena, &forklift->storage);
    for (size_t i = 0; i < grid_area(&storage.grid); i++) {
        if (storage.cells[i] == from) {
            storage.cells[i] = to;
        }
    }
    forklift->storage = storage.grid;
    puri_forklift_request *requests = own_requests(shrink, forklift);
    for (size_t i = 0; i < forklift->request_count; i++) {
        if (requests[i].type == from) {
            requests[i].type = to;
        }
    }
}

/* Renames a type everywhere, which may merge it with another. */
static bool lower_types(struct shrink *shrink, puri_forklift *forklift) {
    for (const char *type = FORKLIFT_GRID.alphabet; *type != '\0'; type++) {
        puri_cell found;
        char lower = *type;
        if (grid_find(&forklift->storage, *type, &found, 1) != 0 && lower_type(shrink, &lower)) {
            rename_type(shrink, forklift, *type, lower);
            return true;
        }
    }
    return false;
}

static bool simplify_request(struct shrink *shrink, puri_forklift *forklift) {
    puri_forklift_request *requests = own_requests(shrink, forklift);
    for (size_t i = 0; i < forklift->request_count; i++) {
        if (requests[i].is_crane && shrink_once(shrink)) {
            requests[i].is_crane = false;
            return true;
        }
        if (lower_type(shrink, &requests[i].type)) {
            return true;
        }
    }
    return false;
}

static bool lower_cell(struct shrink *shrink, puri_grid *storage) {
    struct canvas copy = canvas_copy(shrink->arena, storage);
    *storage = copy.grid;
    for (size_t i = 0; i < grid_area(storage); i++) {
        if (lower_type(shrink, &copy.cells[i])) {
            return true;
        }
    }
    return false;
}

bool forklift_shrink(struct shrink *shrink, void *instance) {
    puri_forklift *forklift = instance;
    return shrink_grid_sides(shrink, &forklift->storage) || drop_requests(shrink, forklift) ||
           lower_types(shrink, forklift) || simplify_request(shrink, forklift) ||
           shrink_grid_cells(shrink, &forklift->storage, FORKLIFT_GRID.alphabet + 1, 'A') ||
           lower_cell(shrink, &forklift->storage);
}
