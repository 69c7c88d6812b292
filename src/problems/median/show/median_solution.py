# Keep the lower half of the values in one heap and the upper half in another. If the lower half has
# as many values as the upper, or one more, its greatest is the median. O(N log N).
import sys
from heapq import heappush, heappushpop  # <spoiler/>


def running_medians(values: list[int]) -> list[int]:
    # <spoiler>
    # A heap gives its least item, so the lower half holds its values negated.
    lower: list[int] = []
    upper: list[int] = []
    medians = []
    for value in values:
        # The halves grow in turn. A value goes in through the other half, which keeps them in
        # order.
        if len(lower) == len(upper):
            heappush(lower, -heappushpop(upper, value))
        else:
            heappush(upper, -heappushpop(lower, -value))
        medians.append(-lower[0])
    return medians
    # </spoiler> return [0] * len(values)


def main() -> None:
    _, *values = map(int, sys.stdin.buffer.read().split())
    print("\n".join(map(str, running_medians(values))))


main()
