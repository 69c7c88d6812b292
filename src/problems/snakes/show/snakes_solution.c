// A breadth-first search over the squares on which the token can rest. A throw and the jump that
// follows it are one edge, so a jump is never skipped and never costs a turn. At most 600 edges.
#include <stdio.h>

enum { START = 1, GOAL = 100, DIE = 6 };

static int fewest_turns(const int jumps[]) {
    // <spoiler>
    enum { UNSEEN = -1 };
    int turns[GOAL + 1];
    for (int square = START; square <= GOAL; square++) {
        turns[square] = UNSEEN;
    }
    turns[START] = 0;

    int queue[GOAL] = {START};
    int back = 1;
    for (int front = 0; front < back; front++) {
        int here = queue[front];
        for (int landing = here + 1; landing <= here + DIE && landing <= GOAL; landing++) {
            int next = jumps[landing] != 0 ? jumps[landing] : landing;
            if (turns[next] == UNSEEN) {
                turns[next] = turns[here] + 1;
                queue[back++] = next;
            }
        }
    }
    return turns[GOAL];
    // </spoiler> return 0;
}

int main(void) {
    // From where each ladder or snake starts to where it ends.
    int jumps[GOAL + 1] = {0};
    int ladders = 0;
    int snakes = 0;
    if (scanf("%d %d", &ladders, &snakes) != 2) {
        return 1;
    }
    for (int i = 0; i < ladders + snakes; i++) {
        int from = 0;
        int to = 0;
        if (scanf("%d %d", &from, &to) != 2) {
            return 1;
        }
        jumps[from] = to;
    }
    printf("%d\n", fewest_turns(jumps));
    return 0;
}
