// Frame the warehouse with a ring of empty cells, so that the outside is all that a flood from one
// corner reaches. Flooding before each request, and only then removing, keeps a request from
// reaching what it uncovers. O(requests * n * m).
#include <stdbool.h>
#include <string.h>

// <spoiler>
enum { MAX_SIDE = 50 + 2, EMPTY = 0 };

struct cell {
    int row;
    int column;
};

struct yard {
    int rows;
    int columns;
    char types[MAX_SIDE][MAX_SIDE];
};

static const struct cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the outside and the containers that touch it: the flood enters a container, but ends there.
static void flood(const struct yard *yard, bool is_reached[][MAX_SIDE]) {
    struct cell queue[MAX_SIDE * MAX_SIDE];
    int back = 0;
    queue[back++] = (struct cell){0, 0};
    is_reached[0][0] = true;

    for (int front = 0; front < back; front++) {
        struct cell here = queue[front];
        for (int i = 0; i < 4; i++) {
            struct cell next = {here.row + STEPS[i].row, here.column + STEPS[i].column};
            if (next.row < 0 || next.row >= yard->rows || next.column < 0 ||
                next.column >= yard->columns || is_reached[next.row][next.column]) {
                continue;
            }
            is_reached[next.row][next.column] = true;
            if (yard->types[next.row][next.column] == EMPTY) {
                queue[back++] = next;
            }
        }
    }
}

// Returns how many containers the request takes.
static int serve(struct yard *yard, const char *request) {
    bool is_reached[MAX_SIDE][MAX_SIDE] = {{false}};
    flood(yard, is_reached);
    bool is_crane = strlen(request) == 2;
    int taken = 0;
    for (int row = 0; row < yard->rows; row++) {
        for (int column = 0; column < yard->columns; column++) {
            if (yard->types[row][column] == request[0] && (is_crane || is_reached[row][column])) {
                yard->types[row][column] = EMPTY;
                taken++;
            }
        }
    }
    return taken;
}

// </spoiler>
int solution(const char *storage[], size_t storage_len, const char *requests[],
             size_t requests_len) {
    // <spoiler>
    size_t width = strlen(storage[0]);
    struct yard yard = {.rows = (int)storage_len + 2, .columns = (int)width + 2};
    for (size_t row = 0; row < storage_len; row++) {
        memcpy(&yard.types[row + 1][1], storage[row], width);
    }
    int left = (int)(storage_len * width);
    for (size_t i = 0; i < requests_len; i++) {
        left -= serve(&yard, requests[i]);
    }
    return left;
    // </spoiler> return 0;
}
