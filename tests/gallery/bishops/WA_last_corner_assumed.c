/* Puts a bishop on the last corner whenever it is safe, usable or not. */
#include <stdio.h>

static int side, usable[10][10], falling[20];

/* NOLINTNEXTLINE(misc-no-recursion): the mistake is one of backtracking */
static int most_from(int sum) {
    if (sum >= 2 * side - 2) {
        return sum == 2 * side - 2 && !falling[side];
    }
    int most = 0;
    for (int row = 0; row < side; row++) {
        int column = sum - row;
        if (column >= 0 && column < side && usable[row][column] && !falling[side + row - column]) {
            falling[side + row - column] = 1;
            int bishops = 1 + most_from(sum + 2);
            most = bishops > most ? bishops : most;
            falling[side + row - column] = 0;
        }
    }
    int without = most_from(sum + 2);
    return without > most ? without : most;
}

int main(void) {
    scanf("%d", &side);
    for (int i = 0; i < side * side; i++) {
        scanf("%d", &usable[i / side][i % side]);
    }
    printf("%d\n", most_from(0) + most_from(1));
}
