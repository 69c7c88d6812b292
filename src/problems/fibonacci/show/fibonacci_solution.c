// From a = F(k) and b = F(k + 1), the terms at twice the index follow at once: F(2k) = a(2b - a)
// and F(2k + 1) = a^2 + b^2. Reading the bits of n from the top, k doubles each time and grows by
// one on a set bit. O(log n).
#include <stdio.h>

enum { MODULUS = 1000000 };

static long long fibonacci(long long index) {
    // <spoiler>
    long long a = 0;
    long long b = 1;
    for (int bit = 62; bit >= 0; bit--) {
        // Adding the modulus keeps the difference from going below zero.
        long long even = a * (2 * b - a + MODULUS) % MODULUS;
        long long odd = (a * a + b * b) % MODULUS;
        if (index >> bit & 1) {
            a = odd;
            b = (even + odd) % MODULUS;
        } else {
            a = even;
            b = odd;
        }
    }
    return a;
    // </spoiler> return 0;
}

int main(void) {
    long long index = 0;
    if (scanf("%lld", &index) != 1) {
        return 1;
    }
    printf("%lld\n", fibonacci(index));
    return 0;
}
