/* Tries every set of one black room, then of two, and so on, until a route opens. */
#include <stdio.h>

enum { MAX_SIDE = 50, MAX_ROOMS = MAX_SIDE * MAX_SIDE };

static int is_open(int side, const char *rooms) {
    char seen[MAX_ROOMS] = {1};
    int stack[MAX_ROOMS] = {0};
    for (int count = 1; count > 0;) {
        int at = stack[--count];
        int nexts[] = {at - side, at + side, at % side > 0 ? at - 1 : -1,
                       at % side < side - 1 ? at + 1 : -1};
        for (int i = 0; i < 4; i++) {
            int next = nexts[i];
            if (next >= 0 && next < side * side && rooms[next] == '1' && !seen[next]) {
                seen[next] = 1;
                stack[count++] = next;
            }
        }
    }
    return seen[side * side - 1];
}

// NOLINTNEXTLINE(misc-no-recursion): the search over sets is the mistake
static int can_open(int side, char *rooms, int first, int conversions) {
    if (conversions == 0) {
        return is_open(side, rooms);
    }
    for (int at = first; at < side * side; at++) {
        if (rooms[at] == '0') {
            rooms[at] = '1';
            if (can_open(side, rooms, at + 1, conversions - 1)) {
                return 1;
            }
            rooms[at] = '0';
        }
    }
    return 0;
}

int main(void) {
    int side = 0;
    char rooms[MAX_ROOMS + 1] = {0};
    scanf("%d", &side);
    for (int row = 0; row < side; row++) {
        scanf("%50s", rooms + row * side);
    }
    int conversions = 0;
    while (!can_open(side, rooms, 0, conversions)) {
        conversions++;
    }
    printf("%d\n", conversions);
    return 0;
}
