# One breadth-first search in which the fires stand in the queue ahead of the person. Each second
# the fire then moves first, so it wins ties, and a cell goes to whoever gets there first. Fire that
# follows the person through a cell can never catch up. O(wh) for each case.
import sys
from collections import deque  # <spoiler/>


# Returns -1 if there is no way out.
def escape_time(building: list[str]) -> int:
    # <spoiler>
    # The rows are joined into one line, with a border around them, so that a cell is one index and
    # no step needs a bounds check.
    outside = " "
    width = len(building[0]) + 1
    cells = list(outside * width + outside.join(building) + outside * width)

    queue = deque((cell, 0) for cell, letter in enumerate(cells) if letter == "*")
    queue.append((cells.index("@"), 0))
    while queue:
        cell, seconds = queue.popleft()
        visitor = cells[cell]
        for beside in cell - width, cell + width, cell - 1, cell + 1:
            if cells[beside] == ".":
                # A cell that is reached takes the letter of its visitor.
                cells[beside] = visitor
                queue.append((beside, seconds + 1))
            elif visitor == "@" and cells[beside] == outside:
                return seconds + 1
    return -1
    # </spoiler> return 0


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        width, height = map(int, sys.stdin.readline().split())
        building = [sys.stdin.readline()[:width] for _ in range(height)]
        seconds = escape_time(building)
        print("IMPOSSIBLE" if seconds < 0 else seconds)


main()
