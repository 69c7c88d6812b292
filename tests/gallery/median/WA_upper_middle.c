/* Names the upper of two middle values. */
#include <stdio.h>

enum { OFFSET = 10000 };

int main(void) {
    int copies[2 * OFFSET + 1] = {0};
    int count = 0;
    int median = 0;
    int below = 0;
    scanf("%d", &count);
    for (int seen = 1, value = 0; seen <= count && scanf("%d", &value) == 1; seen++) {
        copies[value + OFFSET]++;
        below += value + OFFSET < median;
        while (below > seen / 2) {
            below -= copies[--median];
        }
        while (below + copies[median] <= seen / 2) {
            below += copies[median++];
        }
        printf("%d\n", median - OFFSET);
    }
    return 0;
}
