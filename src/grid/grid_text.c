#include "grid/grid_text.h"

#include "grid/alphabet.h"

#include <string.h>

/* A reader of the same text that starts at `at` and takes any layout. */
static struct reader reader_from(const struct reader *reader, const char *at) {
    struct text rest = {at, (size_t)(reader->end - at)};
    return reader_open(rest, REACH_SOLVING, NULL);
}

/* Whether the next `count` words are all `length` long. */
static bool has_words(struct reader ahead, size_t count, size_t length) {
    for (size_t i = 0; i < count; i++) {
        if (read_word(&ahead, "").length != length) {
            return false;
        }
    }
    return true;
}

static bool has_spaced_cells(struct reader ahead, size_t columns) {
    const char *line_end = memchr(ahead.at, '\n', (size_t)(ahead.end - ahead.at));
    ahead.end = line_end ? line_end : ahead.end;
    return has_words(ahead, columns, 1);
}

static void refuse_row(struct reader *reader, const puri_grid *grid, size_t row,
                       const struct grid_format *format) {
    struct alphabet alphabet = alphabet_of(format->alphabet);
    const char *start = reader->at;
    size_t length = (size_t)(reader_word_end(reader, start) - start);
    size_t spelt = alphabet_span(&alphabet, start, length);
    const char *where = start + (length < grid->columns ? length : grid->columns);
    if (spelt < length) {
        reader_fail_at_letter(reader, start + spelt, format->cell_name);
    } else if (has_spaced_cells(reader_from(reader, start), grid->columns)) {
        reader_fail(reader, where,
                    N_("expected a row of %zu cells with no spaces, found spaces between them"),
                    grid->columns);
    } else if (row == 0 && has_words(reader_from(reader, start), grid->columns, grid->rows)) {
        reader_fail(reader, where,
                    N_("expected a row of length %zu, found one of length %zu; the width and the "
                       "height look swapped"),
                    grid->columns, length);
    } else {
        reader_fail(reader, where, N_("expected a row of length %zu, found one of length %zu"),
                    grid->columns, length);
    }
}

/* Checks every row, and returns the distance from each to the next, or 0 if that varies. */
static size_t check_rows(struct reader *reader, const puri_grid *grid,
                         const struct grid_format *format) {
    struct alphabet alphabet = alphabet_of(format->alphabet);
    size_t stride = grid->columns;
    for (size_t row = 0; row < grid->rows; row++) {
        const char *previous = reader->last_word;
        if (!reader_seek_word(reader, N_("a row of the grid"))) {
            break;
        }
        const char *start = reader->at;
        if ((size_t)(reader->end - start) < grid->columns ||
            alphabet_span(&alphabet, start, grid->columns) < grid->columns ||
            reader_word_end(reader, start + grid->columns) != start + grid->columns) {
            refuse_row(reader, grid, row, format);
            break;
        }
        if (row == 0) {
            reader->last_block = start;
        } else if (row == 1) {
            stride = (size_t)(start - previous);
        } else if ((size_t)(start - previous) != stride) {
            stride = 0;
        }
        reader->at = start + grid->columns;
        read_line_end(reader);
    }
    return stride;
}

static const char *copy_rows(struct reader *reader, const puri_grid *grid) {
    char *cells = arena_take(reader->arena, grid->rows, grid->columns);
    if (!cells) {
        fail_no_memory(&reader->error);
        return NULL;
    }
    struct reader again = reader_from(reader, reader->last_block);
    for (size_t row = 0; row < grid->rows && reader_seek_word(&again, ""); row++) {
        memcpy(cells + row * grid->columns, again.at, grid->columns);
        again.at += grid->columns;
    }
    return cells;
}

puri_grid read_grid(struct reader *reader, size_t rows, size_t columns,
                    const struct grid_format *format) {
    puri_grid grid = {.rows = rows, .columns = columns};
    if (format->cells) {
        reader_check_bound(reader, reader->last_word, format->cells,
                           (long long)rows * (long long)columns);
    }
    grid.stride = check_rows(reader, &grid, format);
    grid.cells = reader->last_block;
    if (reader_ok(reader) && grid.stride == 0) {
        grid.stride = columns;
        grid.cells = copy_rows(reader, &grid);
    }
    return reader_ok(reader) ? grid : (puri_grid){0};
}

const char *reader_cell_position(const struct reader *reader, puri_cell cell) {
    struct reader again = reader_from(reader, reader->last_block);
    for (size_t row = 0; row <= cell.row; row++) {
        read_word(&again, "");
    }
    return again.last_word + cell.column;
}

void require_corners(struct reader *reader, const puri_grid *grid, char symbol, const char *what) {
    const puri_cell corners[] = {cell_of(0, 0), grid_last_cell(grid)};
    for (size_t i = 0; i < COUNT_OF(corners) && reader_ok(reader); i++) {
        if (grid_at(grid, corners[i]) != symbol) {
            reader_fail_at_letter(reader, reader_cell_position(reader, corners[i]), what);
        }
    }
}

void require_marks(struct reader *reader, const puri_grid *grid, char symbol, puri_cell *marks,
                   size_t count, const char *what) {
    if (!reader_ok(reader)) {
        return;
    }
    const struct marks found = grid_marks(grid, symbol, count);
    memcpy(marks, found.cells, count * sizeof *marks);
    if (found.fault) {
        reader_fail(reader, reader_cell_position(reader, found.cells[count]),
                    N_("expected %s, found %s"), what, found.fault);
    }
}

void write_grid(struct writer *writer, const puri_grid *grid) {
    for (size_t row = 0; row < grid->rows; row++) {
        write_bytes(writer, grid_row(grid, row), grid->columns);
        write_char(writer, '\n');
    }
}
