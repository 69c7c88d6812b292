"""With only the descriptions, hunt catches nine in ten of the gallery's wrong answers.

Prints the bytes of each counterexample beside those that the problem's own tooling gets.
"""

import json
import unittest

from support import GALLERY, ROOT, Case, puri
from test_formats import hunt, hunt_gallery

# The longest counterexample that is still quick to read, in words.
MOST_WORDS = {
    "backpack": 8,
    "best-stretch": 5,
    "bookings": 7,
    "brackets": 1,
    "islands": 14,
    "longest-walk": 15,
    "pile": 7,
    "roads": 13,
}
# No reference: forklift's solution has no main, and laser's does not refuse unlinked terminals.
LEFT_OUT = {"forklift", "laser"}


def bytes_found(result):
    report = json.loads(result.stdout)
    return len(report["input"]) if report.get("verdict") == "WA" else None


class Evidence(Case):
    def test_each_family_has_its_wrong_program_caught_and_shrunk(self):
        for name, most_words in MOST_WORDS.items():
            with self.subTest(name):
                folder = ROOT / "tests" / "formats" / name
                result = hunt(name, folder / "reference.py", *folder.glob("WA_*"))
                self.assert_status(result, 1)
                report = json.loads(result.stdout)
                self.assertEqual(report["verdict"], "WA")
                self.assertLessEqual(len(report["input"].split()), most_words, report["input"])

    def test_descriptions_catch_nine_in_ten(self):
        programs = sorted(p for p in GALLERY.glob("*/WA_*") if p.parent.name not in LEFT_OUT)
        caught = 0
        for program in programs:
            described = bytes_found(hunt_gallery(self, program))
            own = bytes_found(puri("hunt", program.parent.name, "--json", program))
            print(program.relative_to(GALLERY), described, own, flush=True)
            caught += described is not None
        self.assertGreaterEqual(caught, 0.9 * len(programs))


if __name__ == "__main__":
    unittest.main()
