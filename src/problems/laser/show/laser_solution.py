# A breadth-first search in which one move is a whole straight stretch of the beam, so that there is
# a mirror between each move and the next. A stretch passes over cells that are lit already, as
# there may be new ones behind them, but each cell is queued only once. O(WH(W + H)).
import sys
from collections import deque  # <spoiler/>


def fewest_mirrors(field: list[str]) -> int:
    # <spoiler>
    # The rows are joined into one line, with a border around them, so that a cell is one index and
    # no step needs a bounds check.
    width = len(field[0]) + 1
    cells = "*" * width + "*".join(field) + "*" * width
    start, goal = cells.index("C"), cells.rindex("C")

    # The first stretch needs no mirror, so the count starts from -1.
    mirrors = {start: -1}
    queue = deque([start])
    while goal not in mirrors:
        here = queue.popleft()
        for step in -width, width, -1, 1:
            cell = here + step
            while cells[cell] != "*":
                if cell not in mirrors:
                    mirrors[cell] = mirrors[here] + 1
                    queue.append(cell)
                cell += step
    return mirrors[goal]
    # </spoiler> return 0


def main() -> None:
    field = sys.stdin.read().split()[2:]
    print(fewest_mirrors(field))


main()
