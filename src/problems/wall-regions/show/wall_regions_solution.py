# Number the open regions and measure each, once. A wall then counts itself and the different
# regions among its four neighbours. O(N * M).
import sys


# <spoiler>
# Regions are numbered from 1. Walls are in region 0, whose size is 0.
def find_regions(cells: str, width: int) -> tuple[list[int], list[int]]:
    unseen = -1
    region = [unseen if letter == "0" else 0 for letter in cells]
    sizes = [0]
    for start in range(len(cells)):
        if region[start] == unseen:
            number = region[start] = len(sizes)
            members = [start]
            # The list is its own queue: the loop also visits what is appended.
            for cell in members:
                for beside in cell - width, cell + width, cell - 1, cell + 1:
                    if region[beside] == unseen:
                        region[beside] = number
                        members.append(beside)
            sizes.append(len(members))
    return region, sizes


# </spoiler>
def count_for_walls(rows: list[str]) -> list[str]:
    # <spoiler>
    # The rows are joined into one line, with a border around them, so that a cell is one index and
    # no step needs a bounds check.
    width = len(rows[0]) + 1
    cells = " " * width + " ".join(rows) + " " * width
    region, sizes = find_regions(cells, width)

    digits = list(cells)
    for cell, letter in enumerate(cells):
        if letter == "1":
            count = 1
            beside = {
                region[cell - width],
                region[cell + width],
                region[cell - 1],
                region[cell + 1],
            }
            for number in beside:
                count += sizes[number]
            digits[cell] = "0123456789"[count % 10]
    return "".join(digits).split()
    # </spoiler> return rows


def main() -> None:
    rows = sys.stdin.read().split()[2:]
    print("\n".join(count_for_walls(rows)))


main()
