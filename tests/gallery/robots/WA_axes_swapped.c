/* Reads the height before the width. */
#include <stdio.h>
#include <string.h>

static const int STEP_X[] = {0, 1, 0, -1};
static const int STEP_Y[] = {1, 0, -1, 0};
static int width, height, x[101], y[101], heading[101], occupant[102][102];

/* Returns 1 after a crash. */
static int walk(int robot, int count) {
    occupant[x[robot]][y[robot]] = 0;
    for (; count > 0; count--) {
        x[robot] += STEP_X[heading[robot]];
        y[robot] += STEP_Y[heading[robot]];
        if (x[robot] < 1 || x[robot] > width || y[robot] < 1 || y[robot] > height) {
            printf("Robot %d crashes into the wall\n", robot);
            return 1;
        }
        if (occupant[x[robot]][y[robot]] != 0) {
            printf("Robot %d crashes into robot %d\n", robot, occupant[x[robot]][y[robot]]);
            return 1;
        }
    }
    occupant[x[robot]][y[robot]] = robot;
    return 0;
}

int main(void) {
    int robots = 0;
    int orders = 0;
    char letter = 0;
    scanf("%d %d %d %d", &height, &width, &robots, &orders);
    for (int i = 1; i <= robots; i++) {
        scanf("%d %d %c", &x[i], &y[i], &letter);
        heading[i] = (int)strcspn("NESW", (char[]){letter, 0});
        occupant[x[i]][y[i]] = i;
    }
    for (int robot = 0, count = 0; orders > 0; orders--) {
        scanf("%d %c %d", &robot, &letter, &count);
        if (letter != 'F') {
            heading[robot] = (heading[robot] + (letter == 'R' ? 1 : 3) * count) % 4;
        } else if (walk(robot, count)) {
            return 0;
        }
    }
    puts("OK");
}
