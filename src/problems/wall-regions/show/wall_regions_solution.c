// Number the open regions and measure each, once. A wall then counts itself and the different
// regions among its four neighbours. O(N * M).
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_SIDE = 1000 };

// Rows and columns count from 1, which leaves a border around the map.
struct map {
    int rows;
    int columns;
    char cells[MAX_SIDE + 2][MAX_SIDE + 2];
};

// <spoiler>
struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Regions are numbered from 1. Walls are in region 0, whose size is 0.
static int region[MAX_SIDE + 2][MAX_SIDE + 2];
static int sizes[MAX_SIDE * MAX_SIDE + 1];

static bool needs_region(const struct map *map, struct cell cell) {
    return map->cells[cell.row][cell.column] == '0' && region[cell.row][cell.column] == 0;
}

// Gives the number to a whole region, and returns its size.
static int fill_region(const struct map *map, struct cell start, int number) {
    static struct cell queue[MAX_SIDE * MAX_SIDE];
    int back = 0;
    queue[back++] = start;
    region[start.row][start.column] = number;
    for (int front = 0; front < back; front++) {
        struct cell here = queue[front];
        for (int i = 0; i < 4; i++) {
            struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
            if (needs_region(map, next)) {
                region[next.row][next.column] = number;
                queue[back++] = next;
            }
        }
    }
    return back;
}

static int count_for_wall(int row, int column) {
    int beside[4];
    int count = 1;
    for (int i = 0; i < 4; i++) {
        beside[i] = region[row + STEPS[i].row][column + STEPS[i].column];
        bool is_new = true;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new = is_new && beside[earlier] != beside[i];
        }
        if (is_new) {
            count += sizes[beside[i]];
        }
    }
    return count;
}

// </spoiler>
// Replaces each wall with its digit.
static void count_for_walls(struct map *map) {
    // <spoiler>
    int regions = 0;
    for (int row = 1; row <= map->rows; row++) {
        for (int column = 1; column <= map->columns; column++) {
            if (needs_region(map, (struct cell){row, column})) {
                regions++;
                sizes[regions] = fill_region(map, (struct cell){row, column}, regions);
            }
        }
    }
    for (int row = 1; row <= map->rows; row++) {
        for (int column = 1; column <= map->columns; column++) {
            if (map->cells[row][column] == '1') {
                map->cells[row][column] = (char)('0' + count_for_wall(row, column) % 10);
            }
        }
    }
    // </spoiler> (void)map;
}

int main(void) {
    static struct map map;
    if (scanf("%d %d", &map.rows, &map.columns) != 2) {
        return 1;
    }
    for (int row = 1; row <= map.rows; row++) {
        if (scanf("%1000s", &map.cells[row][1]) != 1) {
            return 1;
        }
    }
    count_for_walls(&map);
    for (int row = 1; row <= map.rows; row++) {
        puts(&map.cells[row][1]);
    }
    return 0;
}
