/* Reads n as a double, which rounds its last digits. */
#include <stdio.h>

enum { MODULUS = 1000000 };

int main(void) {
    double index = 0;
    scanf("%lf", &index);
    long long value = 0;
    long long next = 1;
    for (int bit = 62; bit >= 0; bit--) {
        long long even = value * (2 * next - value + MODULUS) % MODULUS;
        long long odd = (value * value + next * next) % MODULUS;
        value = (long long)index >> bit & 1 ? odd : even;
        next = (long long)index >> bit & 1 ? (even + odd) % MODULUS : odd;
    }
    printf("%lld\n", value);
    return 0;
}
