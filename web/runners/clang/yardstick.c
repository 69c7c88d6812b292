/* What a runtime's speed is measured by: searches of a grid, and a table of sums. */
#include <stdio.h>

enum { SIDE = 300, ROUNDS = 24, MODULUS = 1000003 };

static int steps[SIDE][SIDE], sums[SIDE][SIDE], queue[SIDE * SIDE];

static void search(int start) {
    static const int DOWN[] = {1, 0, -1, 0};
    static const int RIGHT[] = {0, 1, 0, -1};
    int back = 0;
    queue[back++] = start;
    steps[0][start] = 1;
    for (int front = 0; front < back; front++) {
        const int row = queue[front] / SIDE;
        const int column = queue[front] % SIDE;
        for (int way = 0; way < 4; way++) {
            const int y = row + DOWN[way];
            const int x = column + RIGHT[way];
            if (y >= 0 && y < SIDE && x >= 0 && x < SIDE && steps[y][x] == 0) {
                steps[y][x] = steps[row][column] + 1;
                queue[back++] = y * SIDE + x;
            }
        }
    }
}

int main(void) {
    for (int round = 0; round < ROUNDS; round++) {
        search(round);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                sums[y][x] = (sums[y][x] * 31 + steps[y][x] + sums[x][y]) % MODULUS;
                steps[y][x] = 0;
            }
        }
    }
    printf("%d\n", sums[SIDE - 1][SIDE - 1]);
    return 0;
}
