cells = {}
while (sides := input()) != "0 0":
    width, height = map(int, sides.split())
    for y in range(height):
        cells.update(((y, x), cell) for x, cell in enumerate(input().split()))
    land = {place for place, cell in cells.items() if cell == "1"}
    islands = 0
    for first in [(y, x) for y in range(height) for x in range(width)]:
        shore = [first] if first in land else []
        islands += len(shore)
        for y, x in shore:
            around = land & {(y + down, x + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
            land -= around
            shore += around
    print(islands)
