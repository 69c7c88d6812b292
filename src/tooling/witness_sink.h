/* Writes a witness as compact JSON while it is being told, so that the whole is never held. It is a
 * record whose values are numbers, strings, lists and more records. No language changes it and, as
 * in pictures, everything counts from 1. A value in a record has a name; in a list, that is NULL.
 */
#ifndef PURI_WITNESS_SINK_H
#define PURI_WITNESS_SINK_H

#include "base/writer.h"

struct witness_sink {
    struct writer out;
    bool needs_comma;
};

/* What json_pack makes of the format. */
void sink_pack(struct witness_sink *sink, const char *name, const char *format, ...);
void sink_integer(struct witness_sink *sink, const char *name, long long value);
void sink_size(struct witness_sink *sink, const char *name, size_t value);

void sink_list(struct witness_sink *sink, const char *name);
void sink_list_end(struct witness_sink *sink);
void sink_record(struct witness_sink *sink, const char *name);
void sink_record_end(struct witness_sink *sink);

/* [first, second] */
void sink_pair(struct witness_sink *sink, const char *name, size_t first, size_t second);
/* [row, column] */
void sink_cell(struct witness_sink *sink, const char *name, puri_cell cell);
void sink_route(struct witness_sink *sink, const char *name, const puri_route *route);
/* The cells of a route on which the grid has `letter`. */
void sink_route_letters(struct witness_sink *sink, const char *name, const puri_route *route,
                        const puri_grid *grid, char letter);
/* One string to a row. */
void sink_grid(struct witness_sink *sink, const char *name, const puri_grid *grid);
/* `sizes`, and `cells`, in which each has its region, or 0 for none. */
void sink_regions(struct witness_sink *sink, const char *name, const puri_grid *grid,
                  const puri_regions *regions);

#endif
