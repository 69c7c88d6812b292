# Every cell that no search has reached yet starts a new region, and a breadth-first search marks
# the rest of it. Count once, repaint green as red, and count again. O(N^2).
import sys
from collections import deque  # <spoiler/>


# <spoiler>
def count_regions(picture: list[str]) -> int:
    unseen = {(r, c): colour for r, row in enumerate(picture) for c, colour in enumerate(row)}
    regions = 0
    while unseen:
        start, colour = unseen.popitem()
        regions += 1
        queue = deque([start])
        while queue:
            r, c = queue.popleft()
            for beside in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if unseen.get(beside) == colour:
                    del unseen[beside]
                    queue.append(beside)
    return regions


# </spoiler>
def count_both_ways(picture: list[str]) -> tuple[int, int]:
    # <spoiler>
    return count_regions(picture), count_regions([row.replace("G", "R") for row in picture])
    # </spoiler> return 0, 0


def main() -> None:
    picture = sys.stdin.read().split()[1:]
    print(*count_both_ways(picture))


main()
