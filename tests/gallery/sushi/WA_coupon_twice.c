/* Adds the coupon even when the run has its kind. */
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
    int pieces[3001] = {0};
    int kinds = 0;
    int best = 0;
    for (int last = 0; last < count + length - 1; last++) {
        kinds += pieces[plates[last % count]]++ == 0;
        if (last >= length - 1) {
            int eaten = kinds + 1;
            best = eaten > best ? eaten : best;
            kinds -= --pieces[plates[last - length + 1]] == 0;
        }
    }
    printf("%d\n", best);
    return 0;
}
