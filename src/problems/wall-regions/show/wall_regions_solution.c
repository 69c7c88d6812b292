/* wall-regions: number the open regions and measure each, once. A wall then counts itself and the
 * different regions among its four neighbours. O(N * M). */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SIDE = 1000, MAX_CELLS = MAX_SIDE * MAX_SIDE };

struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* Rows and columns count from 1, which leaves a border that is not open and in no region. */
struct map {
    int rows;
    int columns;
    char cells[MAX_SIDE + 2][MAX_SIDE + 2];
    int region[MAX_SIDE + 2][MAX_SIDE + 2]; /* from 1; "region" 0 has size 0 */
    int size[MAX_CELLS + 1];
    struct cell queue[MAX_CELLS];
};

static bool needs_region(const struct map *map, struct cell cell) {
    return map->cells[cell.row][cell.column] == '0' && map->region[cell.row][cell.column] == 0;
}

static void mark_region(struct map *map, struct cell start, int region) {
    int back = 0;
    map->queue[back++] = start;
    map->region[start.row][start.column] = region;
    for (int front = 0; front < back; front++) {
        struct cell here = map->queue[front];
        for (int i = 0; i < 4; i++) {
            struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
            if (needs_region(map, next)) {
                map->region[next.row][next.column] = region;
                map->queue[back++] = next;
            }
        }
    }
    map->size[region] = back;
}

static void mark_regions(struct map *map) {
    int regions = 0;
    for (int row = 1; row <= map->rows; row++) {
        for (int column = 1; column <= map->columns; column++) {
            if (needs_region(map, (struct cell){row, column})) {
                mark_region(map, (struct cell){row, column}, ++regions);
            }
        }
    }
}

static int count_for_wall(const struct map *map, int row, int column) {
    int beside[4];
    int count = 1;
    for (int i = 0; i < 4; i++) {
        beside[i] = map->region[row + STEPS[i].row][column + STEPS[i].column];
        bool is_new = true;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new = is_new && beside[earlier] != beside[i];
        }
        if (is_new) {
            count += map->size[beside[i]];
        }
    }
    return count;
}

static bool read_map(struct map *map) {
    bool is_read = scanf("%d %d", &map->rows, &map->columns) == 2;
    for (int row = 1; is_read && row <= map->rows; row++) {
        is_read = scanf("%1000s", &map->cells[row][1]) == 1;
    }
    return is_read;
}

int main(void) {
    struct map *map = calloc(1, sizeof *map);
    if (!map || !read_map(map)) {
        free(map);
        return 1;
    }
    mark_regions(map);
    for (int row = 1; row <= map->rows; row++) {
        for (int column = 1; column <= map->columns; column++) {
            bool is_wall = map->cells[row][column] == '1';
            putchar('0' + (is_wall ? count_for_wall(map, row, column) % 10 : 0));
        }
        putchar('\n');
    }
    free(map);
    return 0;
}
