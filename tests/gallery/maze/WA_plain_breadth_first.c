/* Takes the first arrival of a plain breadth-first search: the shortest route, not the cheapest. */
#include <stdio.h>

enum { MAX_SIDE = 50 };

static const int STEPS[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int main(void) {
    int side = 0;
    char rooms[MAX_SIDE][MAX_SIDE + 1] = {{0}};
    scanf("%d", &side);
    for (int row = 0; row < side; row++) {
        scanf("%50s", rooms[row]);
    }
    int cost[MAX_SIDE][MAX_SIDE] = {{1}}; /* one more than the cost, so that 0 means unseen */
    int queue[MAX_SIDE * MAX_SIDE] = {0};
    for (int front = 0, back = 1; front < back; front++) {
        int row = queue[front] / MAX_SIDE;
        int column = queue[front] % MAX_SIDE;
        for (int i = 0; i < 4; i++) {
            int r = row + STEPS[i][0];
            int c = column + STEPS[i][1];
            if (r >= 0 && r < side && c >= 0 && c < side && cost[r][c] == 0) {
                cost[r][c] = cost[row][column] + (rooms[r][c] == '0');
                queue[back++] = r * MAX_SIDE + c;
            }
        }
    }
    printf("%d\n", cost[side - 1][side - 1] - 1);
    return 0;
}
