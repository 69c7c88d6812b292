"""Lets an index of -1 reach the far side of the picture."""

side = int(input())
picture = [input() for _ in range(side)]
for rows in picture, [row.replace("G", "R") for row in picture]:
    seen, regions = set(), 0
    for start in [(r, c) for r in range(side) for c in range(side)]:
        regions += start not in seen
        queue = [] if start in seen else [start]
        seen.add(start)
        for r, c in queue:
            for y, x in ((r - 1) % side, c), (r + 1, c), (r, (c - 1) % side), (r, c + 1):
                if max(y, x) < side and (y, x) not in seen and rows[y][x] == rows[r][c]:
                    seen.add((y, x))
                    queue.append((y, x))
    print(regions, end=" ")
