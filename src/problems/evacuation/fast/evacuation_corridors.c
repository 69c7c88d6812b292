#include "problems/evacuation/fast/evacuation_corridors.h"

#include "base/sizes.h"
#include "problems/evacuation/fast/corridor.h"

enum { MOST_WALKERS = 2 * THIN_FRONT, FIRST_GO = 16 };

/* The person's walkers come first. */
struct party {
    struct walker walkers[MOST_WALKERS];
    size_t count;
};

static size_t gap(size_t one, size_t other) {
    return larger(one, other) - smaller(one, other);
}

/* How far all can go without any two meeting. */
static size_t safe_steps(const struct party *party) {
    size_t nearest = SIZE_MAX;
    for (size_t i = 0; i < party->count; i++) {
        for (size_t j = 0; j < i; j++) {
            puri_cell one = party->walkers[i].cell;
            puri_cell other = party->walkers[j].cell;
            nearest = smaller(nearest, gap(one.row, other.row) + gap(one.column, other.column));
        }
    }
    return nearest == 0 ? 0 : (nearest - 1) / 2;
}

/* Adds a walker one step on from each cell of the wave's front. False unless the front is thin, and
 * each of its cells is off the border and has exactly one vacant neighbour. */
static bool set_off(const struct race *race, const struct wave *wave, struct party *party) {
    puri_cell cells[THIN_FRONT];
    size_t count = 0;
    bool is_ready = wave_list_front(wave, cells, &count);
    for (size_t i = 0; i < count && is_ready; i++) {
        unsigned ways = 0;
        for (enum direction heading = NORTH;
             heading < DIRECTION_COUNT && !is_on_border(race->map, cells[i]); heading++) {
            puri_cell next = cell_beside(cells[i], heading);
            if (tiles_are_vacant_at(&race->tiles, next)) {
                party->walkers[party->count] = (struct walker){next, heading};
                ways++;
            }
        }
        party->count++;
        is_ready = ways == 1;
    }
    return is_ready;
}

/* Moves every walker `limit` steps, or as many as the first to be stopped takes; returns which. */
static size_t go_together(const puri_grid *map, struct party *party, size_t limit) {
    struct party ahead = *party;
    size_t steps[MOST_WALKERS] = {0};
    for (size_t i = 0; i < party->count; i++) {
        limit = steps[i] = follow_corridor(map, EVACUATION_WALL, &ahead.walkers[i], limit);
    }
    for (size_t i = 0; i < party->count; i++) {
        if (steps[i] == limit) {
            party->walkers[i] = ahead.walkers[i];
        } else {
            follow_corridor(map, EVACUATION_WALL, &party->walkers[i], limit);
        }
    }
    return limit;
}

/* No go is much longer than all before it, so a walk that must be taken back wastes little. */
static size_t go_far(const puri_grid *map, struct party *party) {
    size_t total = 0;
    for (;;) {
        const size_t limit = smaller(safe_steps(party), FIRST_GO + total);
        const size_t steps = go_together(map, party, limit);
        total += steps;
        if (steps < limit || limit == 0) {
            return total;
        }
    }
}

uint32_t race_along_corridors(struct race *race) {
    struct party first = {.count = 0};
    if (!set_off(race, &race->person, &first)) {
        return 0;
    }
    const size_t people = first.count;
    if (people == 0 || !set_off(race, &race->fire, &first) || safe_steps(&first) == 0) {
        return 0;
    }
    struct party last = first;
    const size_t steps = 1 + go_far(race->map, &last);
    for (size_t i = 0; i < last.count; i++) {
        const struct walker walker = last.walkers[i];
        tiles_block(&race->tiles, first.walkers[i].cell);
        tiles_block(&race->tiles, cell_beside(walker.cell, opposite(walker.heading)));
        wave_start_at(i < people ? &race->person : &race->fire, walker.cell);
        race->person.is_at_exit |= i < people && is_on_border(race->map, walker.cell);
    }
    return (uint32_t)steps;
}
