/* Looks for the goal only when it steps, and so misses it in a grid of one cell. */
#include <stdio.h>

struct state {
    int row, column, spent, length;
};

static char cells[1002][1002];
static char seen[11][1002][1002];
static struct state queue[11 * 1000 * 1000];

int main(void) {
    int rows = 0;
    int columns = 0;
    int breaks = 0;
    scanf("%d %d %d", &rows, &columns, &breaks);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &cells[row][1]);
    }
    queue[0] = (struct state){1, 1, 0, 1};
    seen[0][1][1] = 1;
    for (int front = 0, back = 1; front < back; front++) {
        struct state here = queue[front];
        for (int i = 0; i < 4; i++) {
            int row = here.row + (i == 0) - (i == 1);
            int column = here.column + (i == 2) - (i == 3);
            int spent = here.spent + (cells[row][column] == '1');
            if (row == rows && column == columns) {
                printf("%d\n", here.length + 1);
                return 0;
            }
            if (cells[row][column] != '\0' && spent <= breaks && !seen[spent][row][column]) {
                seen[spent][row][column] = 1;
                queue[back++] = (struct state){row, column, spent, here.length + 1};
            }
        }
    }
    puts("-1");
    return 0;
}
