/* wall-break: a breadth-first search over a cell and the breaks still in hand. A later arrival at
 * a cell is of use only if it has more breaks in hand than every earlier one, so one number for
 * each cell takes the place of K + 1 visited marks. O(N * M * K). */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 1000, MAX_BREAKS = 10, UNSEEN = -1 };

struct state {
    short row;
    short column;
    short in_hand;
};

static const struct {
    int row;
    int column;
} STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct map {
    int rows;
    int columns;
    int breaks;
    char cells[MAX_SIDE][MAX_SIDE + 1];
    int most_in_hand[MAX_SIDE][MAX_SIDE];
    struct state queue[MAX_SIDE * MAX_SIDE * (MAX_BREAKS + 1)];
    int queued;
};

static void try_cell(struct map *map, int row, int column, int in_hand) {
    if (row < 0 || row >= map->rows || column < 0 || column >= map->columns) {
        return;
    }
    in_hand -= map->cells[row][column] == '1';
    /* A wall that cannot be broken leaves -1 in hand, which is no more than UNSEEN. */
    if (in_hand > map->most_in_hand[row][column]) {
        map->most_in_hand[row][column] = in_hand;
        map->queue[map->queued++] = (struct state){(short)row, (short)column, (short)in_hand};
    }
}

static int shortest_length(struct map *map) {
    memset(map->most_in_hand, UNSEEN, sizeof map->most_in_hand);
    try_cell(map, 0, 0, map->breaks);
    int front = 0;
    for (int length = 1; front < map->queued; length++) {
        /* The states queued so far all end a route of this length. */
        for (int end = map->queued; front < end; front++) {
            struct state here = map->queue[front];
            if (here.row == map->rows - 1 && here.column == map->columns - 1) {
                return length;
            }
            for (int i = 0; i < 4; i++) {
                try_cell(map, here.row + STEPS[i].row, here.column + STEPS[i].column, here.in_hand);
            }
        }
    }
    return -1;
}

static bool read_map(struct map *map) {
    bool is_read = scanf("%d %d %d", &map->rows, &map->columns, &map->breaks) == 3;
    for (int row = 0; is_read && row < map->rows; row++) {
        is_read = scanf("%1000s", map->cells[row]) == 1;
    }
    return is_read;
}

int main(void) {
    struct map *map = calloc(1, sizeof *map);
    if (!map || !read_map(map)) {
        free(map);
        return 1;
    }
    printf("%d\n", shortest_length(map));
    free(map);
    return 0;
}
