/* The two searches of evacuation.c advance side by side, the fire first, and a cell belongs to the
 * wave that gets there first. Each wave moves a tile of 512 cells at a time; where both have
 * thinned to a few cells in corridors, there is nothing to search, and the corridors are simply
 * walked.
 *
 * Fire that follows the person through a cell is later everywhere beyond it too, so it need not be
 * followed. On a chessboard the person changes colour with each step, and both waves are moved to
 * that colour only. That holds the fires of the wrong colour back by one step, which changes
 * nothing: such a fire can never tie with the person, so where it was first it now at worst ties,
 * and still wins. */
#include "problems/evacuation/fast/evacuation_race.h"

#include "base/sizes.h"
#include "problems/evacuation/fast/evacuation_corridors.h"
#include "problems/evacuation/fast/evacuation_tiles.h"

/* A review costs more than a step, but until it comes, tiles that a wave has left are visited. */
enum { STEPS_BETWEEN_REVIEWS = 16 };

static uint32_t run_race(struct race *race) {
    if (is_on_border(race->map, race->start)) {
        return 1;
    }
    uint32_t time = 1;
    for (size_t step = 1; race->has_exit && !wave_has_ended(&race->person); step++) {
        const unsigned colour = (cell_colour(race->start) + time) % TILE_COLOURS;
        if (step % STEPS_BETWEEN_REVIEWS != 0) {
            wave_step(&race->fire, colour);
            wave_step(&race->person, colour);
        } else {
            wave_review(&race->fire, colour);
            wave_review(&race->person, colour);
            time += race_along_corridors(race);
        }
        time++;
        if (race->person.is_at_exit) {
            return time;
        }
    }
    return PURI_NEVER;
}

puri_status evacuation_race(const puri_grid *map, const struct evacuation_format *format,
                            uint32_t *time, puri_error *error) {
    if (smaller(map->rows, map->columns) < 3) { /* every cell is on the border */
        *time = 1;
        return evacuation_check(map, format, error);
    }
    struct arena scratch = {0};
    struct race race;
    puri_status status = grid_check_size(map, &format->grid, error);
    if (status == PURI_OK) {
        status = race_open(&race, map, format, &scratch, error);
    }
    if (status == PURI_OK) {
        *time = run_race(&race);
    }
    arena_release(&scratch);
    return status;
}
