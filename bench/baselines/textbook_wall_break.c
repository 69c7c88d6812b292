/* wall-break: a breadth-first search over pairs of a cell and the walls broken so far. */
#include "textbook.h"

struct state {
    struct cell cell;
    int broken;
};

static int shortest_length(const struct map *map, int layers, bool *is_seen, struct state *queue) {
    size_t front = 0;
    size_t back = 0;
    queue[back++] = (struct state){{0, 0}, 0};
    is_seen[0] = true;
    for (int length = 1; front < back; length++) {
        for (size_t level_end = back; front < level_end; front++) {
            struct state here = queue[front];
            if (here.cell.row == map->rows - 1 && here.cell.column == map->columns - 1) {
                return length;
            }
            for (int side = 0; side < SIDE_COUNT; side++) {
                struct cell next = beside(here.cell, side);
                if (!is_inside(map, next)) {
                    continue;
                }
                int index = index_of(map, next);
                int broken = here.broken + (map->cells[index] == '1');
                if (broken < layers && !is_seen[index * layers + broken]) {
                    is_seen[index * layers + broken] = true;
                    queue[back++] = (struct state){next, broken};
                }
            }
        }
    }
    return -1;
}

int main(void) {
    int rows = read_number();
    int columns = read_number();
    int layers = read_number() + 1;
    struct map map = read_map(rows, columns);
    bool *is_seen = zeroed(area_of(&map) * (size_t)layers, sizeof *is_seen);
    struct state *queue = zeroed(area_of(&map) * (size_t)layers, sizeof *queue);
    printf("%d\n", shortest_length(&map, layers, is_seen, queue));
    free(queue);
    free(is_seen);
    free(map.cells);
    return 0;
}
