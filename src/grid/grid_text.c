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

/* How many words of one byte come next on the line, up to `most`. */
static size_t count_spaced_cells(struct reader ahead, size_t most) {
    size_t count = 0;
    while (count < most && !reader_is_at_line_end(&ahead) && read_word(&ahead, "").length == 1) {
        count++;
    }
    return count;
}

static void refuse_length(struct reader *reader, const char *where, const puri_grid *grid,
                          size_t length, bool looks_swapped) {
    if (looks_swapped) {
        reader_fail(reader, where,
                    N_("expected a row of length %zu, found one of length %zu; the width and the "
                       "height look swapped"),
                    grid->columns, length);
    } else {
        reader_fail(reader, where, N_("expected a row of length %zu, found one of length %zu"),
                    grid->columns, length);
    }
}

/* Moves over one word of cells, and returns how many it has. */
static size_t pass_cells(struct reader *reader, const struct grid_format *format) {
    const char *start = reader->at;
    for (const char *end = reader_word_end(reader, start); reader->at < end; reader->at++) {
        if (reader_letter_of(reader, format->alphabet, *reader->at) == '\0') {
            reader_fail_at_letter(reader, reader->at, format->cell_name);
            break;
        }
    }
    return (size_t)(reader->at - start);
}

/* Spaced cells do not show where a row ends, so the line must: else a header with its width and
 * height swapped would pass. The exception is an input that is all on one line. */
static void pass_spaced_cells(struct reader *reader, const puri_grid *grid, size_t row,
                              bool is_on_header_line, const struct grid_format *format) {
    size_t length = 1;
    const char *excess = NULL;
    while (reader_ok(reader) && !reader_is_at_line_end(reader) &&
           !(is_on_header_line && length == grid->columns)) {
        reader_is_exhausted(reader);
        const char *word = reader->at;
        excess = length == grid->columns ? word : excess;
        if (pass_cells(reader, format) > 1) {
            reader_fail_expecting(reader, word, format->cell_name);
        }
        length++;
    }
    if (length != grid->columns) {
        refuse_length(reader, excess ? excess : reader->at, grid, length,
                      row == 0 && length == grid->rows);
    }
}

/* Moves over a row that cannot be used as it stands, or refuses it. */
static void pass_untidy_row(struct reader *reader, const puri_grid *grid, size_t row,
                            bool is_on_header_line, const struct grid_format *format) {
    const char *start = reader->at;
    const size_t length = pass_cells(reader, format);
    if (!reader_ok(reader) || length == grid->columns) {
        return;
    }
    const char *where = start + (length < grid->columns ? length : grid->columns);
    if (count_spaced_cells(reader_from(reader, start), 2) < 2) {
        refuse_length(reader, where, grid, length,
                      row == 0 && has_words(reader_from(reader, start), grid->columns, grid->rows));
    } else if (reader_is_strict(reader)) {
        reader_fail(reader, where,
                    N_("expected a row of %zu cells with no spaces, found spaces between them"),
                    grid->columns);
    } else {
        pass_spaced_cells(reader, grid, row, is_on_header_line, format);
    }
}

/* Checks every row, and returns the distance from each to the next, or 0 if that varies or if a row
 * is untidy. */
static size_t check_rows(struct reader *reader, const puri_grid *grid,
                         const struct grid_format *format, bool *is_untidy) {
    struct alphabet alphabet = alphabet_of(format->alphabet);
    size_t stride = grid->columns;
    bool is_on_header_line = true;
    for (size_t row = 0; row < grid->rows; row++) {
        const char *previous = reader->last_word;
        is_on_header_line = is_on_header_line && !reader_is_at_line_end(reader);
        if (!reader_seek_word(reader, N_("a row of the grid"))) {
            break;
        }
        const char *start = reader->at;
        if (row == 0) {
            reader->last_block = start;
        } else if (row == 1) {
            stride = (size_t)(start - previous);
        } else if ((size_t)(start - previous) != stride) {
            stride = 0;
        }
        if ((size_t)(reader->end - start) < grid->columns ||
            alphabet_span(&alphabet, start, grid->columns) < grid->columns ||
            reader_word_end(reader, start + grid->columns) != start + grid->columns) {
            pass_untidy_row(reader, grid, row, is_on_header_line, format);
            *is_untidy = true;
        } else {
            reader->at = start + grid->columns;
        }
        read_line_end(reader);
    }
    return *is_untidy ? 0 : stride;
}

static const char *copy_rows(struct reader *reader, const puri_grid *grid,
                             const struct grid_format *format, bool is_untidy) {
    char *cells = arena_take(reader->arena, grid->rows, grid->columns);
    if (!cells) {
        fail_no_memory(&reader->error);
        return NULL;
    }
    struct reader again = reader_from(reader, reader->last_block);
    for (size_t done = 0; done < grid_area(grid) && !reader_is_exhausted(&again);) {
        if (is_untidy) {
            cells[done++] = reader_letter_of(reader, format->alphabet, *again.at++);
        } else {
            memcpy(cells + done, again.at, grid->columns);
            again.at += grid->columns;
            done += grid->columns;
        }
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
    bool is_untidy = false;
    grid.stride = check_rows(reader, &grid, format, &is_untidy);
    reader->last_block_columns = columns;
    grid.cells = reader->last_block;
    if (reader_ok(reader) && grid.stride == 0) {
        grid.stride = columns;
        grid.cells = copy_rows(reader, &grid, format, is_untidy);
    }
    return reader_ok(reader) ? grid : (puri_grid){0};
}

const char *reader_cell_position(const struct reader *reader, puri_cell cell) {
    struct reader again = reader_from(reader, reader->last_block);
    size_t index = cell.row * reader->last_block_columns + cell.column;
    for (struct text word = read_word(&again, ""); index >= word.length && reader_ok(&again);
         word = read_word(&again, "")) {
        index -= word.length;
    }
    return again.last_word + index;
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
