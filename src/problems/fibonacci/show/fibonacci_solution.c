/* fibonacci: from F(k) and F(k + 1), the terms at twice the index follow at once:
 *     F(2k) = F(k) * (2 F(k + 1) - F(k))        F(2k + 1) = F(k)^2 + F(k + 1)^2
 * Reading the bits of n from the top, k doubles each time and grows by one on a set bit. O(log n).
 */
#include <stdio.h>

enum { MODULUS = 1000000, TOP_BIT = 62 };

static long long fibonacci(long long index) {
    long long value = 0;
    long long next = 1;
    for (int bit = TOP_BIT; bit >= 0; bit--) {
        /* Adding the modulus keeps the difference from going below zero. */
        long long even = value * (2 * next - value + MODULUS) % MODULUS;
        long long odd = (value * value + next * next) % MODULUS;
        if (index >> bit & 1) {
            value = odd;
            next = (even + odd) % MODULUS;
        } else {
            value = even;
            next = odd;
        }
    }
    return value;
}

int main(void) {
    long long index = 0;
    if (scanf("%lld", &index) != 1) {
        return 1;
    }
    printf("%lld\n", fibonacci(index));
    return 0;
}
