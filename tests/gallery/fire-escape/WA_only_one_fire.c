/* Assumes that there is a single fire, and spreads only the last one that it reads. */
#include <stdio.h>

enum { STRIDE = 1002 };

int main(void) {
    static char maze[STRIDE * STRIDE]; /* 0 is outside */
    static int minutes[STRIDE * STRIDE];
    static int queue[STRIDE * STRIDE];
    int rows = 0;
    scanf("%d %*d", &rows);
    int front = 1;
    for (int row = 1; row <= rows && scanf("%1000s", &maze[row * STRIDE + 1]) == 1; row++) {
        for (int cell = row * STRIDE + 1; maze[cell] != 0; cell++) {
            if (maze[cell] == 'F') {
                front = 0;
                queue[0] = cell;
            } else if (maze[cell] == 'J') {
                queue[1] = cell;
            }
        }
    }
    for (int back = 2; front < back; front++) {
        const int cell = queue[front];
        const int beside[] = {cell - STRIDE, cell + STRIDE, cell - 1, cell + 1};
        for (const int *next = beside; next < beside + 4; next++) {
            if (maze[*next] == 0 && maze[cell] == 'J') {
                printf("%d\n", minutes[cell] + 1);
                return 0;
            }
            if (maze[*next] == '.') {
                maze[*next] = maze[cell];
                minutes[*next] = minutes[cell] + 1;
                queue[back++] = *next;
            }
        }
    }
    puts("IMPOSSIBLE");
    return 0;
}
