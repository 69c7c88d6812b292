/* Goes term by term all the way to n. */
#include <stdio.h>

int main(void) {
    long long index = 0;
    scanf("%lld", &index);
    int value = 0;
    int next = 1;
    for (long long step = 0; step < index; step++) {
        int sum = (value + next) % 1000000;
        value = next;
        next = sum;
    }
    printf("%d\n", value);
    return 0;
}
