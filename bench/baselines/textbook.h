/* What the baselines share. They use the textbook's method, stdio and nothing clever, and trust
 * their input. */
#ifndef PURI_TEXTBOOK_H
#define PURI_TEXTBOOK_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE_COUNT = 4 };

struct cell {
    int row;
    int column;
};

struct map {
    int rows;
    int columns;
    char *cells;
};

static inline void *zeroed(size_t count, size_t item_size) {
    void *items = calloc(count, item_size);
    if (!items) {
        exit(EXIT_FAILURE);
    }
    return items;
}

static inline int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        exit(EXIT_FAILURE);
    }
    return number;
}

static inline size_t area_of(const struct map *map) {
    return (size_t)map->rows * (size_t)map->columns;
}

static inline int index_of(const struct map *map, struct cell cell) {
    return cell.row * map->columns + cell.column;
}

static inline bool is_inside(const struct map *map, struct cell cell) {
    return cell.row >= 0 && cell.row < map->rows && cell.column >= 0 && cell.column < map->columns;
}

static inline struct cell beside(struct cell cell, int side) {
    static const struct cell STEPS[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return (struct cell){cell.row + STEPS[side].row, cell.column + STEPS[side].column};
}

static inline struct map read_map(int rows, int columns) {
    struct map map = {rows, columns, NULL};
    map.cells = zeroed(area_of(&map) + 1, 1);
    for (int row = 0; row < rows; row++) {
        if (scanf("%s", map.cells + row * columns) != 1) {
            exit(EXIT_FAILURE);
        }
    }
    return map;
}

#endif
