/* Never marks where the person has been, and so paces for ever in a room that fire cannot enter. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 1002 };

static char now[SIDE][SIDE]; /* @ is wherever the person could be at this second */
static char before[SIDE][SIDE];

static int touches(int row, int column, char letter) {
    return before[row - 1][column] == letter || before[row + 1][column] == letter ||
           before[row][column - 1] == letter || before[row][column + 1] == letter;
}

/* Returns 1 once the person is out, -1 once caught, and otherwise 0. */
static int pass_a_second(int width, int height) {
    int result = -1;
    memcpy(before, now, (size_t)(height + 2) * SIDE);
    for (int i = 0; i < width * height; i++) {
        int row = i / width + 1;
        int column = i % width + 1;
        if (before[row][column] == '@' && touches(row, column, 0)) {
            return 1;
        }
        if (now[row][column] == '#' || now[row][column] == '*') {
            continue;
        }
        now[row][column] = touches(row, column, '*') ? '*' : '.';
        if (now[row][column] == '.' && touches(row, column, '@')) {
            now[row][column] = '@';
            result = 0;
        }
    }
    return result;
}

int main(void) {
    int width = 0;
    int height = 0;
    for (scanf("%*d"); scanf("%d %d", &width, &height) == 2;) {
        memset(now, 0, (size_t)(height + 2) * SIDE);
        for (int row = 1; row <= height; row++) {
            scanf("%1000s", &now[row][1]);
        }
        long long seconds = 0;
        int result = 0;
        for (; result == 0; seconds++) {
            result = pass_a_second(width, height);
        }
        printf(result == 1 ? "%lld\n" : "IMPOSSIBLE\n", seconds);
    }
    return 0;
}
