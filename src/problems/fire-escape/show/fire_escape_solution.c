// Two breadth-first searches, one from all the fires at once and one from the person. An exit is
// usable if the person gets there strictly first: a fire that met the person on the way could
// follow the same route and be there just as soon. O(RC).
#include <limits.h> // <spoiler/>
#include <stdio.h>

enum { MAX_SIDE = 1000, NO_ESCAPE = -1 };

struct maze {
    int rows;
    int columns;
    char cells[MAX_SIDE][MAX_SIDE + 1];
};

// <spoiler>
enum { NEVER = INT_MAX };

struct place {
    int row;
    int column;
};

static const struct place STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The minutes from the nearest source to every cell.
static void measure(const struct maze *maze, char source, int minutes[][MAX_SIDE]) {
    static struct place queue[MAX_SIDE * MAX_SIDE];
    int back = 0;
    for (int row = 0; row < maze->rows; row++) {
        for (int column = 0; column < maze->columns; column++) {
            minutes[row][column] = NEVER;
            if (maze->cells[row][column] == source) {
                minutes[row][column] = 0;
                queue[back++] = (struct place){row, column};
            }
        }
    }
    for (int front = 0; front < back; front++) {
        struct place here = queue[front];
        for (int i = 0; i < 4; i++) {
            int row = here.row + STEPS[i].row;
            int column = here.column + STEPS[i].column;
            if (row >= 0 && row < maze->rows && column >= 0 && column < maze->columns &&
                maze->cells[row][column] != '#' && minutes[row][column] == NEVER) {
                minutes[row][column] = minutes[here.row][here.column] + 1;
                queue[back++] = (struct place){row, column};
            }
        }
    }
}

// </spoiler>
static int escape_time(const struct maze *maze) {
    // <spoiler>
    static int fire[MAX_SIDE][MAX_SIDE];
    static int person[MAX_SIDE][MAX_SIDE];
    measure(maze, 'F', fire);
    measure(maze, 'J', person);
    int best = NEVER;
    for (int row = 0; row < maze->rows; row++) {
        for (int column = 0; column < maze->columns; column++) {
            int is_exit =
                row == 0 || row == maze->rows - 1 || column == 0 || column == maze->columns - 1;
            if (is_exit && person[row][column] < fire[row][column] && person[row][column] < best) {
                best = person[row][column];
            }
        }
    }
    // Stepping outside takes a minute too.
    return best == NEVER ? NO_ESCAPE : best + 1;
    // </spoiler> return NO_ESCAPE;
}

int main(void) {
    static struct maze maze;
    if (scanf("%d %d", &maze.rows, &maze.columns) != 2) {
        return 1;
    }
    for (int row = 0; row < maze.rows; row++) {
        if (scanf("%1000s", maze.cells[row]) != 1) {
            return 1;
        }
    }
    int minutes = escape_time(&maze);
    if (minutes == NO_ESCAPE) {
        puts("IMPOSSIBLE");
    } else {
        printf("%d\n", minutes);
    }
    return 0;
}
