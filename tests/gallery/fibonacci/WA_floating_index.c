/* Reads n as a double, which rounds its last digits. */
#include <stdio.h>

int main(void) {
    double index = 0;
    scanf("%lf", &index);
    int value = 0;
    int next = 1;
    for (long long step = 0; step < (long long)index % 1500000; step++) {
        int sum = (value + next) % 1000000;
        value = next;
        next = sum;
    }
    printf("%d\n", value);
    return 0;
}
