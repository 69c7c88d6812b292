/* Tells regions apart by their sizes. */
#include <stdio.h>

enum { WIDTH = 1002, CELLS = WIDTH * WIDTH };

static const int STEPS[] = {-WIDTH, WIDTH, -1, 1};
static char cells[CELLS];
static int region[CELLS];
static int queue[CELLS];
static int size[CELLS];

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

static int count(int wall) {
    int total = 1;
    for (int i = 0; i < 4; i++) {
        int added = size[region[wall + STEPS[i]]];
        for (int earlier = 0; earlier < i; earlier++) {
            added = added == size[region[wall + STEPS[earlier]]] ? 0 : added;
        }
        total += added;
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
            putchar(cells[cell] == '1' ? '0' + count(cell) % 10 : '0');
        }
        putchar('\n');
    }
    return 0;
}
