/* Ends a run at (first + k) % N, so a run of the whole belt looks empty. */
#include <stdio.h>

int main(void) {
    static int plates[30000];
    int count = 0;
    int kind_count = 0;
    int length = 0;
    int coupon = 0;
    scanf("%d %d %d %d", &count, &kind_count, &length, &coupon);
    for (int i = 0; i < count; i++) {
        scanf("%d", &plates[i]);
    }
    int eaten_from[3001] = {0};
    int best = 0;
    for (int first = 0; first < count; first++) {
        eaten_from[coupon] = first + 1;
        int kinds = 1;
        for (int i = first; i != (first + length) % count; i = (i + 1) % count) {
            kinds += eaten_from[plates[i]] != first + 1;
            eaten_from[plates[i]] = first + 1;
        }
        best = kinds > best ? kinds : best;
    }
    printf("%d\n", best);
    return 0;
}
