/* Shortens long corridors. Of many equal rows in succession only the first and the last stay; those
 * between are folded into one thick row. Columns are folded alike.
 *
 * No shortest route is lost. A route among equal rows can make all its sideways steps in the first
 * or the last of them, and cross the rest in one straight line, where that costs the fewest breaks.
 * And none is invented, if a cell of h rows and w columns is charged as h + w - 1 cells, which is
 * enough to join any two of its places. */
#ifndef PURI_FOLDING_H
#define PURI_FOLDING_H

#include "grid/fast/bit_rows.h"

/* The rows or the columns after folding. Line i stands for those from firsts[i] to firsts[i + 1].
 */
struct lines {
    size_t count;
    uint32_t *firsts;
};

struct folding {
    struct bit_rows walls; /* as they were */
    struct lines rows;
    struct lines columns;
};

/* False if memory has run out. */
bool folding_make(struct folding *folding, const struct bit_rows *walls, struct arena *arena);

static inline size_t folded_area(const struct folding *folding) {
    return folding->rows.count * folding->columns.count;
}

static inline bool folded_holds(const struct folding *folding, puri_cell folded, puri_cell cell) {
    const uint32_t *row = folding->rows.firsts + folded.row;
    const uint32_t *column = folding->columns.firsts + folded.column;
    return cell.row >= row[0] && cell.row < row[1] && cell.column >= column[0] &&
           cell.column < column[1];
}

/* How many cells a folded cell is charged as. */
static inline uint32_t folded_length(const struct folding *folding, puri_cell cell) {
    const uint32_t *row = folding->rows.firsts + cell.row;
    const uint32_t *column = folding->columns.firsts + cell.column;
    return (row[1] - row[0]) + (column[1] - column[0]) - 1;
}

#endif
