/* Tries every placement on the whole board, without a split by colour. */
#include <stdio.h>

static int side, usable[10][10], rising[20], falling[20];

/* NOLINTNEXTLINE(misc-no-recursion): the mistake is one of backtracking */
static int most_from(int first) {
    int most = 0;
    for (int i = first; i < side * side; i++) {
        int row = i / side;
        int column = i % side;
        if (usable[row][column] && !rising[row + column] && !falling[side + row - column]) {
            rising[row + column] = falling[side + row - column] = 1;
            int bishops = 1 + most_from(i + 1);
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
    printf("%d\n", most_from(0));
}
