"""Hunts every wrong program of the gallery.

Usage: test_gallery_slow.py [SLUG...]
"""

import sys
import unittest

from test_gallery import HuntingCase, rejected_programs


class WholeGallery(HuntingCase):
    def test_hunt_finds_whatever_judge_rejects(self):
        self.assert_hunted_down(rejected_programs())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
