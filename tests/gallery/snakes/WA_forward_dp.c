/* Fills a table from square 1 upwards, so that a snake can never help. */
#include <stdio.h>

static int jump[101], turns[101];

static void play(void) {
    for (int square = 2; square <= 100; square++) {
        turns[square] = 1000;
    }
    for (int here = 1; here < 100; here++) {
        for (int landing = here + 1; landing <= here + 6 && landing <= 100; landing++) {
            int next = jump[landing] != 0 ? jump[landing] : landing;
            if (turns[here] + 1 < turns[next]) {
                turns[next] = turns[here] + 1;
            }
        }
    }
}

int main(void) {
    int ladders = 0;
    int snakes = 0;
    scanf("%d %d", &ladders, &snakes);
    for (int i = 0, from = 0; i < ladders + snakes; i++) {
        scanf("%d", &from);
        scanf("%d", &jump[from]);
    }
    play();
    printf("%d\n", turns[100]);
}
