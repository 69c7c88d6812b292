#include "support/evacuation_twin.h"

/* Where the fire is, and everywhere that the person could be standing. */
struct moment {
    bool *burns;
    bool *holds_person;
};

static bool touches(const puri_grid *map, const bool *cells, size_t row, size_t column) {
    const size_t width = map->columns;
    const size_t i = row * width + column;
    return cells[i] || (row > 0 && cells[i - width]) || (row + 1 < map->rows && cells[i + width]) ||
           (column > 0 && cells[i - 1]) || (column + 1 < width && cells[i + 1]);
}

/* Returns whether anything changes. The person may also wait. */
static bool advance(const puri_grid *map, struct moment now, struct moment next) {
    bool changes = false;
    for (size_t row = 0, i = 0; row < map->rows; row++) {
        for (size_t column = 0; column < map->columns; column++, i++) {
            bool is_open = map->cells[row * map->stride + column] != '#';
            next.burns[i] = is_open && touches(map, now.burns, row, column);
            next.holds_person[i] =
                is_open && !next.burns[i] && touches(map, now.holds_person, row, column);
            changes |= next.burns[i] != now.burns[i] || next.holds_person[i] != now.holds_person[i];
        }
    }
    return changes;
}

static void note_first_times(const bool *cells, size_t count, uint32_t time, uint32_t *times) {
    for (size_t i = 0; i < count; i++) {
        if (time == 0 || times[i] == PURI_NEVER) {
            times[i] = cells[i] ? time : PURI_NEVER;
        }
    }
}

static void simulate(const struct evacuation_calls *calls, const puri_grid *map,
                     uint32_t *ignitions, uint32_t *arrivals, struct arena *scratch) {
    const size_t area = grid_area(map);
    bool *cells = must_take(scratch, 4 * area, sizeof *cells);
    const struct moment moments[] = {{cells, cells + area}, {cells + 2 * area, cells + 3 * area}};
    for (size_t i = 0; i < area; i++) {
        moments[0].burns[i] = grid_at(map, grid_cell(map, i)) == calls->fire;
        moments[0].holds_person[i] = grid_at(map, grid_cell(map, i)) == calls->person;
    }
    for (uint32_t time = 0;; time++) {
        note_first_times(moments[time % 2].burns, area, time, ignitions);
        note_first_times(moments[time % 2].holds_person, area, time, arrivals);
        if (!advance(map, moments[time % 2], moments[1 - time % 2])) {
            return;
        }
    }
}

static bool is_exit(const puri_grid *map, puri_cell cell) {
    return cell.row == 0 || cell.row + 1 == map->rows || cell.column == 0 ||
           cell.column + 1 == map->columns;
}

static void replay(const puri_grid *map, const puri_escape_witness *witness, char person) {
    const puri_route *route = &witness->route;
    const puri_cell end = route->cells[route->length - 1];
    assert_route_joins(map, route, route->cells[0], end);
    assert_int_equal(grid_at(map, route->cells[0]), person);
    for (size_t time = 0; time < route->length; time++) {
        assert_int_not_equal(grid_at(map, route->cells[time]), '#');
        assert_true(time < witness->ignitions[grid_index(map, route->cells[time])]);
    }
    assert_int_equal(is_exit(map, end), witness->time != PURI_NEVER);
}

void assert_matches_simulation(const struct evacuation_calls *calls, const puri_grid *map,
                               struct arena *scratch) {
    uint32_t *ignitions = must_take(scratch, grid_area(map), sizeof *ignitions);
    uint32_t *arrivals = must_take(scratch, grid_area(map), sizeof *arrivals);
    simulate(calls, map, ignitions, arrivals, scratch);
    uint32_t expected = PURI_NEVER;
    uint32_t furthest = 0;
    for (size_t i = 0; i < grid_area(map); i++) {
        if (arrivals[i] != PURI_NEVER && arrivals[i] > furthest) {
            furthest = arrivals[i];
        }
        if (is_exit(map, grid_cell(map, i)) && arrivals[i] < expected - 1) {
            expected = arrivals[i] + 1;
        }
    }
    uint32_t time = 0;
    assert_int_equal(calls->solve(map, &time, NULL), PURI_OK);
    assert_int_equal(time, expected);

    puri_escape_witness *witness = NULL;
    assert_int_equal(calls->explain(map, &witness, NULL), PURI_OK);
    assert_int_equal(witness->time, expected);
    assert_int_equal(witness->route.length, expected == PURI_NEVER ? furthest + 1 : expected);
    assert_memory_equal(witness->ignitions, ignitions, grid_area(map) * sizeof *ignitions);
    assert_memory_equal(witness->arrivals, arrivals, grid_area(map) * sizeof *arrivals);
    replay(map, witness, calls->person);
    puri_witness_free(witness);
}

void assert_calls_agree(const struct evacuation_calls *calls, const puri_grid *map) {
    uint32_t time = 0;
    puri_escape_witness *witness = NULL;
    assert_int_equal(calls->solve(map, &time, NULL), PURI_OK);
    assert_int_equal(calls->explain(map, &witness, NULL), PURI_OK);
    assert_int_equal(time, witness->time);
    replay(map, witness, calls->person);
    puri_witness_free(witness);
}
