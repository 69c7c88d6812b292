/* Never deletes, so the answer is the sum of the prime factors. */
#include <stdio.h>

int main(void) {
    int target = 0;
    int seconds = 0;
    scanf("%d", &target);
    for (int factor = 2; target > 1; factor++) {
        for (; target % factor == 0; target /= factor) {
            seconds += factor;
        }
    }
    printf("%d\n", seconds);
}
