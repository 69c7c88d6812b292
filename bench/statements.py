"""How far unedited drafts get, judged by the true validators in a checkout of
testcase-ac/testcase-ac.

A folder of PAGES is named by its problem's number, and holds page.txt, right.py and wrong.py, or
the same in another language. The wrong program passes the examples.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def outcome(folder: Path, options: argparse.Namespace, scratch: Path) -> str:
    def puri(*words: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([options.build / "puri", *words], capture_output=True)

    draft, saved = scratch / "draft", scratch / "failing.in"
    if puri("new", draft, "--statement", folder / "page.txt").returncode != 0:
        return "no draft"
    right, wrong = (next(folder.glob(f"{name}.*")) for name in ("right", "wrong"))
    flags = ["--json", "--fix-seconds=0"]
    hunt = puri("hunt", *flags, "--out", saved, "--reference", right, draft, wrong)
    if hunt.returncode != 1:
        return "undecided" if hunt.returncode else "no counterexample"
    problem = options.checkout / "testcase" / "boj" / folder.name
    is_legal = puri("validate", problem, saved).returncode == 0
    warned = "with" if json.loads(hunt.stdout).get("guesses") else "without"
    return f"{'a legal' if is_legal else 'an illegal'} counterexample, {warned} a warning"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    for folder in sorted(options.pages.glob("*/")):
        with tempfile.TemporaryDirectory() as scratch:
            result = outcome(folder, options, Path(scratch))
        counts[result] += 1
        print(folder.name, result, flush=True)
    for result, count in counts.most_common():
        print(f"{count:6} {result}")


if __name__ == "__main__":
    main()
