/* Tries every placement on the light squares, and then every one on the dark squares. */
#include <stdio.h>

static int side, usable[10][10], rising[20], falling[20];

/* NOLINTNEXTLINE(misc-no-recursion): backtracking is what this program stands for */
static int most_from(int first, int colour) {
    int most = 0;
    for (int i = first; i < side * side; i++) {
        int row = i / side;
        int column = i % side;
        if ((row + column) % 2 == colour && usable[row][column] && !rising[row + column] &&
            !falling[side + row - column]) {
            rising[row + column] = falling[side + row - column] = 1;
            int bishops = 1 + most_from(i + 1, colour);
            most = bishops > most ? bishops : most;
            rising[row + column] = falling[side + row - column] = 0;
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
