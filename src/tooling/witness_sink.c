#include "tooling/witness_sink.h"

#include "grid/grid.h"

static void give(const struct witness_sink *sink, struct witness_piece piece) {
    if (sink) {
        sink->take(sink->context, &piece);
    }
}

void sink_null(const struct witness_sink *sink, const char *name) {
    give(sink, (struct witness_piece){PIECE_NULL, .name = name});
}

void sink_bool(const struct witness_sink *sink, const char *name, bool value) {
    give(sink, (struct witness_piece){PIECE_BOOL, name, .number = value});
}

void sink_integer(const struct witness_sink *sink, const char *name, long long value) {
    give(sink, (struct witness_piece){PIECE_NUMBER, name, .number = value});
}

void sink_size(const struct witness_sink *sink, const char *name, size_t value) {
    sink_integer(sink, name, (long long)value);
}

void sink_text(const struct witness_sink *sink, const char *name, struct text text) {
    give(sink, (struct witness_piece){PIECE_TEXT, name, .text = text});
}

void sink_string(const struct witness_sink *sink, const char *name, const char *string) {
    sink_text(sink, name, text_of(string));
}

void sink_letter(const struct witness_sink *sink, const char *name, char letter) {
    sink_text(sink, name, (struct text){&letter, 1});
}

void sink_list(const struct witness_sink *sink, const char *name) {
    give(sink, (struct witness_piece){PIECE_LIST, .name = name});
}

void sink_list_end(const struct witness_sink *sink) {
    give(sink, (struct witness_piece){.kind = PIECE_LIST_END});
}

void sink_record(const struct witness_sink *sink, const char *name) {
    give(sink, (struct witness_piece){PIECE_RECORD, .name = name});
}

void sink_record_end(const struct witness_sink *sink) {
    give(sink, (struct witness_piece){.kind = PIECE_RECORD_END});
}

void sink_pair(const struct witness_sink *sink, const char *name, size_t first, size_t second) {
    sink_list(sink, name);
    sink_size(sink, NULL, first);
    sink_size(sink, NULL, second);
    sink_list_end(sink);
}

void sink_cell(const struct witness_sink *sink, const char *name, puri_cell cell) {
    sink_pair(sink, name, cell.row + 1, cell.column + 1);
}

void sink_route(const struct witness_sink *sink, const char *name, const puri_route *route) {
    sink_list(sink, name);
    for (size_t i = 0; i < route->length; i++) {
        sink_cell(sink, NULL, route->cells[i]);
    }
    sink_list_end(sink);
}

void sink_route_letters(const struct witness_sink *sink, const char *name, const puri_route *route,
                        const puri_grid *grid, char letter) {
    sink_list(sink, name);
    for (size_t i = 0; i < route->length; i++) {
        if (grid_at(grid, route->cells[i]) == letter) {
            sink_cell(sink, NULL, route->cells[i]);
        }
    }
    sink_list_end(sink);
}

void sink_grid(const struct witness_sink *sink, const char *name, const puri_grid *grid) {
    sink_list(sink, name);
    for (size_t row = 0; row < grid->rows; row++) {
        sink_text(sink, NULL, (struct text){grid_row(grid, row), grid->columns});
    }
    sink_list_end(sink);
}

void sink_regions(const struct witness_sink *sink, const char *name, const puri_grid *grid,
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
