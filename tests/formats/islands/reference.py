while (sides := input()) != "0 0":
    rows = [input().split() for _ in range(int(sides.split()[1]))]
    land = {(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "1"}
    islands = 0
    while land:
        islands += 1
        shore = [land.pop()]
        for y, x in shore:
            around = land & {(y + down, x + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
            land -= around
            shore += around
    print(islands)
