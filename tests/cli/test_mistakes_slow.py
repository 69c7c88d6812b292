"""Every wrong answer in the gallery is named, and no program with a slip that has no model is.

It needs an idle machine, as a diagnosis that runs out of time names nothing.
Usage: test_mistakes_slow.py [SLUG...]
"""

import json
import sys
import unittest

from gallery_mistakes import made_by, named_in
from support import GALLERY, ROOT, Case, puri

SLIPS = ROOT / "tests" / "mistakes" / "slips"


class Names(Case):
    def assert_named(self, paths, expected):
        paths = [path for path in sorted(paths) if path.parent.name in sys.argv or not sys.argv[1:]]
        for path in paths:
            for command in "judge", "hunt":
                with self.subTest(f"{command} {path.parent.name}/{path.name}"):
                    report = json.loads(puri(command, path.parent.name, "--json", path).stdout)
                    self.assertEqual((report["verdict"], named_in(report)), ("WA", expected(path)))
        print(f"{self.id()}: {len(paths)} programs")

    def test_the_gallery_is_named_rightly(self):
        self.assert_named(GALLERY.glob("*/WA_*"), made_by)

    def test_a_slip_without_a_model_gets_no_name(self):
        self.assert_named(SLIPS.glob("*/*.py"), lambda path: [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
