/* Escaping a fire: one breadth-first search, with the fires ahead of the person in the queue. */
#ifndef PURI_TEXTBOOK_ESCAPE_H
#define PURI_TEXTBOOK_ESCAPE_H

#include "textbook.h"

static inline size_t enqueue_all(const struct map *map, char symbol, struct cell *queue,
                                 size_t back) {
    for (struct cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.column = 0; cell.column < map->columns; cell.column++) {
            if (map->cells[index_of(map, cell)] == symbol) {
                queue[back++] = cell;
            }
        }
    }
    return back;
}

/* Each open cell takes the symbol of whoever reaches it first. Returns 0 if there is no way out. */
static inline int escape_time(const struct map *map, char person, char fire, struct cell *queue) {
    size_t back = enqueue_all(map, person, queue, enqueue_all(map, fire, queue, 0));
    size_t front = 0;
    for (int time = 1; front < back; time++) {
        for (size_t level_end = back; front < level_end; front++) {
            char mover = map->cells[index_of(map, queue[front])];
            for (int side = 0; side < SIDE_COUNT; side++) {
                struct cell next = beside(queue[front], side);
                if (!is_inside(map, next) && mover == person) {
                    return time;
                }
                if (is_inside(map, next) && map->cells[index_of(map, next)] == '.') {
                    map->cells[index_of(map, next)] = mover;
                    queue[back++] = next;
                }
            }
        }
    }
    return 0;
}

static inline void solve_map(int rows, int columns, char person, char fire) {
    struct map map = read_map(rows, columns);
    struct cell *queue = zeroed(area_of(&map), sizeof *queue);
    int time = escape_time(&map, person, fire, queue);
    if (time == 0) {
        puts("IMPOSSIBLE");
    } else {
        printf("%d\n", time);
    }
    free(queue);
    free(map.cells);
}

#endif
