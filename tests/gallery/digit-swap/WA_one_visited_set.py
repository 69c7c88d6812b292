"""Keeps one visited set for all steps, so no number may come back."""

from itertools import combinations


def swaps_of(number):
    for i, j in combinations(range(len(number)), 2):
        digits = list(number)
        digits[i], digits[j] = digits[j], digits[i]
        if digits[0] != "0":
            yield "".join(digits)


start, count = input().split()
numbers = {start}
seen = set()
for _ in range(int(count)):
    numbers = {after for number in numbers for after in swaps_of(number)}
    numbers -= seen
    seen |= numbers
print(max(numbers, default=-1))
