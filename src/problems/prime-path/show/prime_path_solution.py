# A breadth-first search in which a prime's neighbours are the primes that one changed digit gives.
# One sieve serves all cases; each search starts with its own fresh table, and visits at most the
# 1,061 primes of four digits.
import sys
from collections import defaultdict, deque  # <spoiler/>


# <spoiler>
def link_primes() -> dict[int, list[int]]:
    composites = {n for factor in range(2, 100) for n in range(factor * factor, 10_000, factor)}
    # Primes that differ in one digit share a pattern, such as 10*3.
    groups = defaultdict(list)
    for number in range(1000, 10_000):
        if number not in composites:
            digits = str(number)
            for i in range(4):
                groups[digits[:i] + "*" + digits[i + 1 :]].append(number)
    neighbours: dict[int, list[int]] = defaultdict(list)
    for group in groups.values():
        for prime in group:
            neighbours[prime] += group
    return neighbours


NEIGHBOURS = link_primes()


# </spoiler>
# Returns -1 if there is no way.
def fewest_steps(start: int, goal: int) -> int:
    # <spoiler>
    steps = {start: 0}
    queue = deque([start])
    while queue and goal not in steps:
        here = queue.popleft()
        for prime in NEIGHBOURS[here]:
            if prime not in steps:
                steps[prime] = steps[here] + 1
                queue.append(prime)
    return steps.get(goal, -1)
    # </spoiler> return 0


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        start, goal = map(int, sys.stdin.readline().split())
        steps = fewest_steps(start, goal)
        print("Impossible" if steps < 0 else steps)


main()
