// One breadth-first search in which the fires stand in the queue ahead of the person. Each second
// the fire then moves first, so it wins ties, and a cell goes to whoever gets there first. Fire
// that follows the person through a cell can never catch up. O(wh) for each case.
#include <stdbool.h> // <spoiler/>
#include <stdio.h>

enum { MAX_SIDE = 1000, NO_ESCAPE = -1 };

struct building {
    int width;
    int height;
    char map[MAX_SIDE][MAX_SIDE + 1];
};

// <spoiler>
struct cell {
    int row;
    int column;
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct queue {
    int back;
    struct cell cells[MAX_SIDE * MAX_SIDE];
};

static void queue_all(const struct building *building, char letter, struct queue *queue) {
    for (int row = 0; row < building->height; row++) {
        for (int column = 0; column < building->width; column++) {
            if (building->map[row][column] == letter) {
                queue->cells[queue->back++] = (struct cell){row, column};
            }
        }
    }
}

// Spreads from one cell. Returns whether that takes the person outside.
static bool spread(struct building *building, struct cell here, struct queue *queue) {
    char visitor = building->map[here.row][here.column];
    for (int i = 0; i < 4; i++) {
        struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
        bool is_outside = next.row < 0 || next.row >= building->height || next.column < 0 ||
                          next.column >= building->width;
        if (is_outside && visitor == '@') {
            return true;
        }
        if (!is_outside && building->map[next.row][next.column] == '.') {
            // A cell that is reached takes the letter of its visitor.
            building->map[next.row][next.column] = visitor;
            queue->cells[queue->back++] = next;
        }
    }
    return false;
}

// </spoiler>
static int escape_time(struct building *building) {
    // <spoiler>
    // Static, because this is too large for some stacks.
    static struct queue queue;
    queue.back = 0;
    queue_all(building, '*', &queue);
    queue_all(building, '@', &queue);
    int front = 0;
    for (int second = 1; front < queue.back; second++) {
        for (int end = queue.back; front < end; front++) {
            if (spread(building, queue.cells[front], &queue)) {
                return second;
            }
        }
    }
    return NO_ESCAPE;
    // </spoiler> return NO_ESCAPE;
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
