#include "evacuation_tiles.h"

#include "bit_rows.h"
#include "failure.h"
#include "sizes.h"

#include <string.h>

enum { PIECE_WORDS = 16, PIECE_CELLS = PIECE_WORDS * WORD_BITS };

/* A piece of a row, short enough to stay in the cache from one letter to the next. */
struct piece {
    uint64_t open[PIECE_WORDS];
    uint64_t fire[PIECE_WORDS];
    bool has_marks; /* cells that are neither open nor wall */
};

struct packing {
    struct race *race;
    const struct evacuation_format *format;
    size_t people;
    size_t strays;
};

/* The cells of a word that are in neither set, of `count` cells from that word on. */
static uint64_t others(uint64_t one, uint64_t other, size_t count) {
    return ~(one | other) & (count < WORD_BITS ? (UINT64_C(1) << count) - 1 : UINT64_MAX);
}

static void read_piece(struct packing *packing, puri_cell first, size_t count,
                       struct piece *piece) {
    const char *cells = grid_row(packing->race->map, first.row) + first.column;
    uint64_t walls[PIECE_WORDS] = {0};
    mark_symbol_bits(cells, count, EVACUATION_OPEN, piece->open);
    mark_symbol_bits(cells, count, EVACUATION_WALL, walls);
    for (size_t word = 0, at = 0; at < count; word++, at += WORD_BITS) {
        uint64_t marks = others(piece->open[word], walls[word], count - at);
        if (marks != 0 && !piece->has_marks) {
            piece->has_marks = true;
            mark_symbol_bits(cells, count, packing->format->fire, piece->fire);
        }
        for (marks &= ~piece->fire[word]; marks != 0; marks &= marks - 1) {
            const size_t column = at + lowest_bit(marks);
            packing->race->start = cell_of(first.row, first.column + column);
            packing->people += cells[column] == packing->format->person;
            packing->strays += cells[column] != packing->format->person;
        }
    }
}

static uint32_t lane_of(const uint64_t *words, size_t tile) {
    return (uint32_t)(words[tile / 2] >> tile % 2 * TILE_COLUMNS);
}

static void store_pieces(struct race *race, puri_cell first, size_t count,
                         const struct piece rows[2]) {
    const struct tile_place place = tile_place_of(&race->tiles, first);
    struct tile *tiles = &race->tiles.all[place.tile];
    const size_t tile_count = divided_up(count, TILE_COLUMNS);
    for (size_t i = 0; i < tile_count; i++) {
        tile_put_rows(tiles[i].vacant, place.lane, lane_of(rows[0].open, i),
                      lane_of(rows[1].open, i));
    }
    for (size_t i = 0; i < tile_count && (rows[0].has_marks || rows[1].has_marks); i++) {
        const uint32_t upper = lane_of(rows[0].fire, i);
        const uint32_t lower = lane_of(rows[1].fire, i);
        if ((upper | lower) != 0) {
            tile_put_rows(tiles[i].reached[race->fire.number], place.lane, upper, lower);
            wave_wake_around(&race->fire, place.tile + i);
        }
    }
}

/* Whether the map is spelt from the alphabet and holds one person. */
static bool pack(struct race *race, const struct evacuation_format *format) {
    const puri_grid *map = race->map;
    struct packing packing = {race, format, 0, 0};
    for (size_t row = 0; row < map->rows; row += 2) {
        for (size_t column = 0; column < map->columns; column += PIECE_CELLS) {
            const size_t count = smaller(PIECE_CELLS, map->columns - column);
            struct piece rows[2] = {0};
            for (size_t i = 0; i < 2 && row + i < map->rows; i++) {
                read_piece(&packing, cell_of(row + i, column), count, &rows[i]);
            }
            store_pieces(race, cell_of(row, column), count, rows);
        }
    }
    return packing.people == 1 && packing.strays == 0;
}

static void watch_exits(struct race *race) {
    const puri_cell last = grid_last_cell(race->map);
    for (puri_cell cell = {0, 0}; cell.row <= last.row; cell.row++) {
        const uint32_t step = cell.row == 0 || cell.row == last.row ? 1 : last.column;
        for (cell.column = 0; cell.column <= last.column; cell.column += step) {
            if (grid_at(race->map, cell) == EVACUATION_OPEN) {
                wave_watch_exit(&race->person, cell);
                race->has_exit = true;
            }
        }
    }
}

puri_status race_open(struct race *race, const puri_grid *map,
                      const struct evacuation_format *format, struct arena *arena,
                      puri_error *error) {
    *race = (struct race){.map = map};
    if (!tiles_open(&race->tiles, map, arena) ||
        !wave_open(&race->fire, map, &race->tiles, 0, arena) ||
        !wave_open(&race->person, map, &race->tiles, 1, arena)) {
        return fail_no_memory(error);
    }
    if (!pack(race, format)) {
        return evacuation_check(map, format, error);
    }
    wave_start_at(&race->person, race->start);
    watch_exits(race);
    return PURI_OK;
}
