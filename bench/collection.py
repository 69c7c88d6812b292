"""How puri fares on problems taken at random from a checkout of testcase-ac/testcase-ac.

Each reference is hunted on its own problem. Each of its mutants is hunted there too, and then with
the problem's generators alone. It fails unless 97% of the problems run, every reference passes,
every counterexample is legal, and nothing is missed that the generators alone catch.
"""

import argparse
import json
import random
import re
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
mutants = runpy.run_path(str(ROOT / "tests/cli/mutants.py"))["mutants"]
FAILURES = {"WA", "PE", "RE", "TLE", "MLE", "OLE"}
CATCHERS = ["neither", "the generators only", "puri only", "both"]
Finding = dict[str, Any]


class Survey:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.saved = scratch / "failing.in"

    def puri(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        command = [self.options.build / "puri", *words]
        return subprocess.run(command, capture_output=True, text=True, errors="replace")

    def hunt(self, *words: str | Path) -> Finding:
        """The report, with the size of its counterexample if it has one."""
        flags = ["--json", "--seconds", self.options.seconds, "--fix-seconds", "0"]
        result = self.puri("hunt", *flags, "--out", self.saved, *words)
        report = json.loads(result.stdout) if result.stdout else {"reason": result.stderr[:300]}
        size = self.saved.stat().st_size if report.get("verdict") in FAILURES else None
        return {**report, "status": result.returncode, "size": size}

    def try_mutant(self, folder: Path, reference: Path, source: str) -> Finding | None:
        mutant = self.scratch / f"mutant{reference.suffix}"
        mutant.write_text(source)
        ours = self.hunt(folder, mutant)
        if ours.get("verdict") == "CE":
            return None
        is_legal = not ours["size"] or self.puri("validate", folder, self.saved).returncode == 0
        library = self.options.checkout / "third_party" / "testlib"
        helpers: list[str | Path] = ["--reference", reference, "--include", library]
        for checker in folder.glob("checker.*"):
            helpers += ["--testlib-checker", checker]
        alone = [
            self.hunt("--generator", each, *helpers, mutant) for each in folder.glob("generator*")
        ]
        theirs = min((report["size"] for report in alone if report["size"]), default=None)
        return {"ours": ours["size"], "theirs": theirs, "is_legal": is_legal}

    def try_mutants(self, folder: Path, reference: Path) -> list[Finding]:
        # Most references open with a template, of which little is used.
        source = reference.read_text(errors="replace")
        body = re.search(r"(?m)^(void solve|int main)", source)
        start = body.start() if body else 0
        changes = list(mutants(source[start:]))
        random.Random(folder.name).shuffle(changes)
        return [
            {"change": change, **found}
            for change, mutant in changes[: self.options.mutants]
            if (found := self.try_mutant(folder, reference, source[:start] + mutant))
        ]

    def try_problem(self, folder: Path) -> Finding:
        references = sorted(folder.glob("correct*"))
        inputs = [each for each in folder.iterdir() if re.search(r"gen|^testcase|\.in", each.name)]
        if not references or not inputs:
            return {"outcome": "passed over"}
        for reference in references:
            report = self.hunt(folder, reference)
            if report["status"] != 0:
                outcome = "reference fails" if report["status"] == 1 else "does not run"
                why = report.get("reason") or report.get("verdict")
                return {"outcome": outcome, "reference": reference.name, "why": why}
        facts = {key: report[key] for key in ("cases", "dropped", "shapes")}
        tried = self.try_mutants(folder, references[0])
        return {"outcome": "passes", "references": len(references), **facts, "mutants": tried}


def summarise(findings: list[Finding]) -> bool:
    """Whether the targets are met."""
    counts = Counter(finding["outcome"] for finding in findings)
    tried = [mutant for finding in findings for mutant in finding.get("mutants", [])]
    for mutant in tried:
        catcher = CATCHERS[2 * bool(mutant["ours"]) + bool(mutant["theirs"])]
        counts[f"mutants caught by {catcher}"] += 1
        counts["illegal counterexamples"] += not mutant["is_legal"]
    for event, count in sorted(counts.items()):
        print(f"{count:6} {event}")
    sizes = [(each["ours"], each["theirs"]) for each in tried if each["ours"] and each["theirs"]]
    if sizes:
        ours, theirs = map(statistics.median, zip(*sizes, strict=True))
        print(f"Median bytes where both catch it: {ours}, and {theirs} by the generators alone")
    faults = ("reference fails", "illegal counterexamples", f"mutants caught by {CATCHERS[1]}")
    runs_enough = counts["does not run"] <= 0.03 * (len(findings) - counts["passed over"])
    return runs_enough and not any(map(counts.get, faults))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--problems", type=int, default=300, help="that have a reference and input")
    parser.add_argument("--mutants", type=int, default=3, help="to a problem")
    parser.add_argument("--seconds", default="10", help="of each hunt")
    parser.add_argument("--budget", type=float, default=1e9, help="seconds, after which it stops")
    parser.add_argument("--log", type=Path, help="a line to a problem; a later run goes on from it")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folders = sorted((options.checkout / "testcase" / "boj").glob("*/"))
    random.Random(options.seed).shuffle(folders)
    deadline = time.monotonic() + options.budget
    findings: list[Finding] = []
    with tempfile.TemporaryDirectory() as scratch:
        survey = Survey(options, Path(scratch))
        with (options.log or survey.scratch / "log").open("a+") as log:
            log.seek(0)
            known = {finding["problem"]: finding for finding in map(json.loads, log)}
            for folder in folders:
                tried = sum(finding["outcome"] != "passed over" for finding in findings)
                if tried == options.problems or time.monotonic() > deadline:
                    break
                if folder.name not in known:
                    known[folder.name] = {"problem": folder.name, **survey.try_problem(folder)}
                    for out in (log, sys.stdout):
                        print(json.dumps(known[folder.name]), file=out, flush=True)
                findings.append(known[folder.name])
    return not summarise(findings)


if __name__ == "__main__":
    sys.exit(main())
