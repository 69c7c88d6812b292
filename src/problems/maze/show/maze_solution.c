// A shortest path in which a black room costs 1 and a white room costs 0. A breadth-first search
// still works if white rooms go to the front of the queue and black rooms to the back: rooms then
// leave the queue in order of cost. O(n^2).
#include <stdio.h>
#include <string.h> // <spoiler/>

enum { MAX_SIDE = 50 };

// <spoiler>
enum { MAX_ROOMS = MAX_SIDE * MAX_SIDE, UNSEEN = -1 };

struct room {
    int row;
    int column;
};

static const struct room STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// </spoiler>
static int fewest_conversions(int side, char rooms[][MAX_SIDE + 1]) {
    // <spoiler>
    int cost[MAX_SIDE][MAX_SIDE];
    memset(cost, UNSEEN, sizeof cost);

    // Each room is queued once, so a queue that starts in the middle never runs off either end.
    struct room queue[2 * MAX_ROOMS];
    int front = MAX_ROOMS;
    int back = MAX_ROOMS;
    queue[back++] = (struct room){0, 0};
    cost[0][0] = 0;

    while (front < back) {
        struct room here = queue[front++];
        for (int i = 0; i < 4; i++) {
            struct room next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
            if (next.row < 0 || next.row >= side || next.column < 0 || next.column >= side ||
                cost[next.row][next.column] != UNSEEN) {
                continue;
            }
            int is_black = rooms[next.row][next.column] == '0';
            cost[next.row][next.column] = cost[here.row][here.column] + is_black;
            if (is_black) {
                queue[back++] = next;
            } else {
                queue[--front] = next;
            }
        }
    }
    return cost[side - 1][side - 1];
    // </spoiler> return 0;
}

int main(void) {
    int side = 0;
    char rooms[MAX_SIDE][MAX_SIDE + 1] = {{0}};
    if (scanf("%d", &side) != 1) {
        return 1;
    }
    for (int row = 0; row < side; row++) {
        if (scanf("%50s", rooms[row]) != 1) {
            return 1;
        }
    }
    printf("%d\n", fewest_conversions(side, rooms));
    return 0;
}
