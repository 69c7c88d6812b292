"""Floods by recursion, which goes past Python's limit once the outside is large."""


def solution(storage, requests):
    yard = [list(f" {row} ") for row in storage]
    yard = [[" "] * len(yard[0]), *yard, [" "] * len(yard[0])]

    def flood(y, x, kind, seen):
        if (y, x) in seen or not (0 <= y < len(yard) and 0 <= x < len(yard[0])):
            return
        seen.add((y, x))
        if yard[y][x] == kind:
            yard[y][x] = " "
        elif yard[y][x] == " ":
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                flood(y + down, x + right, kind, seen)

    for request in requests:
        if len(request) == 1:
            flood(0, 0, request, set())
        else:
            yard = [[" " if box == request[0] else box for box in row] for row in yard]
    return sum(box != " " for row in yard for box in row)
