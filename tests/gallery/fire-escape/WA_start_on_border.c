/* Looks for the border only after a step, and so misses a start that is on it. */
#include <stdio.h>

enum { SIDE = 1000 };

static char maze[SIDE][SIDE + 1];
static int rows;
static int columns;

static struct visit {
    int row;
    int column;
    int minute;
} queue[SIDE * SIDE];
static int count;

static void queue_all(char letter) {
    for (int i = 0; i < rows * columns; i++) {
        if (maze[i / columns][i % columns] == letter) {
            queue[count++] = (struct visit){i / columns, i % columns, 0};
        }
    }
}

int main(void) {
    scanf("%d %d", &rows, &columns);
    for (int row = 0; row < rows; row++) {
        scanf("%1000s", maze[row]);
    }
    queue_all('F');
    queue_all('J');
    for (int i = 0; i < 4 * count; i++) {
        struct visit here = queue[i / 4];
        int row = here.row + (i % 4 == 0) - (i % 4 == 1);
        int column = here.column + (i % 4 == 2) - (i % 4 == 3);
        if (row < 0 || row >= rows || column < 0 || column >= columns || maze[row][column] != '.') {
            continue;
        }
        maze[row][column] = maze[here.row][here.column];
        queue[count++] = (struct visit){row, column, here.minute + 1};
        if (maze[row][column] == 'J' &&
            (row == 0 || row == rows - 1 || column == 0 || column == columns - 1)) {
            printf("%d\n", here.minute + 2);
            return 0;
        }
    }
    puts("IMPOSSIBLE");
    return 0;
}
