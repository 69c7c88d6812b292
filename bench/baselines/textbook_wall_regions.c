/* wall-regions: label each region with a breadth-first search, then sum around each wall. */
#include "textbook.h"

/* Labels count from 1; a wall has label 0, whose size is 0. */
struct regions {
    int *labels;
    int *sizes;
};

/* Returns the region's size. */
static int flood(const struct map *map, struct cell start, int label, int *labels,
                 struct cell *queue) {
    int back = 0;
    queue[back++] = start;
    labels[index_of(map, start)] = label;
    for (int front = 0; front < back; front++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            struct cell next = beside(queue[front], side);
            int index = index_of(map, next);
            if (is_inside(map, next) && map->cells[index] == '0' && labels[index] == 0) {
                labels[index] = label;
                queue[back++] = next;
            }
        }
    }
    return back;
}

static struct regions label_regions(const struct map *map) {
    struct regions regions = {zeroed(area_of(map), sizeof(int)),
                              zeroed(area_of(map) + 1, sizeof(int))};
    struct cell *queue = zeroed(area_of(map), sizeof *queue);
    int count = 0;
    for (struct cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.column = 0; cell.column < map->columns; cell.column++) {
            if (map->cells[index_of(map, cell)] == '0' &&
                regions.labels[index_of(map, cell)] == 0) {
                count++;
                regions.sizes[count] = flood(map, cell, count, regions.labels, queue);
            }
        }
    }
    free(queue);
    return regions;
}

static int reach_of_wall(const struct map *map, const struct regions *regions, struct cell wall) {
    int labels[SIDE_COUNT];
    int reach = 1;
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct cell next = beside(wall, side);
        labels[side] = is_inside(map, next) ? regions->labels[index_of(map, next)] : 0;
        bool is_new = true;
        for (int earlier = 0; earlier < side; earlier++) {
            is_new = is_new && labels[earlier] != labels[side];
        }
        reach += is_new ? regions->sizes[labels[side]] : 0;
    }
    return reach;
}

int main(void) {
    int rows = read_number();
    int columns = read_number();
    struct map map = read_map(rows, columns);
    struct regions regions = label_regions(&map);
    for (struct cell cell = {0, 0}; cell.row < rows; cell.row++) {
        for (cell.column = 0; cell.column < columns; cell.column++) {
            char *symbol = &map.cells[index_of(&map, cell)];
            if (*symbol == '1') {
                *symbol = (char)('0' + reach_of_wall(&map, &regions, cell) % 10);
            }
        }
        printf("%.*s\n", columns, map.cells + cell.row * columns);
    }
    free(regions.labels);
    free(regions.sizes);
    free(map.cells);
    return 0;
}
