/* Prints the whole count, not its last digit. */
#include <stdio.h>

enum { WIDTH = 1002, CELLS = WIDTH * WIDTH };

static const int STEPS[] = {-WIDTH, WIDTH, -1, 1};
static char cells[CELLS];
static int region[CELLS];
static int queue[CELLS];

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

int main(void) {
    int rows = 0;
    int columns = 0;
    scanf("%d %d", &rows, &columns);
    for (int row = 1; row <= rows; row++) {
        scanf("%1000s", &cells[row * WIDTH + 1]);
    }
    for (int row = 1; row <= rows; row++) {
        for (int cell = row * WIDTH + 1; cell <= row * WIDTH + columns; cell++) {
            printf("%d", cells[cell] == '1' ? flood(cell) : 0);
        }
        putchar('\n');
    }
    return 0;
}
