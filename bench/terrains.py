"""Grids of open cells and walls. Whole rows are made at once, so 10,000 x 10,000 takes a second."""

import random
from typing import Callable

OPEN = b"0"
WALL = b"1"
# With this one, 25% walls shut in neither the fire, the person nor the exit, at any of the sizes.
SEED = 7

Grid = list[bytearray]
Terrain = Callable[[int, int], Grid]


def filled(symbol: bytes) -> Terrain:
    return lambda rows, columns: [bytearray(symbol * columns) for _ in range(rows)]


def scattered(percent: int, symbol: bytes = WALL) -> Terrain:
    """Independent cells. Random bytes from 200 up are dropped, which makes the odds exact."""
    table = (symbol * 2 * percent).ljust(256, OPEN)
    unfair = bytes(range(200, 256))

    def make(rows: int, columns: int) -> Grid:
        source = random.Random(SEED)
        grid = [bytearray() for _ in range(rows)]
        for row in grid:
            while len(row) < columns:
                row += source.randbytes(columns - len(row)).translate(table, unfair)
        return grid

    return make


def winding(rows: int, columns: int) -> Grid:
    """Open rows, and between them walls with one gap, at the right and the left in turn."""
    wall = WALL * (columns - 1)
    period = [OPEN * columns, wall + OPEN, OPEN * columns, OPEN + wall]
    return [bytearray(period[row % 4]) for row in range(rows)]


def winding_upright(rows: int, columns: int) -> Grid:
    return [bytearray(column) for column in zip(*winding(columns, rows))]


def spiral(rows: int, columns: int) -> Grid:
    """One corridor, clockwise from the top left to the centre."""
    grid = filled(WALL)(rows, columns)
    for ring in range(0, min(rows, columns) // 2, 2):
        bottom, right = rows - 1 - ring, columns - 1 - ring
        for column in range(ring, right + 1):
            grid[ring][column] = grid[bottom][column] = OPEN[0]
        for row in range(ring, bottom + 1):
            grid[row][ring] = grid[row][right] = OPEN[0]
        grid[ring + 1][ring] = WALL[0]
        grid[ring + 2][ring + 1] = OPEN[0]
    return grid


def checkerboard(rows: int, columns: int) -> Grid:
    pattern = (OPEN + WALL) * columns
    return [bytearray(pattern[row % 2 : row % 2 + columns]) for row in range(rows)]


def floored(terrain: Terrain, thickness: int) -> Terrain:
    """The terrain, with solid rows under it."""
    return lambda rows, columns: terrain(rows - thickness, columns) + filled(WALL)(
        thickness, columns
    )
