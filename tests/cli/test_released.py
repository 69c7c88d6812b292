"""What a release promised still holds: flags, statuses, JSON keys, declarations and named shapes.

released.txt has one promise to a line. --write adds those of this build, for the next release.
"""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

from support import EXAMPLES, ROOT, Case, puri, slugs

RECORD = Path(__file__).with_name("released.txt")
COMMANDS = "list show solve validate check gen judge hunt explain export new".split()
TOOLCHAINS = "c c11 gcc c++ c++17 cpp cpp17 g++ c++20 cpp20 java python python3 py pypy pypy3"
TOOLCHAINS += " node nodejs node.js javascript js rust rustc rs"
COMMON_SHAPES = "minimum maximum random example enumerated".split()
MAZE = EXAMPLES / "maze.in"
SOURCES = {
    "broken.c": "oops",
    "overrun.c": "int main(int n) { volatile char a[1]; return a[n]; }",
    "digit.format": "N:1..9\n",
    "echo.py": "print(input())",
    "2665.py": "print(2)",
    "packaged.java": "package a; class Main { public static void main(String[] a) {} }",
}
CALLS = {
    "list": ["list", "--json"],
    "solve": ["solve", "2665", MAZE],
    "solve-unreadable": ["solve", "maze", "missing"],
    "solve-unknown": ["solve", "1", MAZE],
    "validate": ["validate", "maze", MAZE],
    "validate-invalid": ["validate", "maze", "broken.c"],
    "check": ["check", "maze", MAZE, EXAMPLES / "maze.ans"],
    "check-wrong": ["check", "maze", MAZE, "broken.c"],
    "judge-AC": ["judge", "maze", "--json", "--input", MAZE, "--", "echo", "2"],
    "judge-WA": ["judge", "maze", "--json", "--", "echo", "2"],
    "judge-CE": ["judge", "maze", "--json", "broken.c"],
    "judge-RE": ["judge", "maze", "--json", "--sanitize", "overrun.c"],
    "judge-advice": ["judge", "maze", "--json", "--input", MAZE, "packaged.java"],
    "judge-fault": ["judge", "maze", "--", "no-such-command"],
    "hunt-WA": ["hunt", "maze", "--json", "--", "echo", "2"],
    "hunt-CE": ["hunt", "maze", "--json", "broken.c"],
    "hunt-nothing": ["hunt", "maze", "--json", "--seconds=0.1", "right.c"],
    "study-WA": ["judge", "--json", "2665.py"],
    "own-new": ["new", "fresh", "--sample", MAZE],
    "own-invalid": ["validate", "--format", "digit.format", MAZE],
    "own-misdescribed": ["gen", "--format", "broken.c"],
    "own-AC": ["judge", "--json", "--format=digit.format", "--reference=echo.py", "--", "cat"],
    "own-WA": ["hunt", "--json", "--format=digit.format", "--reference=echo.py", "2665.py"],
}


def keys(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")
    else:
        yield f"{path} {type(value).__name__}"


def outcome(name, result):
    yield f"status {name} {result.returncode}"
    if "--json" in result.args and result.stdout:
        yield from (f"json {name} {key}" for key in keys(json.loads(result.stdout)))


def calls(folder):
    for name, source in {**SOURCES, "right.c": puri("show", "maze", "--solution").stdout}.items():
        (folder / name).write_text(source)
    for name, arguments in CALLS.items():
        yield from outcome(name, puri(*arguments, cwd=folder))
    for example in EXAMPLES.glob("*.in"):
        slug = re.sub(r"-\d$", "", example.stem)
        yield from outcome(f"explain-{slug}", puri("explain", slug, example, "--json"))
    replay = ["--json", "--replay", EXAMPLES / "crane.ans"]
    yield from outcome("replay", puri("explain", "crane", EXAMPLES / "crane.in", *replay))
    for name in TOOLCHAINS.split():
        result = puri("judge", "maze", "--json", "--toolchain", name, "--", "false")
        yield f"toolchain {name} {json.loads(result.stdout)['toolchain']}"


def flags():
    for command in COMMANDS:
        for flag, value in re.findall(r"^  (--[a-z-]+)( \S)?", puri(command, "-h").stdout, re.M):
            yield f"flag {command} {flag}{' VALUE' if value else ''}"


def without_parameter_names(declaration):
    is_function = declaration.endswith(");")
    return re.sub(r"(?: |(?<=\*))\w+(?=[,)])", "", declaration) if is_function else declaration


def declarations():
    for header in (ROOT / "include/puri").glob("*.h"):
        code = " ".join(
            re.sub(r"/\*.*?\*/|^#.*?$", "", header.read_text(), flags=re.S | re.M).split()
        )
        for declaration in re.findall(r"(?:[^;{]|\{[^}]*\})+;", code):
            yield f"declared {header.name} {without_parameter_names(declaration.strip())}"


def shapes():
    """Those that the manual names. What they make may change."""
    named = [(slug, shape) for slug in slugs() for shape in COMMON_SHAPES]
    for slug, shape in [*named, ("crane", "mixed-boxes"), ("wall-break", "fences")]:
        yield f"shape {slug} {shape} {puri('gen', slug, '--shape', shape, '--size', 3).returncode}"


def promises():
    with tempfile.TemporaryDirectory() as folder:
        return {*calls(Path(folder)), *flags(), *declarations(), *shapes()}


def recorded():
    return set(RECORD.read_text().splitlines())


class Released(Case):
    def test_no_promise_is_broken(self):
        self.assertEqual(sorted(recorded() - promises()), [])


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | promises())))
    else:
        unittest.main()
