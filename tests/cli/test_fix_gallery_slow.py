"""Hunts on the whole gallery and on mutants of the solutions. Every fix that is shown must pass
`judge`, and a right program must be given none.

Usage: test_fix_gallery_slow.py [EVERY [SECONDS]] takes one program in EVERY, with such a budget.
"""

import collections
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from mutants import mutants
from support import GALLERY, puri, slugs

MUTANT_THINNING = 10


def programs() -> Iterator[tuple[str, str, str]]:
    for slug in slugs():
        for path in sorted((GALLERY / slug).glob("*")):
            is_too_slow = path.name.startswith(("TLE_", "MLE_"))
            if path.suffix in (".c", ".cpp", ".py", ".java", ".js") and not is_too_slow:
                yield slug, path.name, path.read_text()
        solution = puri("show", slug, "--solution").stdout
        for number, (_, source) in enumerate(list(mutants(solution))[::MUTANT_THINNING]):
            yield slug, f"mutant_{number}.c", source


def outcome(slug: str, path: Path, seconds: str) -> str:
    hunt = puri(
        "hunt", slug, "--json", "--seconds=1", f"--fix-seconds={seconds}", path, seeks_fix=True
    )
    report = json.loads(hunt.stdout)
    if not report["fix"]:
        return "no fix" if report["verdict"] in ("WA", "PE", "RE") else "none sought"
    if path.name.startswith("AC_"):
        return "BAD"
    path.write_text(report["fix"]["source"])
    judged = json.loads(puri("judge", slug, "--json", path).stdout)
    return "fixed" if judged["verdict"] == "AC" and not judged.get("hidden_bug") else "BAD"


def main(every: str = "1", seconds: str = "5") -> int:
    counts: collections.Counter[str] = collections.Counter()
    for slug, name, source in list(programs())[:: int(every)]:
        with tempfile.TemporaryDirectory(prefix="test-of-puri-") as folder:
            path = Path(folder) / name
            path.write_text(source)
            kind = outcome(slug, path, seconds)
        counts[kind] += 1
        print(f"{kind}: {slug} {name}", flush=True)
    print(dict(counts))
    return int(counts["BAD"] != 0 or counts["fixed"] == 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
