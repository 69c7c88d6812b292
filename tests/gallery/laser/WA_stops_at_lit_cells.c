/* Ends a stretch of the beam at the first cell that is lit already. */
#include <stdio.h>
#include <string.h>

enum { STRIDE = 102, CELLS = STRIDE * STRIDE };

int main(void) {
    static char field[CELLS];
    static int mirrors[CELLS];
    static int queue[CELLS];
    scanf("%*d %*d");
    for (char *row = field + STRIDE + 1; scanf("%100s", row) == 1;) {
        row += STRIDE;
    }
    queue[0] = (int)((char *)memchr(field, 'C', CELLS) - field);
    field[queue[0]] = '+';
    mirrors[queue[0]] = -1;
    const int goal = (int)((char *)memchr(field, 'C', CELLS) - field);
    field[goal] = '.';
    for (int i = 0, count = 1; i < 4 * count; i++) {
        const int step = (i % 4 < 2 ? STRIDE : 1) * (i % 2 == 0 ? -1 : 1);
        for (int cell = queue[i / 4] + step; field[cell] == '.'; cell += step) {
            field[cell] = '+';
            mirrors[cell] = mirrors[queue[i / 4]] + 1;
            queue[count++] = cell;
        }
    }
    printf("%d\n", mirrors[goal]);
    return 0;
}
