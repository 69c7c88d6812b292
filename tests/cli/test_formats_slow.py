"""With only the descriptions, hunt catches nine in ten of the gallery's wrong answers.

Prints the bytes of each counterexample beside those that the problem's own tooling gets.
"""

import json
import unittest

from support import GALLERY, Case, puri
from test_formats import hunt_gallery


def bytes_found(result):
    report = json.loads(result.stdout)
    return len(report["input"]) if report.get("verdict") == "WA" else None


class Gallery(Case):
    def test_descriptions_catch_nine_in_ten(self):
        programs = sorted(GALLERY.glob("*/WA_*"))
        caught = 0
        for program in programs:
            described = bytes_found(hunt_gallery(self, program))
            own = bytes_found(puri("hunt", program.parent.name, "--json", program))
            print(program.relative_to(GALLERY), described, own, flush=True)
            caught += described is not None
        self.assertGreaterEqual(caught, 0.9 * len(programs))


if __name__ == "__main__":
    unittest.main()
