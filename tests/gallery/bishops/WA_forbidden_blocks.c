/* Lets a forbidden square block an attack. */
#include <stdio.h>

static int side, usable[10][10], placed[10][10];

static int is_attacked(int row, int column, int sideways) {
    while (--row >= 0 && (column += sideways) >= 0 && column < side && usable[row][column]) {
        if (placed[row][column]) {
            return 1;
        }
    }
    return 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): the mistake is one of backtracking */
static int most_from(int first, int colour) {
    int most = 0;
    for (int i = first; i < side * side; i++) {
        int row = i / side;
        int column = i % side;
        if ((row + column) % 2 == colour && usable[row][column] && !is_attacked(row, column, -1) &&
            !is_attacked(row, column, 1)) {
            placed[row][column] = 1;
            int bishops = 1 + most_from(i + 1, colour);
            most = bishops > most ? bishops : most;
            placed[row][column] = 0;
        }
    }
    return most;
}

int main(void) {
    scanf("%d", &side);
    for (int i = 0; i < side * side; i++) {
        scanf("%d", &usable[i / side][i % side]);
    }
    printf("%d\n", most_from(0, 0) + most_from(0, 1));
}
