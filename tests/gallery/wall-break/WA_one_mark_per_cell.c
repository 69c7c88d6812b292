/* Keeps one visited mark for each cell, whatever breaks are left. */
#include <stdio.h>

struct state {
    int row, column, spent, length;
};

static char cells[1002][1002];
static struct state queue[1000 * 1000];

int main(void) {
    int rows = 0;
    int columns = 0;
    int breaks = 0;
    scanf("%d %d %d", &rows, &columns, &breaks);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &cells[row][1]);
    }
    queue[0] = (struct state){1, 1, 0, 1};
    cells[1][1] = '\0';
    for (int front = 0, back = 1; front < back; front++) {
        struct state here = queue[front];
        if (here.row == rows && here.column == columns) {
            printf("%d\n", here.length);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int row = here.row + (i == 0) - (i == 1);
            int column = here.column + (i == 2) - (i == 3);
            int spent = here.spent + (cells[row][column] == '1');
            if (cells[row][column] != '\0' && spent <= breaks) {
                cells[row][column] = '\0';
                queue[back++] = (struct state){row, column, spent, here.length + 1};
            }
        }
    }
    puts("-1");
    return 0;
}
