# A breadth-first search over the squares on which the token can rest. A throw and the jump that
# follows it are one edge, so a jump is never skipped and never costs a turn. At most 600 edges.
import sys
from collections import deque  # <spoiler/>

GOAL = 100


def fewest_turns(jumps: dict[int, int]) -> int:
    # <spoiler>
    turns = {1: 0}
    queue = deque([1])
    while queue:
        here = queue.popleft()
        for landing in range(here + 1, min(here + 6, GOAL) + 1):
            square = jumps.get(landing, landing)
            if square not in turns:
                turns[square] = turns[here] + 1
                queue.append(square)
    return turns[GOAL]
    # </spoiler> return 0


def main() -> None:
    ladders, snakes = map(int, sys.stdin.readline().split())
    # From where each ladder or snake starts to where it ends.
    jumps = {}
    for _ in range(ladders + snakes):
        start, end = map(int, sys.stdin.readline().split())
        jumps[start] = end
    print(fewest_turns(jumps))


main()
