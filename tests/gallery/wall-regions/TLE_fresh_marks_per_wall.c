/* Clears a table of the regions already added, as large as the grid, for every wall. */
#include <stdio.h>
#include <string.h>

enum { WIDTH = 1002, CELLS = WIDTH * WIDTH };

static const int STEPS[] = {-WIDTH, WIDTH, -1, 1};
static char cells[CELLS];
static int region[CELLS];
static int queue[CELLS];
static int size[CELLS];
static int is_added[CELLS];

/* Names the region after the cell that the search starts from, and returns its size. */
static int flood(int start) {
    int back = 1;
    queue[0] = region[start] = start;
    for (int front = 0; front < back; front++) {
        for (int i = 0; i < 4; i++) {
            int next = queue[front] + STEPS[i];
            if (cells[next] == '0' && region[next] != start) {
                region[next] = start;
                queue[back++] = next;
            }
        }
    }
    return back;
}

static int count(int wall, int rows) {
    memset(is_added, 0, (rows + 1) * WIDTH * sizeof *is_added);
    int total = 1;
    for (int i = 0; i < 4; i++) {
        int name = region[wall + STEPS[i]];
        total += is_added[name] ? 0 : size[name];
        is_added[name] = 1;
    }
    return total;
}

int main(void) {
    int rows = 0;
    int columns = 0;
    scanf("%d %d", &rows, &columns);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &cells[row * WIDTH + 1]);
    }
    for (int cell = 0; cell < (rows + 1) * WIDTH; cell++) {
        if (cells[cell] == '0' && region[cell] == 0) {
            size[cell] = flood(cell);
        }
    }
    for (int row = 1; row <= rows; row++) {
        for (int cell = row * WIDTH + 1; cell <= row * WIDTH + columns; cell++) {
            putchar(cells[cell] == '1' ? '0' + count(cell, rows) % 10 : '0');
        }
        putchar('\n');
    }
    return 0;
}
