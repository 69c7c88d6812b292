"""`gen` gives the same bytes from every compiler, machine and release. --write records them."""

import hashlib
import sys
import unittest
from pathlib import Path

from support import Case, puri, slugs

RECORD = Path(__file__).with_name("generated.sha256")


def digests():
    for slug in slugs():
        for line in puri("gen", slug, "--list").stdout.splitlines():
            shape, sizes = line.split()[:2]
            smallest, *rest = [int(size) for size in sizes.split("..") if size.isdigit()] or [None]
            size = min(smallest + 30, *rest) if rest else smallest
            made = puri("gen", slug, "--shape", shape, *(["--size", size] if size else []))
            assert made.returncode == 0, made.stderr
            yield f"{hashlib.sha256(made.stdout.encode()).hexdigest()[:16]} {slug} {shape}"


class Generated(Case):
    def test_every_shape_gives_the_recorded_bytes(self):
        self.assertCountEqual(digests(), RECORD.read_text().splitlines())


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        RECORD.write_text("".join(f"{line}\n" for line in digests()))
    else:
        unittest.main()
