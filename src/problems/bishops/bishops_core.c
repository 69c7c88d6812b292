/* The text of bishops. Its instance is a puri_grid, without the spaces of the text. */
#include "base/core.h"
#include "problems/bishops/bishops_rules.h"
#include "puri/bishops.h"

static const char SQUARE[] = N_("a square (0 or 1) as a word of its own");

static bool is_square(char byte) {
    return byte == BISHOPS_BOARD.alphabet[0] || byte == BISHOPS_BOARD.alphabet[1];
}

/* A row is a word for each square or, as the grids of other problems are written, one word. */
static void read_row(struct reader *reader, size_t side, char *row) {
    for (size_t column = 0; column < side && reader_ok(reader);) {
        const struct text word = read_word(reader, SQUARE);
        const bool is_row = word.length == side && column == 0 && !reader_is_strict(reader);
        if (word.length != 1 && !is_row) {
            reader_fail_expecting(reader, reader->last_word, SQUARE);
            return;
        }
        for (size_t i = 0; i < word.length; i++) {
            row[column++] = word.bytes[i];
            if (!is_square(word.bytes[i])) {
                reader_fail_at_letter(reader, word.bytes + i, SQUARE);
            }
        }
    }
    read_line_end(reader);
}

static void read_input(struct reader *reader, void *instance) {
    size_t side = (size_t)read_bounded(reader, &BISHOPS_SIDE);
    read_line_end(reader);
    /* Room for as many squares as the text has bytes, which is twice its most words. */
    char *squares = reader_array(reader, (side * side + 1) / 2, 2, 1);
    for (size_t row = 0; row < side && reader_ok(reader); row++) {
        read_row(reader, side, squares + row * side);
    }
    *(puri_grid *)instance = (puri_grid){side, side, side, squares};
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t bishops = 0;
    puri_status status = puri_bishops_solve(instance, &bishops, error);
    return write_if_solved(out, status, (long long)bishops);
}

const struct core bishops_core = {
    .slug = "bishops",
    .number = "1799",
    .instance_size = sizeof(puri_grid),
    .read = read_input,
    .solve = write_answer,
};
