/* Takes the safe square that attacks the fewest others, and never takes a bishop back. */
#include <stdio.h>
#include <stdlib.h>

static int side, safe[100];

static int attacks(int one, int other) {
    return abs(one / side - other / side) == abs(one % side - other % side);
}

static int least_harmful(void) {
    int best = -1;
    for (int square = 0, fewest = 100; square < side * side; square++) {
        int harm = 0;
        for (int other = 0; other < side * side; other++) {
            harm += safe[other] && attacks(square, other);
        }
        if (safe[square] && harm < fewest) {
            fewest = harm;
            best = square;
        }
    }
    return best;
}

int main(void) {
    scanf("%d", &side);
    for (int square = 0; square < side * side; square++) {
        scanf("%d", &safe[square]);
    }
    int bishops = 0;
    for (int square = least_harmful(); square >= 0; square = least_harmful()) {
        for (int other = 0; other < side * side; other++) {
            safe[other] &= !attacks(square, other);
        }
        bishops++;
    }
    printf("%d\n", bishops);
}
