/* The text of fire. */
#include "base/core.h"
#include "problems/evacuation/evacuation_text.h"
#include "problems/fire/fire_rules.h"
#include "puri/fire.h"

enum { FEWEST_WORDS_IN_CASE = 3 };

static void read_input(struct reader *reader, void *instance) {
    size_t count = (size_t)read_bounded(reader, &FIRE_CASES);
    read_line_end(reader);
    puri_grid *maps = reader_array(reader, count, sizeof *maps, FEWEST_WORDS_IN_CASE);
    long long total = 0;
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        size_t width = (size_t)read_bounded(reader, &FIRE_WIDTH);
        size_t height = (size_t)read_bounded(reader, &FIRE_HEIGHT);
        const char *header = reader->last_word;
        read_line_end(reader);
        maps[i] = read_burning_map(reader, height, width, &FIRE_MAP);
        total += (long long)grid_area(&maps[i]);
        reader_check_bound(reader, header, &FIRE_TOTAL_CELLS, total);
    }
    *(struct fire_instance *)instance = (struct fire_instance){count, maps};
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct fire_instance *cases = instance;
    puri_status status = PURI_OK;
    for (size_t i = 0; i < cases->count && status == PURI_OK; i++) {
        uint32_t seconds = 0;
        status = puri_fire_solve(&cases->maps[i], &seconds, error);
        if (status == PURI_OK) {
            write_escape_time(out, seconds);
        }
    }
    return status;
}

const struct core fire_core = {
    .slug = "fire",
    .number = "5427",
    .instance_size = sizeof(struct fire_instance),
    .counts_its_cases = true,
    .read = read_input,
    .solve = write_answer,
};
