"""Takes the best of up to K swaps, not of exactly K."""

from itertools import combinations


def swaps_of(number):
    for i, j in combinations(range(len(number)), 2):
        digits = list(number)
        digits[i], digits[j] = digits[j], digits[i]
        if digits[0] != "0":
            yield "".join(digits)


start, count = input().split()
numbers = {start}
best = -1
for _ in range(int(count)):
    numbers = {after for number in numbers for after in swaps_of(number)}
    best = max([best, int(start), *map(int, numbers)]) if numbers else best
print(best)
