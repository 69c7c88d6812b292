/* Keeps one cost to a cell, and drops a beam that arrives as cheaply in another direction. */
#include <stdio.h>
#include <string.h>

enum { STRIDE = 102, CELLS = STRIDE * STRIDE, MIDDLE = 4 * CELLS };

struct beam {
    int cell;
    int step; /* 0 at the first terminal */
    int stretches;
};

int main(void) {
    static const int STEPS[] = {-STRIDE, STRIDE, -1, 1};
    static char field[CELLS];
    static int best[CELLS];
    static struct beam queue[2 * MIDDLE];
    int height = 0;
    scanf("%*d %d", &height);
    for (int row = 1; row <= height; row++) {
        scanf("%100s", &field[row * STRIDE + 1]);
    }
    const int source = (int)((char *)memchr(field, 'C', CELLS) - field);
    field[source] = '*';
    queue[MIDDLE] = (struct beam){source, 0, 0};
    for (int front = MIDDLE, back = MIDDLE + 1; front < back;) {
        struct beam beam = queue[front++];
        if (field[beam.cell] == 'C') {
            printf("%d\n", beam.stretches - 1);
            break;
        }
        for (const int *step = STEPS; step < STEPS + 4; step++) {
            struct beam next = {beam.cell + *step, *step, beam.stretches + (*step != beam.step)};
            if (field[next.cell] != 0 && field[next.cell] != '*' &&
                (best[next.cell] == 0 || next.stretches < best[next.cell])) {
                best[next.cell] = next.stretches;
                queue[*step == beam.step ? --front : back++] = next;
            }
        }
    }
    return 0;
}
