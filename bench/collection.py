"""How puri fares on problems taken at random from a checkout of testcase-ac/testcase-ac.

Each reference is hunted on its own problem. Each of its mutants is hunted there too, and then with
the problem's generators alone. It fails unless 97% of the problems run, every reference passes,
every counterexample is legal, and nothing is missed that the generators alone catch.
"""

import argparse
import json
import random
import re
import resource
import runpy
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
mutants = runpy.run_path(str(ROOT / "tests/cli/mutants.py"))["mutants"]
FAILURES = {"WA", "PE", "RE", "TLE", "MLE", "OLE"}


def processor_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


class Survey:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.saved = scratch / "failing.in"
        self.counts: Counter[str] = Counter()
        self.sizes: list[tuple[int, int]] = []

    def note(self, event: str, folder: Path, detail: object = "") -> None:
        self.counts[event] += 1
        print(f"{folder.name}: {event} {detail}", flush=True)

    def puri(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        command = [self.options.build / "puri", *words]
        return subprocess.run(command, capture_output=True, text=True, errors="replace")

    def hunt(self, *words: str | Path) -> dict[str, Any]:
        """The report, with the size of its counterexample if it has one."""
        library = self.options.checkout / "third_party" / "testlib"
        flags = ["--json", "--seconds", self.options.seconds, "--include", library]
        result = self.puri("hunt", *flags, "--out", self.saved, *words)
        report: dict[str, Any] = (
            json.loads(result.stdout) if result.stdout else {"reason": result.stderr[:300]}
        )
        is_caught = report.get("verdict") in FAILURES
        return report | {
            "status": result.returncode,
            "size": is_caught and self.saved.stat().st_size,
        }

    def try_mutant(self, folder: Path, reference: Path, change: str, source: str) -> None:
        mutant = self.scratch / f"mutant{reference.suffix}"
        mutant.write_text(source)
        ours = self.hunt(folder, mutant)
        if ours.get("verdict") == "CE":
            return
        if ours["size"] and self.puri("validate", folder, self.saved).returncode != 0:
            self.note("illegal counterexample", folder, change)
        helpers: list[str | Path] = ["--reference", reference]
        for checker in folder.glob("checker.*"):
            helpers += ["--testlib-checker", checker]
        alone = [
            self.hunt("--generator", each, *helpers, mutant) for each in folder.glob("generator*")
        ]
        theirs = min((report["size"] for report in alone if report["size"]), default=0)
        if ours["size"] and theirs:
            self.sizes.append((ours["size"], theirs))
        catchers = ["neither", "generators only", "puri only", "both"]
        catcher = catchers[2 * bool(ours["size"]) + bool(theirs)]
        self.note(f"mutant caught by {catcher}", folder, (change, ours["size"], theirs))

    def try_problem(self, folder: Path, reference: Path) -> None:
        self.counts["problems"] += 1
        report = self.hunt(folder, reference)
        if report["status"] != 0:
            event = "reference fails" if report["status"] == 1 else "does not run"
            self.note(event, folder, report.get("reason") or report.get("verdict"))
            return
        self.note(
            "reference passes", folder, (report["cases"], report["dropped"], report["shapes"])
        )
        # Most references open with a template, of which little is used.
        source = reference.read_text(errors="replace")
        body = re.search(r"(?m)^(void solve|int main)", source)
        start = body.start() if body else 0
        changes = list(mutants(source[start:]))
        for change, mutant in random.sample(changes, min(self.options.mutants, len(changes))):
            self.try_mutant(folder, reference, change, source[:start] + mutant)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--problems", type=int, default=300)
    parser.add_argument("--mutants", type=int, default=3, help="to a problem")
    parser.add_argument("--seconds", default="10", help="of each hunt")
    parser.add_argument("--budget", type=float, default=1e9, help="of processor time, in seconds")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random.seed(options.seed)
    folders = sorted((options.checkout / "testcase" / "boj").glob("*/"))
    with tempfile.TemporaryDirectory() as scratch:
        survey = Survey(options, Path(scratch))
        counts = survey.counts
        for folder in random.sample(folders, len(folders)):
            if counts["problems"] == options.problems or processor_seconds() > options.budget:
                break
            reference = min(folder.glob("correct*"), default=None)
            has_inputs = any(
                re.search(r"gen|^testcase|\.in", each.name) for each in folder.iterdir()
            )
            if reference and has_inputs:
                survey.try_problem(folder, reference)
            else:
                survey.note("passed over, with no reference or no input", folder)
    print(f"\nIn {processor_seconds():.0f} s of processor time:")
    for event, count in sorted(counts.items()):
        print(f"{count:6} {event}")
    if survey.sizes:
        ours, theirs = map(statistics.median, zip(*survey.sizes, strict=True))
        print(f"Median bytes where both catch it: {ours}, and {theirs} by the generators alone")
    faults = ("reference fails", "illegal counterexample", "mutant caught by generators only")
    return counts["does not run"] > 0.03 * counts["problems"] or any(map(counts.get, faults))


if __name__ == "__main__":
    sys.exit(main())
