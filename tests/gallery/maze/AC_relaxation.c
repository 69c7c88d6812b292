/* Relaxes every step until nothing changes, and ends its line with a space, which is allowed. */
#include <stdio.h>

enum { MAX_SIDE = 50, FAR = MAX_SIDE * MAX_SIDE };

static const int STEPS[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static int fewest_conversions(int side, char rooms[][MAX_SIDE + 1]) {
    int saved[MAX_SIDE][MAX_SIDE] = {{FAR}}; /* FAR less the cost so far */
    for (int has_changed = 1; has_changed;) {
        has_changed = 0;
        for (int i = 0; i < 4 * side * side; i++) {
            int row = i / 4 / side;
            int column = i / 4 % side;
            int r = row + STEPS[i % 4][0];
            int c = column + STEPS[i % 4][1];
            if (r >= 0 && r < side && c >= 0 && c < side &&
                saved[row][column] - (rooms[r][c] == '0') > saved[r][c]) {
                saved[r][c] = saved[row][column] - (rooms[r][c] == '0');
                has_changed = 1;
            }
        }
    }
    return FAR - saved[side - 1][side - 1];
}

int main(void) {
    int side = 0;
    char rooms[MAX_SIDE][MAX_SIDE + 1] = {{0}};
    scanf("%d", &side);
    for (int row = 0; row < side; row++) {
        scanf("%50s", rooms[row]);
    }
    printf("%d \n", fewest_conversions(side, rooms));
    return 0;
}
