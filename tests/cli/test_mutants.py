"""No mutant of a right or a wrong C program is given the name of a mistake that it does not make.

Usage: test_mutants.py [EVERY [SLUG...]], which tries one mutant in EVERY.
"""

import collections
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mutants import mutants
from support import GALLERY, PURI, puri, slugs

EXAMINE = PURI.parent / "tests" / "examine"
SAMPLE = 200
SURE_NAME = GALLERY / "maze" / "WA_one_is_the_wall.c"
# The gallery's programs are many. Their mutants are the nearest misses of the models.
GALLERY_THINNING = 5


FORKLIFT_MAIN = """
#include <stdio.h>
int main(void) {
    char *rows[50], *requests[100];
    size_t height, count;
    scanf("%zu %*u", &height);
    for (size_t i = 0; i < height; i++) scanf("%ms", &rows[i]);
    scanf("%zu", &count);
    for (size_t i = 0; i < count; i++) scanf("%ms", &requests[i]);
    printf("%d\\n", solution((const char **)rows, height, (const char **)requests, count));
}"""


def cases(slug):
    for change, source in mutants(puri("show", slug, "--solution").stdout):
        yield slug, "solution", change, source
    for path in sorted((GALLERY / slug).glob("WA_*.c")):
        for change, source in list(mutants(path.read_text()))[::GALLERY_THINNING]:
            yield slug, path.name, change, source


def examine(case):
    """The words of each line that `examine` prints."""
    slug, _, _, source = case
    with tempfile.TemporaryDirectory(prefix="test-of-puri-") as folder:
        program = Path(folder) / "mutant"
        build = ["cc", "-w", "-static", "-x", "c", "-o", program, "-"]
        source += FORKLIFT_MAIN if slug == "forklift" else ""
        built = subprocess.run(build, input=source.encode(), capture_output=True)
        if built.returncode != 0:
            return [["unbuilt"]]
        lines = subprocess.check_output([EXAMINE, slug, program], text=True).splitlines()
    return [line.split() for line in lines]


def outcome(lines, origin):
    """A mutant of a wrong program makes two mistakes, and the second may take many probes to show.
    Until then the first is named, though the program is not exactly its model."""
    if len(lines[0]) == 1:
        return lines[0][0]
    if any(line[2] == "refuted" for line in lines):
        is_withdrawn = origin != "solution" and lines[-1][2] != "refuted"
        return "named only if cut short" if is_withdrawn else "misnamed"
    return "named" if lines[-1][2] == "upheld" else "unnamed"


def main(every, chosen):
    tried = [case for slug in chosen or slugs() for case in cases(slug)][::every]
    # So that even a small sample has a name to check.
    tried.append(("maze", SURE_NAME.name, "unchanged", SURE_NAME.read_text()))
    counts = collections.Counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (slug, origin, change, _), lines in zip(tried, pool.map(examine, tried)):
            kind = outcome(lines, origin)
            counts["solutions" if origin == "solution" else "gallery", kind] += 1
            names = {line[1]: line[0] for line in lines if line[1:] and line[1] != "-"}
            if names and (kind != "named" or origin == "solution"):
                print(f"{kind}: {slug} {origin}, {change}: {names}", flush=True)
    for (origin, kind), count in sorted(counts.items()):
        print(f"mutants of the {origin}, {kind}: {count}")
    kinds = {kind for _, kind in counts}
    return int("misnamed" in kinds or not {"named", "unnamed"} <= kinds)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else SAMPLE, sys.argv[2:]))
