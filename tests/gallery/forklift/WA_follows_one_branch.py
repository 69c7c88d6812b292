"""Walks into an opened hollow along one path, so its other branches stay closed."""


def around(cell):
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def solution(storage, requests):
    boxes = {(r, c): t for r, row in enumerate(storage) for c, t in enumerate(row)}
    hollow = set()
    for request in requests:
        asked = [cell for cell, kind in boxes.items() if kind == request[0]]
        reached = [
            cell
            for cell in asked
            if any(near not in boxes and near not in hollow for near in around(cell))
        ]
        for cell in asked if len(request) == 2 else reached:
            del boxes[cell]
            hollow.add(cell)
        hollow.difference_update(reached)
        for cell in reached:
            while cell:
                hollow.discard(cell)
                cell = next((near for near in around(cell) if near in hollow), None)
    return len(boxes)
