/* bishops: a bishop uses up one rising and one falling diagonal, so a placement is a matching
 * between the two kinds, in which each usable square is an edge. Give each rising diagonal a bishop
 * in turn, sliding earlier bishops along their own rising diagonals to make room. O(n^3). */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIDE = 10, DIAGONALS = 2 * MAX_SIDE - 1, NONE = -1 };

struct board {
    bool crosses[DIAGONALS][DIAGONALS]; /* [rising][falling]: they meet on a usable square */
    int falling_of[DIAGONALS];          /* the other diagonal of a diagonal's bishop, or NONE */
    int rising_of[DIAGONALS];
};

/* Each bishop takes the falling diagonal that it found, and frees one for the bishop before. */
static void slide_bishops(struct board *board, const int found_by[], int falling) {
    while (falling != NONE) {
        int rising = found_by[falling];
        int freed = board->falling_of[rising];
        board->falling_of[rising] = falling;
        board->rising_of[falling] = rising;
        falling = freed;
    }
}

/* A breadth-first search for a free falling diagonal. A taken one queues its bishop to move on. */
static bool add_bishop(struct board *board, int start) {
    int found_by[DIAGONALS];
    for (int falling = 0; falling < DIAGONALS; falling++) {
        found_by[falling] = NONE;
    }
    int queue[DIAGONALS] = {start};
    int back = 1;
    for (int front = 0; front < back; front++) {
        int rising = queue[front];
        for (int falling = 0; falling < DIAGONALS; falling++) {
            if (!board->crosses[rising][falling] || found_by[falling] != NONE) {
                continue;
            }
            found_by[falling] = rising;
            if (board->rising_of[falling] == NONE) {
                slide_bishops(board, found_by, falling);
                return true;
            }
            queue[back++] = board->rising_of[falling];
        }
    }
    return false;
}

int main(void) {
    struct board board = {0};
    int side = 0;
    if (scanf("%d", &side) != 1) {
        return 1;
    }
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            int square = 0;
            if (scanf("%d", &square) != 1) {
                return 1;
            }
            board.crosses[row + column][side - 1 - row + column] = square == 1;
        }
    }
    for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        board.falling_of[diagonal] = NONE;
        board.rising_of[diagonal] = NONE;
    }
    int bishops = 0;
    for (int rising = 0; rising < DIAGONALS; rising++) {
        bishops += add_bishop(&board, rising);
    }
    printf("%d\n", bishops);
    return 0;
}
