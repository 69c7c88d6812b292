#include "problems/wall-break/fast/folding.h"

#include <string.h>

/* Fewer lines are walked faster than one thick line is waited for. */
enum { FEWEST_FOLDED = 16 };

/* Adds the equal lines from `first` to just before `end`. */
static void add_equal_lines(struct lines *lines, size_t first, size_t end) {
    const bool is_folded = end - first >= FEWEST_FOLDED + 2;
    for (size_t line = first; line < end;
         line = is_folded && line == first + 1 ? end - 1 : line + 1) {
        lines->firsts[lines->count++] = (uint32_t)line;
    }
    lines->firsts[lines->count] = (uint32_t)end;
}

static void fold_rows(const struct bit_rows *walls, struct lines *rows) {
    const size_t row_size = walls->stride * sizeof *walls->words;
    for (size_t first = 0, row = 1; row <= walls->rows; row++) {
        if (row == walls->rows ||
            memcmp(bit_row(walls, first), bit_row(walls, row), row_size) != 0) {
            add_equal_lines(rows, first, row);
            first = row;
        }
    }
}

/* Bit c of `changes`, a clear row, comes to tell whether column c differs from the one before. */
static void fold_columns(const struct bit_rows *walls, uint64_t *changes, struct lines *columns) {
    for (size_t row = 0; row < walls->rows; row++) {
        const uint64_t *words = bit_row(walls, row);
        uint64_t carry = 0;
        for (size_t at = 0; at < walls->stride; at++) {
            changes[at] |= words[at] ^ (words[at] << 1 | carry);
            carry = words[at] >> (WORD_BITS - 1);
        }
    }
    for (size_t first = 0, column = 1; column <= walls->columns; column++) {
        if (column == walls->columns || bits_hold(changes, column)) {
            add_equal_lines(columns, first, column);
            first = column;
        }
    }
}

/* Looking out for thick cells slows every step, which a few folded lines do not repay. */
static void unfold_if_many(struct lines *lines) {
    const uint32_t total = lines->firsts[lines->count];
    if (lines->count > total - total / 4) {
        for (lines->count = 0; lines->count < total; lines->count++) {
            lines->firsts[lines->count] = (uint32_t)lines->count;
        }
        lines->firsts[total] = total;
    }
}

bool folding_make(struct folding *folding, const struct bit_rows *walls, struct arena *arena) {
    *folding = (struct folding){
        .walls = *walls,
        .rows.firsts = arena_take(arena, walls->rows + 1, sizeof(uint32_t)),
        .columns.firsts = arena_take(arena, walls->columns + 1, sizeof(uint32_t)),
    };
    uint64_t *changes = arena_take(arena, walls->stride, sizeof *changes);
    if (!folding->rows.firsts || !folding->columns.firsts || !changes) {
        return false;
    }
    fold_rows(walls, &folding->rows);
    fold_columns(walls, changes, &folding->columns);
    unfold_if_many(&folding->rows);
    unfold_if_many(&folding->columns);
    return true;
}
