/* Multiplies remainders in 32 bits. */
#include <stdio.h>

enum { MODULUS = 1000000 };

int main(void) {
    long long index = 0;
    scanf("%lld", &index);
    unsigned value = 0;
    unsigned next = 1;
    for (int bit = 62; bit >= 0; bit--) {
        unsigned even = value * (2 * next - value + MODULUS) % MODULUS;
        unsigned odd = (value * value + next * next) % MODULUS;
        value = index >> bit & 1 ? odd : even;
        next = index >> bit & 1 ? (even + odd) % MODULUS : odd;
    }
    printf("%u\n", value);
    return 0;
}
