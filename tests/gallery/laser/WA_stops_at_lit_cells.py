"""Ends a stretch of the beam at the first cell that is lit already."""

width, height = map(int, input().split())
field = {(r, c): x for r in range(height) for c, x in enumerate(input()) if x != "*"}
source, goal = (cell for cell in field if field[cell] == "C")
mirrors = {source: -1}
queue = [source]
for row, column in queue:
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        cell = row + down, column + right
        while cell in field and cell not in mirrors:
            mirrors[cell] = mirrors[row, column] + 1
            queue.append(cell)
            cell = cell[0] + down, cell[1] + right
print(mirrors[goal])
