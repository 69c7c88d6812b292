#!/usr/bin/env python3
"""Fails on an include that points up the layers, into another problem, or round in a circle, and
on files of format/ that call each other in a circle."""

import graphlib
import re
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
# From the bottom up. A file may include its own layer and those before it.
LAYERS = "puri base grid solvers library memory text gen scene language judge format".split()
LAYERS += "statement tooling assembly problems os view report web host problem export cli".split()
# The same for the folders of format/, all of which lie below its own files.
ROOMS_OF_FORMAT = "parse check write generate shrink draft".split()
SHARED_BY_PROBLEMS = {"evacuation"}
# The judging core has no process, thread, signal, clock or stream.
HEADERS_OF_THE_CORE = set("float.h math.h stdbool.h stddef.h stdint.h stdlib.h string.h".split())


def problem_of(path: Path) -> str | None:
    return path.parts[1] if path.parts[0] == "problems" and len(path.parts) > 2 else None


def layer_of(path: Path) -> tuple[int, int]:
    is_solver = problem_of(path) and "tooling" not in path.parts or path.name == "registry.def"
    folder = "assembly" if "assembly" in path.parts else path.parts[0]
    is_in_room = path.parts[0] == "format" and len(path.parts) > 2
    room = ROOMS_OF_FORMAT.index(path.parts[1]) if is_in_room else len(ROOMS_OF_FORMAT)
    return LAYERS.index("solvers" if is_solver else folder), room


def includes() -> list[tuple[Path, Path]]:
    return [
        (source.relative_to(SOURCES), Path(header))
        for source in sorted(SOURCES.rglob("*.[ch]"))
        for header in re.findall(r'^#include "(.*/.*)"', source.read_text(), re.MULTILINE)
    ]


def calls(folder: str) -> list[tuple[Path, Path]]:
    """Each source with those whose functions it names. Files may share a header, and so call each
    other with no include to show it."""
    code = {
        source.relative_to(SOURCES): re.sub(r"/\*.*?\*/", "", source.read_text(), flags=re.DOTALL)
        for source in sorted((SOURCES / folder).rglob("*.c"))
    }
    return [
        (caller, callee)
        for callee in code
        for name in re.findall(r"^(?!static)\w[\w *]*?(\w+)\([^;{]*{", code[callee], re.MULTILINE)
        for caller in code
        if caller != callee and re.search(rf"\b{name}\(", code[caller])
    ]


def circle(edges: list[tuple[Path, Path]], verb: str) -> list[str]:
    """A header and the .c file of its name are one module."""
    modules: graphlib.TopologicalSorter[Path] = graphlib.TopologicalSorter()
    for user, used in edges:
        if user.with_suffix("") != used.with_suffix("") and used.suffix != ".def":
            modules.add(user.with_suffix(""), used.with_suffix(""))
    try:
        modules.prepare()
    except graphlib.CycleError as error:
        return [f"these {verb} each other: {', '.join(map(str, error.args[1]))}"]
    return []


def main() -> int:
    faults = [
        f"judge/{source.name} includes {header}, which the core must do without"
        for source in sorted(SOURCES.glob("judge/**/*.[ch]"))
        for header in re.findall(r"^#include <(.*)>", source.read_text(), re.MULTILINE)
        if header not in HEADERS_OF_THE_CORE
    ]
    for source, header in includes():
        if layer_of(header) > layer_of(source):
            faults.append(f"{source} includes {header}, which is above it")
        if problem_of(header) not in (None, problem_of(source), *SHARED_BY_PROBLEMS):
            faults.append(f"{source} includes {header}, which is another problem's")
    faults += circle(includes(), "include") + circle(calls("format"), "call")
    print(*faults, sep="\n", end="\n" if faults else "")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
