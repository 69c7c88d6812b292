"""The section that judges and hunts every program of the gallery with two builds of puri."""

import json
import os
import resource
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from contestants import Contestants
from table import Table, times
from timing import Failure

GALLERY = Path(__file__).resolve().parents[1] / "tests" / "gallery"


@dataclass(frozen=True)
class Outcome:
    finding: str  # the verdict, and any named mistakes
    input_bytes: int
    seconds: float  # of processor time, the compiler's and the program's included


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def examine(puri: Path, command: str, program: Path) -> Outcome:
    """With an empty cache, so that each build of puri compiles the program itself."""
    flags = ["--sanitize"] if program.name.startswith("SANITIZE_") else []
    # An older build has no search for a fix, and no flag to skip it.
    if "--fix-seconds" in subprocess.getoutput(shlex.join([str(puri), command, "--help"])):
        flags += ["--fix-seconds=0"] if command == "hunt" else []
    before = processor_seconds()
    with tempfile.TemporaryDirectory() as cache:
        result = subprocess.run(
            [puri, command, program.parent.name, "--json", *flags, program],
            capture_output=True,
            text=True,
            env={**os.environ, "XDG_CACHE_HOME": cache},
        )
    if not result.stdout:
        raise Failure(f"{puri} failed on {program}: {result.stderr}")
    report = json.loads(result.stdout)
    names = sorted(report[key]["id"] for key in ("mistake", "second_mistake") if report.get(key))
    finding = " ".join([report["verdict"] or "nothing", *names])
    return Outcome(finding, len(report.get("input") or ""), processor_seconds() - before)


def compare(programs: list[Path], command: str, ours: Path, other: Path) -> list[str]:
    """Prints a table, and returns what has become worse."""
    table = Table(
        f"`{command}` beside {other}",
        ["Finding", "Other's", "Bytes", "Other's", "Seconds", "Other's", "puri / other"],
    )
    losses, sizes, ratios = [], [], []
    for program in programs:
        new, old = (examine(puri, command, program) for puri in (ours, other))
        if new.finding != old.finding:
            losses.append(f"{command} {program}: {new.finding}, where it was {old.finding}")
        if new.input_bytes and old.input_bytes:
            sizes.append((new.input_bytes, old.input_bytes))
        ratios.append(new.seconds / old.seconds)
        figures: list[float | str] = [new.finding, old.finding]
        figures += [f"{new.input_bytes:,}", f"{old.input_bytes:,}", new.seconds, old.seconds]
        table.add(program.parent.name, program.name, *figures, times(ratios[-1]))
    print(f"\nThe same finding: {len(programs) - len(losses)} of {len(programs)} programs.")
    print(f"Geometric mean of puri / other: {times(geometric_mean(ratios))}.")
    if sizes:
        new_bytes, old_bytes = (median(column) for column in zip(*sizes))
        print(f"Median failing input: {new_bytes:g} bytes, and the other's {old_bytes:g}.")
        if new_bytes > old_bytes:
            losses.append(f"{command}: the median failing input has grown")
    return losses


def gallery(field: Contestants, other: Path, pattern: str) -> None:
    """A hunt of a right program only spends its budget, so those are judged alone."""
    programs = [
        path for each in field.problems for path in sorted((GALLERY / each.slug).glob(pattern))
    ]
    wrong = [path for path in programs if not path.name.startswith("AC_")]
    losses = []
    for command, chosen in ("hunt", wrong), ("judge", programs):
        losses += compare(chosen, command, field.program, other) if chosen else []
    if losses:
        raise Failure("\n".join(losses))
