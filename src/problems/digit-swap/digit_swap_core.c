/* The text of digit-swap. */
#include "base/core.h"
#include "problems/digit-swap/digit_swap_rules.h"
#include "puri/digit_swap.h"

static void read_input(struct reader *reader, void *instance) {
    struct digit_swap_instance *game = instance;
    game->number = (int32_t)read_bounded(reader, &DIGIT_SWAP_NUMBER);
    /* Elsewhere a leading zero is harmless, but here it could be taken for a digit to swap. */
    if (reader_ok(reader) && reader->last_word[reader->last_word[0] == '+'] == '0') {
        reader_fail_expecting(reader, reader->last_word, N_("the number N without a leading zero"));
    }
    game->swap_count = (size_t)read_bounded(reader, &DIGIT_SWAP_SWAPS);
    read_line_end(reader);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct digit_swap_instance *game = instance;
    int32_t largest = 0;
    puri_status status = puri_digit_swap_solve(game->number, game->swap_count, &largest, error);
    return write_if_solved(out, status, largest);
}

const struct core digit_swap_core = {
    .slug = "digit-swap",
    .number = "1039",
    .instance_size = sizeof(struct digit_swap_instance),
    .read = read_input,
    .solve = write_answer,
};
