/* Leaves the fire's time at 0 in cells that never burn, and then finds them too late to enter. */
#include <stdio.h>

enum { SIDE = 1000 };

static char map[SIDE][SIDE + 1];
static int width;
static int height;

/* Times count from 1. */
static void flood(char source, int times[][SIDE]) {
    static int queue[SIDE * SIDE];
    int count = 0;
    for (int i = 0; i < width * height; i++) {
        times[i / width][i % width] = map[i / width][i % width] == source;
        if (times[i / width][i % width] != 0) {
            queue[count++] = i;
        }
    }
    for (int i = 0; i < 4 * count; i++) {
        int here = queue[i / 4];
        int row = here / width + (i % 4 == 0) - (i % 4 == 1);
        int column = here % width + (i % 4 == 2) - (i % 4 == 3);
        if (row >= 0 && row < height && column >= 0 && column < width && map[row][column] != '#' &&
            times[row][column] == 0) {
            times[row][column] = times[here / width][here % width] + 1;
            queue[count++] = row * width + column;
        }
    }
}

static int best_exit(void) {
    static int fire[SIDE][SIDE];
    static int person[SIDE][SIDE];
    flood('*', fire);
    flood('@', person);
    int best = 0;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int time = person[row][column];
            int is_exit = row == 0 || column == 0 || row == height - 1 || column == width - 1;
            int is_safe = time == 1 || (time != 0 && time < fire[row][column]);
            best = is_exit && is_safe && (best == 0 || time < best) ? time : best;
        }
    }
    return best;
}

int main(void) {
    for (scanf("%*d"); scanf("%d %d", &width, &height) == 2;) {
        for (int row = 0; row < height; row++) {
            scanf("%1000s", map[row]);
        }
        int best = best_exit();
        printf(best != 0 ? "%d\n" : "IMPOSSIBLE\n", best);
    }
    return 0;
}
