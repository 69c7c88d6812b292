"""Has a table for the numbers below 1,000,000, and none for that one."""

from itertools import combinations


def swaps_of(number):
    for i, j in combinations(range(len(number)), 2):
        digits = list(number)
        digits[i], digits[j] = digits[j], digits[i]
        if digits[0] != "0":
            yield "".join(digits)


start, count = input().split()
numbers = {start}
for _ in range(int(count)):
    numbers = {after for number in numbers for after in swaps_of(number)}
    seen = bytearray(1000000)
    for number in numbers:
        seen[int(number)] = 1
print(seen.rfind(1))
