/* Also joins cells that meet at a corner. */
#include <stdio.h>
#include <string.h>

static char picture[100][101];
static char seen[100][100];
static int stack[100 * 100];

static int looks_alike(char one, char other, int is_blind) {
    return one == other || (is_blind && one != 'B' && other != 'B');
}

static void mark(int side, int start, int is_blind) {
    stack[0] = start;
    seen[start / side][start % side] = 1;
    for (int count = 1; count != 0;) {
        int here = stack[--count];
        for (int i = 0; i < 9; i++) {
            int row = here / side + i / 3 - 1;
            int column = here % side + i % 3 - 1;
            if (row >= 0 && row < side && column >= 0 && column < side && !seen[row][column] &&
                looks_alike(picture[here / side][here % side], picture[row][column], is_blind)) {
                seen[row][column] = 1;
                stack[count++] = row * side + column;
            }
        }
    }
}

int main(void) {
    int side = 0;
    scanf("%d", &side);
    for (int row = 0; row < side; row++) {
        scanf("%100s", picture[row]);
    }
    int regions[2] = {0, 0};
    for (int is_blind = 0; is_blind < 2; is_blind++) {
        memset(seen, 0, sizeof seen);
        for (int cell = 0; cell < side * side; cell++) {
            if (!seen[cell / side][cell % side]) {
                mark(side, cell, is_blind);
                regions[is_blind]++;
            }
        }
    }
    printf("%d %d\n", regions[0], regions[1]);
    return 0;
}
