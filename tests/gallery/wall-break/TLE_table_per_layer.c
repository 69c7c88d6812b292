/* Keeps a table of lengths for each layer, and passes over all of it until nothing changes. */
#include <stdio.h>
#include <string.h>

enum { FAR = 0x3F3F3F3F };

static char cells[1002][1002];
static int lengths[11][1002][1002];

static int lower(int spent, int row, int column) {
    int before = spent - (cells[row][column] == '1');
    int changed = 0;
    for (int i = 0; i < 4 && before >= 0; i++) {
        int length = lengths[before][row + (i == 0) - (i == 1)][column + (i == 2) - (i == 3)] + 1;
        if (length < lengths[spent][row][column]) {
            lengths[spent][row][column] = length;
            changed = 1;
        }
    }
    return changed;
}

int main(void) {
    int rows = 0;
    int columns = 0;
    int breaks = 0;
    scanf("%d %d %d", &rows, &columns, &breaks);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &cells[row][1]);
    }
    for (int spent = 0; spent <= breaks; spent++) {
        memset(lengths[spent], FAR & 0xFF, (rows + 2) * sizeof lengths[0][0]);
        lengths[spent][1][1] = 1;
        for (int changed = 1; changed;) {
            changed = 0;
            for (int i = 0; i < rows * columns; i++) {
                changed |= lower(spent, 1 + i / columns, 1 + i % columns);
            }
        }
    }
    printf("%d\n", lengths[breaks][rows][columns] == FAR ? -1 : lengths[breaks][rows][columns]);
    return 0;
}
