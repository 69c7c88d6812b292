// Do as the orders say, one step at a time, and stop at the first crash. A map of the field tells
// which robot stands where; every step updates both the map and the robot, so the two never
// disagree. O(orders * count).
#include <stdbool.h> // <spoiler/>
#include <stdio.h>
#include <string.h> // <spoiler/>

enum { MAX_SIDE = 100, MAX_ROBOTS = 100, MAX_ORDERS = 100 };

struct robot {
    int x;
    int y;
    char heading;
};

struct order {
    int robot;
    char action;
    int count;
};

struct field {
    int width;
    int height;
    int robot_count;
    // Robots are numbered from 1.
    struct robot robots[MAX_ROBOTS + 1];
};

// <spoiler>
enum { NOBODY = 0 };

// Clockwise, so that a right turn adds 1 and a left turn adds 3.
static const char HEADINGS[] = "NESW";

// Returns false after reporting a crash.
static bool act(struct field *field, int occupant[][MAX_SIDE + 1], int number, char action) {
    struct robot *robot = &field->robots[number];
    if (action != 'F') {
        int turn = action == 'R' ? 1 : 3;
        robot->heading = HEADINGS[(strchr(HEADINGS, robot->heading) - HEADINGS + turn) % 4];
        return true;
    }
    int x = robot->x + (robot->heading == 'E') - (robot->heading == 'W');
    int y = robot->y + (robot->heading == 'N') - (robot->heading == 'S');
    if (x < 1 || x > field->width || y < 1 || y > field->height) {
        printf("Robot %d crashes into the wall\n", number);
        return false;
    }
    if (occupant[x][y] != NOBODY) {
        printf("Robot %d crashes into robot %d\n", number, occupant[x][y]);
        return false;
    }
    occupant[robot->x][robot->y] = NOBODY;
    occupant[x][y] = number;
    robot->x = x;
    robot->y = y;
    return true;
}

// </spoiler>
static void print_first_crash(struct field *field, const struct order orders[], int order_count) {
    // <spoiler>
    int occupant[MAX_SIDE + 1][MAX_SIDE + 1] = {{NOBODY}};
    for (int number = 1; number <= field->robot_count; number++) {
        occupant[field->robots[number].x][field->robots[number].y] = number;
    }
    for (int i = 0; i < order_count; i++) {
        for (int repeat = 0; repeat < orders[i].count; repeat++) {
            if (!act(field, occupant, orders[i].robot, orders[i].action)) {
                return;
            }
        }
    }
    puts("OK");
    // </spoiler> puts("OK");
}

int main(void) {
    struct field field = {0};
    struct order orders[MAX_ORDERS] = {{0}};
    int order_count = 0;
    if (scanf("%d %d %d %d", &field.width, &field.height, &field.robot_count, &order_count) != 4) {
        return 1;
    }
    for (int number = 1; number <= field.robot_count; number++) {
        struct robot *robot = &field.robots[number];
        if (scanf("%d %d %c", &robot->x, &robot->y, &robot->heading) != 3) {
            return 1;
        }
    }
    for (int i = 0; i < order_count; i++) {
        if (scanf("%d %c %d", &orders[i].robot, &orders[i].action, &orders[i].count) != 3) {
            return 1;
        }
    }
    print_first_crash(&field, orders, order_count);
    return 0;
}
