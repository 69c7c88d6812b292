#include "tooling/witness_sink.h"

#include "grid/grid.h"
#include "memory/must.h"

#include <jansson.h>
#include <stdlib.h>

/* Returns where the value is to be written. Names are plain words, which need no escapes. */
static struct writer *begin_value(struct witness_sink *sink, const char *name) {
    write_string(&sink->out, sink->needs_comma ? "," : "");
    if (name) {
        write_format(&sink->out, "\"%s\":", name);
    }
    sink->needs_comma = true;
    return &sink->out;
}

void sink_integer(struct witness_sink *sink, const char *name, long long value) {
    write_integer(begin_value(sink, name), value, ' ');
    sink->out.length -= writer_ok(&sink->out); /* takes the space back */
}

void sink_size(struct witness_sink *sink, const char *name, size_t value) {
    sink_integer(sink, name, (long long)value);
}

/* Jansson cannot write a part of a value, so it spells only small ones. */
void sink_pack(struct witness_sink *sink, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *value = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    char *spelt = must_exist(json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY));
    write_string(begin_value(sink, name), spelt);
    free(spelt);
    json_decref(value);
}

void sink_list(struct witness_sink *sink, const char *name) {
    write_char(begin_value(sink, name), '[');
    sink->needs_comma = false;
}

void sink_list_end(struct witness_sink *sink) {
    write_char(&sink->out, ']');
    sink->needs_comma = true;
}

void sink_record(struct witness_sink *sink, const char *name) {
    write_char(begin_value(sink, name), '{');
    sink->needs_comma = false;
}

void sink_record_end(struct witness_sink *sink) {
    write_char(&sink->out, '}');
    sink->needs_comma = true;
}

void sink_pair(struct witness_sink *sink, const char *name, size_t first, size_t second) {
    sink_list(sink, name);
    sink_size(sink, NULL, first);
    sink_size(sink, NULL, second);
    sink_list_end(sink);
}

void sink_cell(struct witness_sink *sink, const char *name, puri_cell cell) {
    sink_pair(sink, name, cell.row + 1, cell.column + 1);
}

void sink_route(struct witness_sink *sink, const char *name, const puri_route *route) {
    sink_list(sink, name);
    for (size_t i = 0; i < route->length; i++) {
        sink_cell(sink, NULL, route->cells[i]);
    }
    sink_list_end(sink);
}

void sink_route_letters(struct witness_sink *sink, const char *name, const puri_route *route,
                        const puri_grid *grid, char letter) {
    sink_list(sink, name);
    for (size_t i = 0; i < route->length; i++) {
        if (grid_at(grid, route->cells[i]) == letter) {
            sink_cell(sink, NULL, route->cells[i]);
        }
    }
    sink_list_end(sink);
}

void sink_grid(struct witness_sink *sink, const char *name, const puri_grid *grid) {
    sink_list(sink, name);
    for (size_t row = 0; row < grid->rows; row++) {
        sink_pack(sink, NULL, "s%", grid_row(grid, row), grid->columns);
    }
    sink_list_end(sink);
}

void sink_regions(struct witness_sink *sink, const char *name, const puri_grid *grid,
                  const puri_regions *regions) {
    sink_record(sink, name);
    sink_list(sink, "sizes");
    for (size_t i = 0; i < regions->count; i++) {
        sink_size(sink, NULL, regions->sizes[i]);
    }
    sink_list_end(sink);
    sink_list(sink, "cells");
    for (size_t row = 0; row < grid->rows; row++) {
        sink_list(sink, NULL);
        for (size_t column = 0; column < grid->columns; column++) {
            uint32_t region = regions->of_cell[row * grid->columns + column];
            sink_size(sink, NULL, region == PURI_NO_REGION ? 0 : region + 1);
        }
        sink_list_end(sink);
    }
    sink_list_end(sink);
    sink_record_end(sink);
}
