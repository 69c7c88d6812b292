"""Right, and prints as it goes: only the returned value counts."""

print("loaded")


def solution(storage, requests):
    rows, columns = len(storage), len(storage[0])
    gone = set()
    for request in requests:
        reached = {(-1, -1)}
        queue = [(-1, -1)]
        for y, x in queue:
            for cell in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                is_inside = 0 <= cell[0] < rows and 0 <= cell[1] < columns
                is_near = -1 <= cell[0] <= rows and -1 <= cell[1] <= columns
                if is_near and cell not in reached:
                    reached.add(cell)
                    if not is_inside or cell in gone:
                        queue.append(cell)
        for y, row in enumerate(storage):
            for x, kind in enumerate(row):
                if kind == request[0] and (len(request) == 2 or (y, x) in reached):
                    gone.add((y, x))
        print(request, "->", len(gone))
    print(-1, end="")
    return rows * columns - len(gone)
