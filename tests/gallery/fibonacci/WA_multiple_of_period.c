/* Starts from F(1), and so gives 1 where the period divides n. */
#include <stdio.h>

int main(void) {
    long long index = 0;
    scanf("%lld", &index);
    int value = 1;
    int next = 1;
    for (long long step = 1; step < index % 1500000; step++) {
        int sum = (value + next) % 1000000;
        value = next;
        next = sum;
    }
    printf("%d\n", value);
    return 0;
}
