/* The text of bishops. Its instance is a puri_grid, without the spaces of the text. */
#include "base/core.h"
#include "problems/bishops/bishops_rules.h"
#include "puri/bishops.h"

static char read_square(struct reader *reader) {
    const char *alphabet = BISHOPS_BOARD.alphabet;
    return alphabet[read_letter(reader, alphabet, N_("a square (0 or 1) as a word of its own"))];
}

static void read_input(struct reader *reader, void *instance) {
    size_t side = (size_t)read_bounded(reader, &BISHOPS_SIDE);
    read_line_end(reader);
    char *squares = reader_array(reader, side * side, sizeof *squares, 1);
    for (size_t row = 0; row < side && reader_ok(reader); row++) {
        for (size_t column = 0; column < side && reader_ok(reader); column++) {
            squares[row * side + column] = read_square(reader);
        }
        read_line_end(reader);
    }
    *(puri_grid *)instance = (puri_grid){side, side, side, squares};
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t bishops = 0;
    puri_status status = puri_bishops_solve(instance, &bishops, error);
    if (status == PURI_OK) {
        write_integer(out, (long long)bishops, '\n');
    }
    return status;
}

const struct core bishops_core = {
    .slug = "bishops",
    .number = "1799",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
