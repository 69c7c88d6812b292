/* robots: do as the orders say, one repeat at a time, and stop at the first crash.
 * A map of the field tells which robot stands where; every step updates both the map and the robot,
 * so the two never disagree. O(orders * count). */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 100, MAX_ROBOTS = 100, NOBODY = 0 };

/* Clockwise, so that a right turn adds 1 and a left turn adds 3. */
static const char HEADINGS[] = "NESW";
static const struct {
    int x;
    int y;
} STEPS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

struct robot {
    int x;
    int y;
    int heading;
};

struct field {
    int width;
    int height;
    struct robot robots[MAX_ROBOTS + 1];
    int occupant[MAX_SIDE + 1][MAX_SIDE + 1];
};

/* Returns false after reporting a crash. */
static bool act(struct field *field, int number, char action) {
    struct robot *robot = &field->robots[number];
    if (action != 'F') {
        robot->heading = (robot->heading + (action == 'R' ? 1 : 3)) % 4;
        return true;
    }
    int x = robot->x + STEPS[robot->heading].x;
    int y = robot->y + STEPS[robot->heading].y;
    if (x < 1 || x > field->width || y < 1 || y > field->height) {
        printf("Robot %d crashes into the wall\n", number);
        return false;
    }
    if (field->occupant[x][y] != NOBODY) {
        printf("Robot %d crashes into robot %d\n", number, field->occupant[x][y]);
        return false;
    }
    field->occupant[robot->x][robot->y] = NOBODY;
    field->occupant[x][y] = number;
    robot->x = x;
    robot->y = y;
    return true;
}

int main(void) {
    struct field field = {0};
    int robot_count = 0;
    int order_count = 0;
    if (scanf("%d %d %d %d", &field.width, &field.height, &robot_count, &order_count) != 4) {
        return 1;
    }
    for (int number = 1; number <= robot_count; number++) {
        struct robot *robot = &field.robots[number];
        char heading = 0;
        if (scanf("%d %d %c", &robot->x, &robot->y, &heading) != 3) {
            return 1;
        }
        robot->heading = (int)(strchr(HEADINGS, heading) - HEADINGS);
        field.occupant[robot->x][robot->y] = number;
    }
    for (int order = 0; order < order_count; order++) {
        int number = 0;
        char action = 0;
        int count = 0;
        if (scanf("%d %c %d", &number, &action, &count) != 3) {
            return 1;
        }
        for (int repeat = 0; repeat < count; repeat++) {
            if (!act(&field, number, action)) {
                return 0;
            }
        }
    }
    puts("OK");
    return 0;
}
