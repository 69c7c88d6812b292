# Two breadth-first searches, one from all the fires at once and one from the person. An exit is
# usable if the person gets there strictly first: a fire that met the person on the way could follow
# the same route and be there just as soon. O(RC).
import sys
from collections import deque  # <spoiler/>


# <spoiler>
WALL = -1
NEVER = 10**9


# The minutes from the nearest source to every cell.
def measure(cells: str, width: int, source: str) -> list[int]:
    minutes = [WALL if letter == "#" else NEVER for letter in cells]
    queue = deque(cell for cell, letter in enumerate(cells) if letter == source)
    for cell in queue:
        minutes[cell] = 0
    while queue:
        cell = queue.popleft()
        for beside in cell - width, cell + width, cell - 1, cell + 1:
            if minutes[beside] == NEVER:
                minutes[beside] = minutes[cell] + 1
                queue.append(beside)
    return minutes


# </spoiler>
# Returns -1 if there is no way out.
def escape_time(maze: list[str]) -> int:
    # <spoiler>
    # The rows are joined into one line, with a border around them, so that a cell is one index and
    # no step needs a bounds check.
    width = len(maze[0]) + 1
    cells = "#" * width + "#".join(maze) + "#" * width
    fire = measure(cells, width, "F")
    person = measure(cells, width, "J")

    end = len(cells) - width
    exits = [*range(width, 2 * width - 1), *range(end - width + 1, end)]
    exits += [*range(width, end, width), *range(2 * width - 2, end, width)]
    # Stepping outside takes a minute too.
    return min((person[cell] + 1 for cell in exits if person[cell] < fire[cell]), default=-1)
    # </spoiler> return 0


def main() -> None:
    maze = sys.stdin.read().split()[2:]
    minutes = escape_time(maze)
    print("IMPOSSIBLE" if minutes < 0 else minutes)


main()
