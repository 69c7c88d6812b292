# A breadth-first search over a cell and the breaks still in hand. A later arrival at a cell is of
# use only if it has more breaks in hand than every earlier one, so one number for each cell takes
# the place of K + 1 visited marks. O(N * M * K).
#
# Submit this as PyPy 3 (puri judge --toolchain pypy): with up to 11 million states, CPython needs
# about the whole time limit, or more.
import sys


# <spoiler>
UNSEEN = -1


# </spoiler>
# Returns -1 if there is no way.
def shortest_length(rows: list[str], breaks: int) -> int:
    # <spoiler>
    # The rows are joined into one line, with a border around them, so that a cell is one index and
    # no step needs a bounds check.
    width = len(rows[0]) + 1
    cells = "#" * width + "#".join(rows) + "#" * width
    start, goal = width, len(cells) - width - 1
    # The border takes more breaks than there are.
    price = {"0": 0, "1": 1, "#": breaks + 1}
    cost = [price[letter] for letter in cells]

    most_in_hand = [UNSEEN] * len(cells)
    most_in_hand[start] = breaks
    layer = [(start, breaks)]
    length = 1
    while layer and most_in_hand[goal] == UNSEEN:
        next_layer = []
        for cell, in_hand in layer:
            for step in -width, width, -1, 1:
                beside = cell + step
                # A wall that cannot be broken leaves -1 in hand, which is no more than UNSEEN.
                left = in_hand - cost[beside]
                if left > most_in_hand[beside]:
                    most_in_hand[beside] = left
                    next_layer.append((beside, left))
        layer = next_layer
        length += 1
    return length if layer else -1
    # </spoiler> return 0


def main() -> None:
    _, _, breaks, *rows = sys.stdin.read().split()
    print(shortest_length(rows, int(breaks)))


main()
