// A breadth-first search over a cell and the breaks still in hand. A later arrival at a cell is of
// use only if it has more breaks in hand than every earlier one, so one number for each cell takes
// the place of K + 1 visited marks. O(N * M * K).
#include <stdio.h>
#include <string.h> // <spoiler/>

enum { MAX_SIDE = 1000, MAX_BREAKS = 10 };

struct map {
    int rows;
    int columns;
    int breaks;
    char cells[MAX_SIDE][MAX_SIDE + 1];
};

// <spoiler>
enum { UNSEEN = -1 };

struct state {
    short row;
    short column;
    short in_hand;
};

struct search {
    short most_in_hand[MAX_SIDE][MAX_SIDE];
    struct state queue[MAX_SIDE * MAX_SIDE * (MAX_BREAKS + 1)];
    int back;
};

static void try_cell(const struct map *map, struct search *search, int row, int column,
                     int in_hand) {
    if (row < 0 || row >= map->rows || column < 0 || column >= map->columns) {
        return;
    }
    // A wall that cannot be broken leaves -1 in hand, which is no more than UNSEEN.
    short left = (short)(in_hand - (map->cells[row][column] == '1'));
    if (left > search->most_in_hand[row][column]) {
        search->most_in_hand[row][column] = left;
        search->queue[search->back++] = (struct state){(short)row, (short)column, left};
    }
}

// </spoiler>
// Returns -1 if there is no way.
static int shortest_length(const struct map *map) {
    // <spoiler>
    // Static, because this is too large for some stacks.
    static struct search search;
    memset(search.most_in_hand, UNSEEN, map->rows * sizeof search.most_in_hand[0]);
    try_cell(map, &search, 0, 0, map->breaks);
    int front = 0;
    for (int length = 1; front < search.back; length++) {
        // The states queued so far all end a route of this length.
        for (int end = search.back; front < end; front++) {
            struct state here = search.queue[front];
            if (here.row == map->rows - 1 && here.column == map->columns - 1) {
                return length;
            }
            try_cell(map, &search, here.row - 1, here.column, here.in_hand);
            try_cell(map, &search, here.row + 1, here.column, here.in_hand);
            try_cell(map, &search, here.row, here.column - 1, here.in_hand);
            try_cell(map, &search, here.row, here.column + 1, here.in_hand);
        }
    }
    return -1;
    // </spoiler> return 0;
}

int main(void) {
    static struct map map;
    if (scanf("%d %d %d", &map.rows, &map.columns, &map.breaks) != 3) {
        return 1;
    }
    for (int row = 0; row < map.rows; row++) {
        if (scanf("%1000s", map.cells[row]) != 1) {
            return 1;
        }
    }
    printf("%d\n", shortest_length(&map));
    return 0;
}
