// Every cell that no search has reached yet starts a new region, and a breadth-first search marks
// the rest of it. Count once, repaint green as red, and count again. O(N^2).
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_SIDE = 100 };

// <spoiler>
struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static void mark_region(int side, char picture[][MAX_SIDE + 1], struct cell start,
                        bool seen[][MAX_SIDE]) {
    struct cell queue[MAX_SIDE * MAX_SIDE];
    int back = 0;
    queue[back++] = start;
    seen[start.row][start.column] = true;

    for (int front = 0; front < back; front++) {
        struct cell here = queue[front];
        for (int i = 0; i < 4; i++) {
            struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
            if (next.row < 0 || next.row >= side || next.column < 0 || next.column >= side ||
                seen[next.row][next.column] ||
                picture[next.row][next.column] != picture[here.row][here.column]) {
                continue;
            }
            seen[next.row][next.column] = true;
            queue[back++] = next;
        }
    }
}

static int count_regions(int side, char picture[][MAX_SIDE + 1]) {
    bool seen[MAX_SIDE][MAX_SIDE] = {{false}};
    int count = 0;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (!seen[row][column]) {
                mark_region(side, picture, (struct cell){row, column}, seen);
                count++;
            }
        }
    }
    return count;
}

// </spoiler>
static void count_both_ways(int side, char picture[][MAX_SIDE + 1], int regions[2]) {
    // <spoiler>
    regions[0] = count_regions(side, picture);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (picture[row][column] == 'G') {
                picture[row][column] = 'R';
            }
        }
    }
    regions[1] = count_regions(side, picture);
    // </spoiler> regions[0] = regions[1] = 0;
}

int main(void) {
    int side = 0;
    char picture[MAX_SIDE][MAX_SIDE + 1] = {{0}};
    if (scanf("%d", &side) != 1) {
        return 1;
    }
    for (int row = 0; row < side; row++) {
        if (scanf("%100s", picture[row]) != 1) {
            return 1;
        }
    }
    int regions[2] = {0, 0};
    count_both_ways(side, picture, regions);
    printf("%d %d\n", regions[0], regions[1]);
    return 0;
}
