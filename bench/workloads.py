"""The inputs of the five problems whose work outweighs starting a process."""

import random
from dataclasses import dataclass
from functools import partial
from typing import Callable, Iterable

from terrains import OPEN, SEED, WALL, Grid, Terrain
from terrains import checkerboard, filled, floored, scattered, spiral, winding, winding_upright

# A grid's side at 1, 10 and 100 times the contest's cells. Each is a multiple of four, so that the
# winding corridor of a fire map ends at its exit.
SIDES = {1: 1000, 10: 3164, 100: 10_000}
VALUES = 100_000
EXTREME = 10_000
BREAKS = 10
FIRE_MAPS = 6

PERSON = b"J"
FIRE = b"F"

# Takes a side.
GridMaker = Callable[[int], Grid]


@dataclass(frozen=True)
class Workload:
    slug: str
    name: str
    make: Callable[[int], bytes]  # takes one of the scales in SIDES
    is_one_grid: bool = False


def corners_open(terrain: Terrain, side: int, rows: int = 0, columns: int = 0) -> Grid:
    grid = terrain(rows or side, columns or side)
    grid[0][:1] = grid[-1][-1:] = OPEN
    return grid


def building(
    terrain: Terrain, side: int, is_chased: bool = False, has_exit: bool = True, burns: bool = True
) -> Grid:
    """Walled in, with the exit at the bottom right and the fire at the top left. The person is in
    the centre, or just ahead of the fire."""
    inside = corners_open(terrain, side - 2)
    grid = [bytearray(WALL * side), *(bytearray(WALL + row + WALL) for row in inside)]
    grid.append(bytearray(WALL * (side - 2) + (OPEN if has_exit else WALL) + WALL))
    grid[1][1:2] = FIRE if burns else OPEN
    row, column = (1, 2) if is_chased else (side // 2, side // 2)
    grid[row][column] = PERSON[0]
    return grid


def passage(side: int, is_upright: bool) -> Grid:
    cells = FIRE + (PERSON.center(side - 1, OPEN))
    return [bytearray([cell]) for cell in cells] if is_upright else [bytearray(cells)]


TERRAINS: dict[str, Terrain] = {
    "open": filled(OPEN),
    "10% walls": scattered(10),
    "25% walls": scattered(25),
    "40% walls": scattered(40),
    "checkerboard": checkerboard,
}
CORRIDORS: dict[str, Terrain] = {"winding": winding, "upright winding": winding_upright}

WALL_GRIDS: dict[str, GridMaker] = {
    **{name: partial(corners_open, each) for name, each in {**TERRAINS, **CORRIDORS}.items()},
    "spiral": partial(corners_open, spiral),
    "solid": partial(corners_open, filled(WALL)),
    "sealed corner": partial(corners_open, floored(scattered(10), BREAKS + 2)),
    "1xN": partial(corners_open, scattered(1), rows=1),
    "Nx1": partial(corners_open, scattered(1), columns=1),
}

FIRE_GRIDS: dict[str, GridMaker] = {
    **{name: partial(building, each) for name, each in TERRAINS.items()},
    **{name: partial(building, each, is_chased=True) for name, each in CORRIDORS.items()},
    "spiral": partial(building, spiral, is_chased=True, has_exit=False),
    "many fires": partial(building, scattered(1, FIRE)),
    "no exit": partial(building, filled(OPEN), has_exit=False),
    "no exit, no fire": partial(building, scattered(25), has_exit=False, burns=False),
    "1xN": partial(passage, is_upright=False),
    "Nx1": partial(passage, is_upright=True),
}


def random_values(count: int) -> list[int]:
    return random.Random(SEED).choices(range(-EXTREME, EXTREME + 1), k=count)


SEQUENCES: dict[str, Callable[[int], Iterable[int]]] = {
    "random": random_values,
    # High first, so that the median itself leaps across the whole range with every value.
    "alternating": lambda count: [EXTREME, -EXTREME] * (count // 2),
    "rising": lambda count: sorted(random_values(count)),
    "falling": lambda count: sorted(random_values(count), reverse=True),
    "constant": lambda count: [-EXTREME] * count,
}


def lines(header: Iterable[int], grid: Grid) -> bytes:
    return b"\n".join([" ".join(map(str, header)).encode(), *grid, b""])


def spelt(grid: Grid, symbols: bytes) -> Grid:
    table = bytes.maketrans(OPEN + WALL + PERSON + FIRE, symbols)
    return [row.translate(table) for row in grid]


def fire(name: str, maps: list[str], copies: int = 1) -> Workload:
    def make(scale: int) -> bytes:
        grids = (spelt(FIRE_GRIDS[each](SIDES[scale]), b".#@*") for each in maps)
        cases = b"".join(lines([len(grid[0]), len(grid)], grid) for grid in grids)
        return lines([len(maps) * copies], []) + cases * copies

    return Workload("fire", name, make, is_one_grid=len(maps) * copies == 1)


def fire_escape(name: str) -> Workload:
    def make(scale: int) -> bytes:
        grid = spelt(FIRE_GRIDS[name](SIDES[scale]), b".#JF")
        return lines([len(grid), len(grid[0])], grid)

    return Workload("fire-escape", name, make, is_one_grid=True)


def walls(slug: str, name: str, *breaks: int) -> Workload:
    def make(scale: int) -> bytes:
        grid = WALL_GRIDS[name](SIDES[scale])
        return lines([len(grid), len(grid[0]), *breaks], grid)

    return Workload(slug, name, make, is_one_grid=True)


def median(name: str) -> Workload:
    def make(scale: int) -> bytes:
        count = VALUES * scale
        return "\n".join(map(str, [count, *SEQUENCES[name](count), ""])).encode()

    return Workload("median", name, make)


MAIN_FIRES = ["open", "25% walls", "winding"]
MAIN_WALLS = ["10% walls", "40% walls", "winding"]

TWELVE = [
    *map(fire_escape, MAIN_FIRES),
    fire("those three, twice", MAIN_FIRES, FIRE_MAPS // len(MAIN_FIRES)),
    *(walls("wall-break", name, BREAKS) for name in MAIN_WALLS),
    *(walls("wall-regions", name) for name in MAIN_WALLS),
    *map(median, ["random", "alternating"]),
]

SHAPES = [
    *map(fire_escape, FIRE_GRIDS),
    *(fire(f"{name}, {FIRE_MAPS} maps", [name], FIRE_MAPS) for name in FIRE_GRIDS),
    *(walls("wall-break", name, BREAKS) for name in WALL_GRIDS),
    *(walls("wall-regions", name) for name in WALL_GRIDS),
    *map(median, SEQUENCES),
]

LARGE_GRIDS = [
    *(fire(name, [name]) for name in MAIN_FIRES),
    *(workload for workload in TWELVE if workload.is_one_grid),
]

HEAVY_SLUGS = {workload.slug for workload in TWELVE}
