/* Only ever steps right or down. */
#include <stdio.h>

int main(void) {
    int rows = 0;
    int columns = 0;
    int breaks = 0;
    scanf("%d %d %d", &rows, &columns, &breaks);
    int fewest[1001];
    for (int column = 0; column <= 1000; column++) {
        fewest[column] = column == 1 ? 0 : rows * columns + breaks;
    }
    for (int row = 0; row < rows; row++) {
        char cells[1002];
        scanf("%1000s", &cells[1]);
        for (int column = 1; column <= columns; column++) {
            if (fewest[column - 1] < fewest[column]) {
                fewest[column] = fewest[column - 1];
            }
            fewest[column] += cells[column] == '1';
        }
    }
    printf("%d\n", fewest[columns] <= breaks ? rows + columns - 1 : -1);
    return 0;
}
