// Slide a run of k plates once round the belt, counting the pieces of each kind in it. The number
// of kinds changes only when a count reaches 0 or leaves it. The coupon is a piece that is there
// from the start and never leaves. O(N + d).
#include <stdio.h>

enum { MAX_PLATES = 30000, MAX_KINDS = 3000 };

static int most_kinds(const int *plates, int count, int run_length, int coupon) {
    // <spoiler>
    int pieces[MAX_KINDS + 1] = {0};
    pieces[coupon] = 1;
    int kinds = 1;
    int best = 0;
    for (int last = 0; last < count + run_length - 1; last++) {
        if (pieces[plates[last % count]]++ == 0) {
            kinds++;
        }
        int first = last - run_length + 1;
        if (first < 0) {
            continue;
        }
        if (kinds > best) {
            best = kinds;
        }
        if (--pieces[plates[first]] == 0) {
            kinds--;
        }
    }
    return best;
    // </spoiler> return 0;
}

int main(void) {
    int count = 0;
    int kind_count = 0;
    int run_length = 0;
    int coupon = 0;
    int plates[MAX_PLATES] = {0};
    if (scanf("%d %d %d %d", &count, &kind_count, &run_length, &coupon) != 4) {
        return 1;
    }
    for (int i = 0; i < count; i++) {
        if (scanf("%d", &plates[i]) != 1) {
            return 1;
        }
    }
    printf("%d\n", most_kinds(plates, count, run_length, coupon));
    return 0;
}
