"""Recurses once for each cell of a region, far past Python's limit."""

rows, columns = map(int, input().split())
lines = [input() for _ in range(rows)]
region = {}
size = {None: 0}


def beside(row, column):
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)


def mark(row, column, name):
    if not (0 <= row < rows and 0 <= column < columns):
        return 0
    if lines[row][column] == "1" or (row, column) in region:
        return 0
    region[row, column] = name
    return 1 + sum(mark(*cell, name) for cell in beside(row, column))


def digit(row, column):
    if lines[row][column] == "0":
        return "0"
    names = {region.get(cell) for cell in beside(row, column)}
    return str((1 + sum(size[name] for name in names)) % 10)


for index in range(rows * columns):
    size[index] = mark(*divmod(index, columns), index)
for row in range(rows):
    print("".join(digit(row, column) for column in range(columns)))
