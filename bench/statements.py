"""How far unedited drafts get, judged by the true validators in a checkout of
testcase-ac/testcase-ac. Those are built and run outside the sandbox.

A folder of PAGES is named by its problem's number, and holds page.txt. For a hunt it also holds
right.py and wrong.py, or the same in another language. The wrong program passes the examples.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# Seeds from 13 on do not keep to the examples' patterns.
FIRST_TRIES = [
    (shape, size, seed)
    for shape in ("random", "mixed", "ties", "extremes")
    for seed, size in enumerate((2, 3, 5, 8, 30), 1)
] + [("minimum", 1, 1)]
WIDENED = [(shape, size, seed + 12) for shape, size, seed in FIRST_TRIES]
FULL_SIZE = [("maximum", 0, 13), ("many-cases", 0, 13), ("extremes", 0, 13), ("extremes", 0, 14)]


@dataclass
class Draft:
    puri: Path
    validator: Path
    scratch: Path

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([self.puri, *words], capture_output=True, cwd=self.scratch)

    def overview(self, text: bytes) -> str | None:
        """What testlib says of a legal input, which includes the bounds that it meets."""
        log = self.scratch / "overview"
        log.write_text("")
        command: list[str | Path] = [self.validator, "--testOverviewLogFileName", log]
        result = subprocess.run(command, input=text, capture_output=True)
        return log.read_text() if result.returncode == 0 else None

    def overviews(self, origins: list[tuple[str, int, int]]) -> Iterator[str | None]:
        for shape, size, seed in origins:
            flags = [f"--shape={shape}", f"--seed={seed}"] + [f"--size={size}"] * (size != 0)
            made = self.run("gen", "draft", *flags)
            if made.returncode == 0:
                yield self.overview(made.stdout)

    def inputs(self) -> str:
        if None in self.overviews(FIRST_TRIES):
            return "some of its first inputs are illegal"
        logs = list(self.overviews(WIDENED + FULL_SIZE))
        if None in logs:
            return "its first inputs are legal, and some later ones are not"
        log = "".join(filter(None, logs))
        bounded = set(re.findall(r'constant-bounds (".*"): \S+ -?\d', log))
        reached = set(re.findall(r'(".*"):.*max-value-hit', log))
        return (
            f"all its inputs are legal, and {'reach' if bounded <= reached else 'miss'} the bounds"
        )

    def hunt(self, right: Path, wrong: Path) -> str:
        flags = "--json", "--fix-seconds=0", "--out=failing.in"
        hunt = self.run("hunt", *flags, "--reference", right, "draft", wrong)
        if hunt.returncode != 1:
            return "undecided" if hunt.returncode else "no counterexample"
        is_legal = self.overview((self.scratch / "failing.in").read_bytes()) is not None
        warned = "with" if json.loads(hunt.stdout).get("guesses") else "without"
        return f"{'a legal' if is_legal else 'an illegal'} counterexample, {warned} a warning"


def validator_of(number: str, options: argparse.Namespace) -> Path:
    built: Path = options.validators.resolve() / number
    if not built.exists():
        built.parent.mkdir(parents=True, exist_ok=True)
        source = options.checkout / "testcase" / "boj" / number / "validator.cpp"
        testlib = options.checkout / "third_party" / "testlib"
        subprocess.run(["g++", "-std=c++17", "-w", "-I", testlib, source, "-o", built], check=True)
    return built


def outcomes(folder: Path, options: argparse.Namespace, scratch: Path) -> Iterator[str]:
    draft = Draft(options.build.resolve() / "puri", validator_of(folder.name, options), scratch)
    is_drafted = draft.run("new", "draft", "--statement", folder / "page.txt").returncode == 0
    yield f"draft: {draft.inputs() if is_drafted else 'none'}"
    for wrong in folder.glob("wrong.*"):
        right = next(folder.glob("right.*"))
        yield f"hunt: {draft.hunt(right, wrong) if is_drafted else 'no draft'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--validators", type=Path, default=ROOT / "build" / "validators")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    for folder in sorted(options.pages.resolve().glob("*/")):
        with tempfile.TemporaryDirectory() as scratch:
            for result in outcomes(folder, options, Path(scratch)):
                counts[result] += 1
                print(folder.name, result, flush=True)
    for result, count in sorted(counts.items()):
        print(f"{count:6} {result}")


if __name__ == "__main__":
    main()
