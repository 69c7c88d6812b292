#!/usr/bin/env python3
"""Fails on an include that points up the layers, into another problem, or round in a circle."""

import graphlib
import re
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
# From the bottom up. A file may include its own layer and those before it.
LAYERS = "puri base grid solvers library memory text gen scene judge language format tooling".split()
LAYERS += "problems os view report web host problem export cli".split()
SHARED_BY_PROBLEMS = {"evacuation"}
# The judging core has no process, thread, signal, clock or stream.
HEADERS_OF_THE_CORE = set("float.h math.h stdbool.h stddef.h stdint.h stdlib.h string.h".split())


def problem_of(path: Path) -> str | None:
    return path.parts[1] if path.parts[0] == "problems" and len(path.parts) > 2 else None


def layer_of(path: Path) -> int:
    is_solver = problem_of(path) and "tooling" not in path.parts or path.name == "registry.def"
    return LAYERS.index("solvers" if is_solver else path.parts[0])


def includes() -> list[tuple[Path, Path]]:
    return [
        (source.relative_to(SOURCES), Path(header))
        for source in sorted(SOURCES.rglob("*.[ch]"))
        for header in re.findall(r'^#include "(.*/.*)"', source.read_text(), re.MULTILINE)
    ]


def main() -> int:
    faults = [
        f"judge/{source.name} includes {header}, which the core must do without"
        for source in sorted(SOURCES.glob("judge/*.[ch]"))
        for header in re.findall(r"^#include <(.*)>", source.read_text(), re.MULTILINE)
        if header not in HEADERS_OF_THE_CORE
    ]
    # A header and the .c file of its name are one module.
    modules: graphlib.TopologicalSorter[Path] = graphlib.TopologicalSorter()
    for source, header in includes():
        if layer_of(header) > layer_of(source):
            faults.append(f"{source} includes {header}, which is above it")
        if problem_of(header) not in (None, problem_of(source), *SHARED_BY_PROBLEMS):
            faults.append(f"{source} includes {header}, which is another problem's")
        if source.with_suffix("") != header.with_suffix(""):
            modules.add(source.with_suffix(""), header.with_suffix(""))
    try:
        modules.prepare()
    except graphlib.CycleError as error:
        faults.append(f"these include each other: {', '.join(map(str, error.args[1]))}")
    print(*faults, sep="\n", end="\n" if faults else "")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
