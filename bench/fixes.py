#!/usr/bin/env python3
"""Measures the search for a fix on real wrong programs, each with its author's own fix.

FOLDER is a checkout of Codeflaws or of ConDefects. The author's program is the reference, of which
puri uses only the answers. A fix that is shown is then held to what the search never saw: the tests
of Codeflaws or, as ConDefects has none, a hunt with another seed. The halves are by submission.

The seconds are those that the search adds: from when the counterexample is saved to the end.
"""

import argparse
import difflib
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TEST_INPUTS = "input-*", "heldout-input-*"


@dataclass
class Pair:
    task: str
    submission: str
    wrong: Path
    right: Path


def descriptions() -> dict[str, str]:
    parts = re.split(r"\n== (.*)\n", (Path(__file__).parent / "fix_tasks.txt").read_text())
    return {task: f"format 1\n{text}" for task, text in zip(parts[1::2], parts[2::2])}


def pairs_in(folder: Path, task: str) -> Iterator[Pair]:
    for each in sorted(folder.glob(f"benchmark/{task}-bug-*")):
        wrong, right = each.name.split("-")[-2:]
        yield Pair(task, wrong, each / f"{task}-{wrong}.c", each / f"{task}-{right}.c")
    for each in sorted(folder.glob(f"Code/{task}/*/*/faultyVersion.*")):
        yield Pair(task, each.parent.name, each, each.with_stem("correctVersion"))


def hunt(puri: Path, scratch: Path, pair: Pair, program: Path, *flags: str) -> dict[str, Any]:
    problem = [f"--format={scratch / 'input.format'}", f"--reference={pair.right}"]
    words = [str(puri), "hunt", "--json", *problem, *flags, str(program)]
    return dict(json.loads(subprocess.run(words, capture_output=True, text=True).stdout or "{}"))


def outputs(source: Path, inputs: list[Path], scratch: Path) -> list[list[bytes]]:
    program = scratch / "program"
    subprocess.run(["gcc", "-w", "-O2", "-fpermissive", source, "-o", program, "-lm"], check=True)
    return [
        subprocess.run(
            ["timeout", "20", program], input=each.read_bytes(), capture_output=True, cwd=scratch
        ).stdout.split()
        for each in inputs
    ]


def holds(puri: Path, scratch: Path, pair: Pair, fixed: Path) -> bool:
    """A test counts if the author's program passes it here, as some are cut short."""
    if fixed.read_text().split() == pair.right.read_text(errors="replace").split():
        return True
    inputs = sorted(each for name in TEST_INPUTS for each in pair.wrong.parent.glob(name))
    if not inputs:
        flags = "--seed=77", "--seconds=2", "--fix-seconds=0"
        return hunt(puri, scratch, pair, fixed, *flags).get("verdict", "") is None
    answers = [Path(str(each).replace("input-", "output-")).read_bytes().split() for each in inputs]
    rows = zip(answers, outputs(pair.right, inputs, scratch), outputs(fixed, inputs, scratch))
    return all(ours == answer for answer, theirs, ours in rows if theirs == answer)


def changed_lines(old: str, new: str) -> set[int]:
    one, other = (["".join(line.split()) for line in text.splitlines()] for text in (old, new))
    changes = difflib.SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
    return {
        line
        for kind, first, end, _, _ in changes
        if kind != "equal"
        for line in range(first, max(end, first + 1))
    }


def measure(puri: Path, pair: Pair, description: str, scratch: Path) -> dict[str, Any]:
    (scratch / "input.format").write_text(description)
    saved = scratch / "failing.in"
    report = hunt(puri, scratch, pair, pair.wrong, "--seconds=1", f"--out={saved}")
    row = {"program": str(pair.wrong), "verdict": report.get("verdict")}
    row["seconds"] = time.time() - saved.stat().st_mtime if saved.exists() else 0
    if fix := report.get("fix"):
        fixed = scratch / f"fixed{pair.wrong.suffix}"
        fixed.write_text(fix["source"])
        wrong, right = (each.read_text(errors="replace") for each in (pair.wrong, pair.right))
        row["holds"] = holds(puri, scratch, pair, fixed)
        row["on_line"] = bool(changed_lines(wrong, fix["source"]) & changed_lines(wrong, right))
        row |= {key: fix[key] for key in ("before", "after", "cases")}
    return row


def summary(rows: list[dict[str, Any]]) -> str:
    failed = [row for row in rows if row["verdict"] in ("WA", "PE", "RE")]
    shown = [row for row in failed if "holds" in row]
    seconds = [row["seconds"] for row in failed] or [0]
    return (
        f"{len(rows)} programs; {len(failed)} with a counterexample; "
        f"{len(shown)} fixes shown, {sum(row['holds'] for row in shown)} that hold, "
        f"{sum(row['on_line'] for row in shown)} on a line that the author changed; the search "
        f"adds a median {statistics.median(seconds):.1f} s, and at most {max(seconds):.1f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--puri", type=Path, default=Path("build/puri"))
    parser.add_argument("--half", choices=["development", "report"], default="report")
    parser.add_argument("--suffix", default="", help="only such sources, as .py")
    parser.add_argument("--count", type=int, help="of a random sample")
    parser.add_argument("--log", type=Path, help="a line to a program; a later run goes on from it")
    options = parser.parse_args()
    tasks = descriptions()
    pairs = [
        pair
        for task in tasks
        for pair in pairs_in(options.folder, task)
        if zlib.crc32(pair.submission.encode()) % 2 == (options.half == "report")
        and pair.wrong.name.endswith(options.suffix)
        and pair.wrong.exists()
        and pair.right.exists()
    ]
    random.Random(1).shuffle(pairs)
    with options.log.open("a+") if options.log else tempfile.TemporaryFile("a+") as log:
        log.seek(0)
        rows = {row["program"]: row for row in map(json.loads, log)}
        for pair in pairs[: options.count]:
            if str(pair.wrong) not in rows:
                with tempfile.TemporaryDirectory() as scratch:
                    row = measure(options.puri.resolve(), pair, tasks[pair.task], Path(scratch))
                rows[row["program"]] = row
                for out in (log, sys.stdout):
                    print(json.dumps(row), file=out, flush=True)
    print(summary([rows[str(pair.wrong)] for pair in pairs[: options.count]]))


if __name__ == "__main__":
    main()
