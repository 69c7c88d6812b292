/* The text of median. */
#include "base/core.h"
#include "base/integer_lines.h"
#include "base/sizes.h"
#include "problems/median/median_rules.h"
#include "problems/median/running_median.h"

/* By this a package comes to carry median.c. */
#include "puri/median.h"

enum { BATCH = 2048 };

static void read_input(struct reader *reader, void *instance) {
    struct median_instance *list = instance;
    list->count = (size_t)read_bounded(reader, &MEDIAN_COUNT);
    read_line_end(reader);
    list->values = read_integer_lines(reader, &MEDIAN_VALUE, list->count);
}

/* This is puri_median_solve in batches: fresh memory for all medians costs as much as finding them.
 */
static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct median_instance *list = instance;
    struct arena scratch = {0};
    struct running_median running;
    const bool is_open = running_median_open(&running, list->values, list->count, &scratch);
    for (size_t done = 0; is_open && done < list->count && writer_ok(out); done += BATCH) {
        const size_t count = smaller(BATCH, list->count - done);
        int32_t medians[BATCH];
        running_median_add(&running, list->values + done, count, medians);
        write_integer_lines(out, medians, count);
    }
    arena_release(&scratch);
    return is_open ? PURI_OK : fail_no_memory(error);
}

const struct core median_core = {
    .slug = "median",
    .number = "1655",
    .instance_size = sizeof(struct median_instance),
    .read = read_input,
    .solve = write_answer,
};
