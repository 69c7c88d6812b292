# From a = F(k) and b = F(k + 1), the terms at twice the index follow at once: F(2k) = a(2b - a) and
# F(2k + 1) = a^2 + b^2. Reading the bits of n from the top, k doubles each time and grows by one on
# a set bit. O(log n).
import sys

MODULUS = 1_000_000


def fibonacci(index: int) -> int:
    # <spoiler>
    a, b = 0, 1
    for bit in f"{index:b}":
        a, b = a * (2 * b - a) % MODULUS, (a * a + b * b) % MODULUS
        if bit == "1":
            a, b = b, (a + b) % MODULUS
    return a
    # </spoiler> return 0


def main() -> None:
    print(fibonacci(int(sys.stdin.readline())))


main()
