/* Starts the beam along the row, and so pays a mirror for setting off up or down. */
#include <stdio.h>

enum { SIDE = 102, UNLIT = 1000000 };

static char field[SIDE][SIDE];
static int across[SIDE][SIDE];
static int down[SIDE][SIDE];

static int lower(int *cost, int offer) {
    int is_lower = offer < *cost;
    *cost = is_lower ? offer : *cost;
    return is_lower;
}

static int relax(int r, int c) {
    return lower(&across[r][c], across[r][c - 1]) + lower(&across[r][c], across[r][c + 1]) +
           lower(&down[r][c], down[r - 1][c]) + lower(&down[r][c], down[r + 1][c]) +
           lower(&across[r][c], down[r][c] + 1) + lower(&down[r][c], across[r][c] + 1);
}

int main(void) {
    int width = 0;
    int height = 0;
    int goal = 0;
    scanf("%d %d", &width, &height);
    for (int row = 1; row <= height; row++) {
        scanf("%100s", &field[row][1]);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        int is_terminal = field[i / SIDE][i % SIDE] == 'C';
        across[i / SIDE][i % SIDE] = is_terminal && goal == 0 ? 0 : UNLIT;
        down[i / SIDE][i % SIDE] = UNLIT;
        goal = is_terminal ? i : goal;
    }
    for (int changes = 1; changes != 0;) {
        changes = 0;
        for (int i = 0; i < width * height; i++) {
            changes += field[i / width + 1][i % width + 1] != '*' &&
                       relax(i / width + 1, i % width + 1) != 0;
        }
    }
    lower(&across[goal / SIDE][goal % SIDE], down[goal / SIDE][goal % SIDE]);
    printf("%d\n", across[goal / SIDE][goal % SIDE]);
    return 0;
}
