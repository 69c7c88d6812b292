// From a = F(k) and b = F(k + 1), the terms at twice the index follow at once: F(2k) = a(2b - a)
// and F(2k + 1) = a^2 + b^2. Reading the bits of n from the top, k doubles each time and grows by
// one on a set bit. O(log n).
#include <iostream>
#include <utility> // <spoiler/>

using namespace std;

constexpr long long MODULUS = 1'000'000;

long long fibonacci(long long index) {
    // <spoiler>
    long long a = 0;
    long long b = 1;
    for (int bit = 62; bit >= 0; bit--) {
        // Adding the modulus keeps the difference from going below zero.
        const long long even = a * (2 * b - a + MODULUS) % MODULUS;
        b = (a * a + b * b) % MODULUS;
        a = even;
        if (index >> bit & 1) {
            a = exchange(b, (a + b) % MODULUS);
        }
    }
    return a;
    // </spoiler> return 0;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    long long index = 0;
    cin >> index;
    cout << fibonacci(index) << '\n';
}
