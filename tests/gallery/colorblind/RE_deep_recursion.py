"""Recurses once for each cell of a region, far past Python's limit."""

side = int(input())
lines = [input() for _ in range(side)]


def erase(cells, row, column, colour):
    if 0 <= row < side and 0 <= column < side and cells[row][column] == colour:
        cells[row][column] = None
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            erase(cells, row + down, column + right, colour)


def count_regions(cells):
    count = 0
    for row in range(side):
        for column in range(side):
            if cells[row][column]:
                erase(cells, row, column, cells[row][column])
                count += 1
    return count


ordinary = count_regions([list(line) for line in lines])
blind = count_regions([list(line.replace("G", "R")) for line in lines])
print(ordinary, blind)
