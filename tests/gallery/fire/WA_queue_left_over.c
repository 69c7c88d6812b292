/* Does not empty the queue between cases, so an early answer leaves cells in it. */
#include <stdio.h>
#include <string.h>

enum { STRIDE = 1002, CELLS = STRIDE * STRIDE, RING = 2 * CELLS };

static char map[CELLS]; /* 0 is outside */
static int queue[RING];
static int front;
static int back;

static void push(int cell) {
    queue[back] = cell;
    back = (back + 1) % RING;
}

static int search(void) {
    static const int STEPS[] = {-STRIDE, STRIDE, -1, 1};
    for (int second = 1; front != back; second++) {
        for (int end = back; front != end; front = (front + 1) % RING) {
            int cell = queue[front];
            for (int i = 0; i < 4; i++) {
                if (map[cell + STEPS[i]] == 0 && map[cell] == '@') {
                    return second;
                }
                if (map[cell + STEPS[i]] == '.') {
                    map[cell + STEPS[i]] = map[cell];
                    push(cell + STEPS[i]);
                }
            }
        }
    }
    return 0;
}

int main(void) {
    int width = 0;
    int height = 0;
    for (scanf("%*d"); scanf("%d %d", &width, &height) == 2;) {
        memset(map, 0, (size_t)(height + 2) * STRIDE);
        int person = 0;
        for (int row = 1; row <= height && scanf("%1000s", &map[row * STRIDE + 1]) == 1; row++) {
            for (int cell = row * STRIDE + 1; map[cell] != 0; cell++) {
                person = map[cell] == '@' ? cell : person;
                if (map[cell] == '*') {
                    push(cell);
                }
            }
        }
        push(person);
        int seconds = search();
        printf(seconds != 0 ? "%d\n" : "IMPOSSIBLE\n", seconds);
    }
    return 0;
}
