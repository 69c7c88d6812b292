"""The section on input descriptions: `gen` and `validate` beside plain Python scripts."""

import sys
from pathlib import Path

from contestants import Contestants
from table import Table, times
from timing import Job

NUMBERS = "N:{0}..{0}\nA[N]:1..10^9\n"
MAKE_NUMBERS = """import random
print({0})
print(*(random.randint(1, 10**9) for _ in range({0})))"""
CHECK_NUMBERS = """import sys
count, line, rest = sys.stdin.read().split("\\n")
words = line.split(" ")
assert count == "{0}" and len(words) == {0} and rest == ""
assert all(word.isdigit() and word[0] != "0" and int(word) <= 10**9 for word in words)"""

GRID = 'R:{0}..{0} C:1000..1000\ngrid R C ".#"\n'
MAKE_GRID = """import random
print({0}, 1000)
for _ in range({0}):
    print("".join(random.choices(".#", k=1000)))"""
CHECK_GRID = """import sys
sides, *rows, rest = sys.stdin.read().split("\\n")
assert sides == "{0} 1000" and len(rows) == {0} and rest == ""
assert all(len(row) == 1000 and set(row) <= set(".#") for row in rows)"""

KINDS = [
    ("a million numbers", 10**6, NUMBERS, MAKE_NUMBERS, CHECK_NUMBERS),
    ("a 1000×1000 grid", 1000, GRID, MAKE_GRID, CHECK_GRID),
]


def puri_jobs(field: Contestants, description: str, count: int) -> tuple[Job, Job]:
    """To make an input, and to validate the one that was made."""
    path = field.place("inputs", f"{count}.format")
    path.write_text(description.format(count))
    make = Job((field.program, "gen", "--format", path), Path("/dev/null"))
    field.timer.run(make)
    made = field.timer.output.replace(path.with_suffix(".in"))
    return make, Job((field.program, "validate", "--format", path), made)


def descriptions(field: Contestants, rounds: int) -> None:
    """Ten million numbers would pass the limit of 64 MB, so growth is measured from a tenth."""
    table = Table("Descriptions", ["puri", "Python", "Python / puri", "A tenth", "Growth"])
    for name, count, description, *scripts in KINDS:
        whole, tenth = (puri_jobs(field, description, size) for size in (count, count // 10))
        for command, job, small, script in zip(("gen", "validate"), whole, tenth, scripts):
            python = Job((sys.executable, "-c", script.format(count)), job.input)
            costs = field.timer.race([job, python, small], rounds)
            ours, theirs, less = (cost.milliseconds for cost in costs)
            table.add(command, name, ours, theirs, times(theirs / ours), less, times(ours / less))
