/* Sweeps the whole maze once a minute instead of keeping a queue. */
#include <stdio.h>

enum { SIDE = 1002 };

static char maze[SIDE][SIDE];
static int since[SIDE][SIDE];

/* Returns how many cells the letter gains, or -1 if the person steps out. */
static int sweep(int rows, char letter, int minute) {
    int gained = 0;
    for (int row = 1; row <= rows; row++) {
        for (int column = 1; maze[row][column] != 0; column++) {
            int is_fresh = maze[row][column] == letter && since[row][column] == minute - 1;
            for (int way = 0; is_fresh && way < 4; way++) {
                int next_row = row + (way == 0) - (way == 1);
                int next_column = column + (way == 2) - (way == 3);
                if (maze[next_row][next_column] == 0 && letter == 'J') {
                    return -1;
                }
                if (maze[next_row][next_column] == '.') {
                    maze[next_row][next_column] = letter;
                    since[next_row][next_column] = minute;
                    gained++;
                }
            }
        }
    }
    return gained;
}

int main(void) {
    int rows = 0;
    scanf("%d %*d", &rows);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &maze[row][1]);
    }
    int minute = 0;
    int gained = 1;
    while (gained > 0) {
        sweep(rows, 'F', ++minute);
        gained = sweep(rows, 'J', minute);
    }
    printf(gained < 0 ? "%d\n" : "IMPOSSIBLE\n", minute);
    return 0;
}
