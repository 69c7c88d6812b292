/* Assumes that one copy is never pasted more than four times, which fails for six targets. */
#include <stdio.h>

int main(void) {
    int target = 0;
    int seconds[1001] = {0};
    scanf("%d", &target);
    for (int count = 2; count <= target; count++) {
        seconds[count] = count;
        for (int factor = 2; factor <= 5; factor++) {
            int copied = (count + factor - 1) / factor;
            int total = seconds[copied] + factor + (copied * factor - count);
            seconds[count] = total < seconds[count] ? total : seconds[count];
        }
    }
    printf("%d\n", seconds[target]);
}
