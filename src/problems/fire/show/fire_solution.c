/* fire: one breadth-first search in which the fires stand in the queue ahead of the person.
 * Each second the fire then moves first, so it wins ties, and a cell goes to whoever gets there
 * first. Fire that follows the person through a cell can never catch up. O(wh) for each case. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 1000, NO_ESCAPE = -1 };

struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct building {
    int width;
    int height;
    char map[MAX_SIDE][MAX_SIDE + 1]; /* a cell that is reached takes the letter of its visitor */
    struct cell queue[MAX_SIDE * MAX_SIDE];
    int back;
};

static void queue_all(struct building *building, char letter) {
    for (int row = 0; row < building->height; row++) {
        for (int column = 0; column < building->width; column++) {
            if (building->map[row][column] == letter) {
                building->queue[building->back++] = (struct cell){row, column};
            }
        }
    }
}

/* Spreads from one cell. Returns whether that takes the person outside. */
static bool spread(struct building *building, struct cell here) {
    char visitor = building->map[here.row][here.column];
    for (int i = 0; i < 4; i++) {
        struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
        bool is_outside = next.row < 0 || next.row >= building->height || next.column < 0 ||
                          next.column >= building->width;
        if (is_outside && visitor == '@') {
            return true;
        }
        if (!is_outside && building->map[next.row][next.column] == '.') {
            building->map[next.row][next.column] = visitor;
            building->queue[building->back++] = next;
        }
    }
    return false;
}

static int escape_time(struct building *building) {
    building->back = 0;
    queue_all(building, '*');
    queue_all(building, '@');
    int front = 0;
    for (int second = 1; front < building->back; second++) {
        for (int end = building->back; front < end; front++) {
            if (spread(building, building->queue[front])) {
                return second;
            }
        }
    }
    return NO_ESCAPE;
}

int main(void) {
    static struct building building;
    int cases = 0;
    if (scanf("%d", &cases) != 1) {
        return 1;
    }
    while (cases-- > 0 && scanf("%d %d", &building.width, &building.height) == 2) {
        for (int row = 0; row < building.height; row++) {
            if (scanf("%1000s", building.map[row]) != 1) {
                return 1;
            }
        }
        int seconds = escape_time(&building);
        if (seconds == NO_ESCAPE) {
            puts("IMPOSSIBLE");
        } else {
            printf("%d\n", seconds);
        }
    }
    return 0;
}
