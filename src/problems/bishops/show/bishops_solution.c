// A bishop uses up one rising and one falling diagonal, so a placement is a bipartite matching
// between the two kinds, in which each usable square is an edge. Give each rising diagonal a bishop
// in turn, sliding earlier bishops along their own rising diagonals to make room. O(n^3).
#include <stdbool.h> // <spoiler/>
#include <stdio.h>
#include <string.h> // <spoiler/>

enum { MAX_SIDE = 10 };

// <spoiler>
enum { DIAGONALS = 2 * MAX_SIDE - 1, NONE = -1 };

// Looks for a square on this rising diagonal whose falling diagonal is free, or can be freed.
static bool place(int side, int board[][MAX_SIDE], int rising, int owner[], bool is_tried[]) {
    for (int row = 0; row < side; row++) {
        int column = rising - row;
        int falling = row - column + side - 1;
        if (column < 0 || column >= side || board[row][column] == 0 || is_tried[falling]) {
            continue;
        }
        is_tried[falling] = true;
        if (owner[falling] == NONE || place(side, board, owner[falling], owner, is_tried)) {
            owner[falling] = rising;
            return true;
        }
    }
    return false;
}

// </spoiler>
static int most_bishops(int side, int board[][MAX_SIDE]) {
    // <spoiler>
    // For each falling diagonal, the rising diagonal of the bishop that stands on it.
    int owner[DIAGONALS];
    memset(owner, NONE, sizeof owner);
    int bishops = 0;
    for (int rising = 0; rising < 2 * side - 1; rising++) {
        bool is_tried[DIAGONALS] = {false};
        bishops += place(side, board, rising, owner, is_tried);
    }
    return bishops;
    // </spoiler> return 0;
}

int main(void) {
    int side = 0;
    int board[MAX_SIDE][MAX_SIDE] = {{0}};
    if (scanf("%d", &side) != 1) {
        return 1;
    }
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            if (scanf("%d", &board[row][column]) != 1) {
                return 1;
            }
        }
    }
    printf("%d\n", most_bishops(side, board));
    return 0;
}
