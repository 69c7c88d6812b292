"""Takes the fewer of the two kinds of diagonal that have a usable square."""

side = int(input())
usable = [(r, c) for r in range(side) for c, x in enumerate(input().split()) if x == "1"]
print(min(len({r + c for r, c in usable}), len({r - c for r, c in usable})))
