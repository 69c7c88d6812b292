/* Shines again from a cell for every beam that gets there at its best cost, however many tie. */
#include <stdio.h>
#include <string.h>

enum { STRIDE = 102, CELLS = STRIDE * STRIDE };

static char field[CELLS];
static int stretches[CELLS];
static unsigned long long copies[CELLS]; /* how often the cell is in the queue */

static void shine(int from, int round) {
    static const int STEPS[] = {-STRIDE, STRIDE, -1, 1};
    for (const int *step = STEPS; step < STEPS + 4; step++) {
        for (int cell = from + *step; field[cell] == '.' || field[cell] == 'C'; cell += *step) {
            if (stretches[cell] == 0 || stretches[cell] == round) {
                stretches[cell] = round;
                copies[cell]++;
            }
        }
    }
}

int main(void) {
    int height = 0;
    scanf("%*d %d", &height);
    for (int row = height; row > 0; row--) {
        scanf("%100s", field + row * STRIDE + 1);
    }
    char *terminal = memchr(field, 'C', CELLS);
    *terminal = '*';
    shine((int)(terminal - field), 1);
    terminal = memchr(field, 'C', CELLS);
    for (int round = 2; stretches[terminal - field] == 0; round++) {
        for (int cell = 0; cell < CELLS; cell++) {
            for (; stretches[cell] == round - 1 && copies[cell] != 0; copies[cell]--) {
                shine(cell, round);
            }
        }
    }
    printf("%d\n", stretches[terminal - field] - 1);
    return 0;
}
