/* Takes the first number for the height, and cuts the cells into rows of the wrong length. */
#include <stdio.h>

enum { SIDE = 100 };

int main(void) {
    static char field[SIDE * SIDE];
    static int stretches[SIDE * SIDE];
    static int queue[SIDE * SIDE];
    int rows = 0;
    int columns = 0;
    int goal = 0;
    scanf("%d %d", &rows, &columns);
    for (int i = 0; i < rows * columns && scanf(" %c", &field[i]) == 1; i++) {
        if (field[i] == 'C') {
            queue[0] = goal;
            goal = i;
        }
    }
    stretches[queue[0]] = 1;
    for (int i = 0, count = 1; i < 4 * count; i++) {
        int row = queue[i / 4] / columns;
        int column = queue[i / 4] % columns;
        while (row >= 0 && row < rows && column >= 0 && column < columns &&
               field[row * columns + column] != '*') {
            if (stretches[row * columns + column] == 0) {
                stretches[row * columns + column] = stretches[queue[i / 4]] + 1;
                queue[count++] = row * columns + column;
            }
            row += (i % 4 == 0) - (i % 4 == 1);
            column += (i % 4 == 2) - (i % 4 == 3);
        }
    }
    printf("%d\n", stretches[goal] - 2);
    return 0;
}
