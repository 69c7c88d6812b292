/* The text of sushi. Its instance is a puri_sushi_belt. */
#include "base/core.h"
#include "base/integer_lines.h"
#include "problems/sushi/sushi_rules.h"
#include "puri/sushi.h"

static void read_input(struct reader *reader, void *instance) {
    puri_sushi_belt *belt = instance;
    belt->plate_count = (size_t)read_bounded(reader, &SUSHI_PLATES);
    belt->kind_count = (size_t)read_bounded(reader, &SUSHI_KINDS);
    belt->run_length = (size_t)read_bounded(reader, &SUSHI_RUN);
    if (belt->run_length > belt->plate_count) {
        reader_fail(
            reader, reader->last_word,
            N_("expected a run no longer than the belt (%zu), found %zu; the order is N d k c"),
            belt->plate_count, belt->run_length);
    }
    belt->coupon = (int32_t)read_integer(reader, SUSHI_COUPON, 1, (long long)belt->kind_count);
    read_line_end(reader);
    const struct bound plate = sushi_up_to(SUSHI_PLATE, belt->kind_count);
    belt->plates = read_integer_lines(reader, &plate, belt->plate_count);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t kinds_eaten = 0;
    puri_status status = puri_sushi_solve(instance, &kinds_eaten, error);
    return write_if_solved(out, status, (long long)kinds_eaten);
}

const struct core sushi_core = {
    .slug = "sushi",
    .number = "2531",
    .instance_size = sizeof(puri_sushi_belt),
    .read = read_input,
    .solve = write_answer,
};
