/* Takes a witness piece by piece, so that the whole is never held. A witness is a record whose
 * values are numbers, strings, lists and more records. No language changes it and, as in pictures,
 * everything counts from 1. A value in a record has a name; in a list, `name` is NULL. */
#ifndef PURI_WITNESS_SINK_H
#define PURI_WITNESS_SINK_H

#include "base/text.h"
#include "puri/puri.h"

enum piece_kind {
    PIECE_NULL,
    PIECE_BOOL,
    PIECE_NUMBER,
    PIECE_TEXT,
    PIECE_LIST,
    PIECE_LIST_END,
    PIECE_RECORD,
    PIECE_RECORD_END
};

struct witness_piece {
    enum piece_kind kind;
    const char *name;
    long long number; /* also a bool's */
    struct text text;
};

/* Where a sink is asked for, NULL drops the witness. */
struct witness_sink {
    void (*take)(void *context, const struct witness_piece *piece);
    void *context;
};

void sink_null(const struct witness_sink *sink, const char *name);
void sink_bool(const struct witness_sink *sink, const char *name, bool value);
void sink_integer(const struct witness_sink *sink, const char *name, long long value);
void sink_size(const struct witness_sink *sink, const char *name, size_t value);
void sink_text(const struct witness_sink *sink, const char *name, struct text text);
void sink_string(const struct witness_sink *sink, const char *name, const char *string);
void sink_letter(const struct witness_sink *sink, const char *name, char letter);

void sink_list(const struct witness_sink *sink, const char *name);
void sink_list_end(const struct witness_sink *sink);
void sink_record(const struct witness_sink *sink, const char *name);
void sink_record_end(const struct witness_sink *sink);

/* [first, second] */
void sink_pair(const struct witness_sink *sink, const char *name, size_t first, size_t second);
/* [row, column] */
void sink_cell(const struct witness_sink *sink, const char *name, puri_cell cell);
void sink_route(const struct witness_sink *sink, const char *name, const puri_route *route);
/* The cells of a route on which the grid has `letter`. */
void sink_route_letters(const struct witness_sink *sink, const char *name, const puri_route *route,
                        const puri_grid *grid, char letter);
/* One string to a row. */
void sink_grid(const struct witness_sink *sink, const char *name, const puri_grid *grid);
/* `sizes`, and `cells`, in which each has its region, or 0 for none. */
void sink_regions(const struct witness_sink *sink, const char *name, const puri_grid *grid,
                  const puri_regions *regions);

#endif
