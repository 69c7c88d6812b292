# List every number that exactly 1 swap can make, from those every number that exactly 2 can make,
# and so on. A number is listed once for each step, but may come back at a later one. No list is
# longer than the 720 orders of six digits.
import sys
from functools import cache  # <spoiler/>
from itertools import combinations  # <spoiler/>


# <spoiler>
@cache
def after_one_swap(number: int) -> set[int]:
    results = set()
    for i, j in combinations(range(len(str(number))), 2):
        digits = list(str(number))
        digits[i], digits[j] = digits[j], digits[i]
        if digits[0] != "0":
            results.add(int("".join(digits)))
    return results


# </spoiler>
# Returns -1 if that many swaps cannot be made.
def largest_number(start: int, swaps: int) -> int:
    # <spoiler>
    numbers = {start}
    for _ in range(swaps):
        numbers = {swapped for number in numbers for swapped in after_one_swap(number)}
    return max(numbers, default=-1)
    # </spoiler> return 0


def main() -> None:
    start, swaps = map(int, sys.stdin.readline().split())
    print(largest_number(start, swaps))


main()
