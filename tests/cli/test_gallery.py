"""Tests the judge's suites with programs whose verdicts are known.

Usage: test_gallery.py [SLUG...]
"""

import json
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

from gallery_mistakes import made_by, named_in
from support import GALLERY, Case, puri, sample_of, slow, slugs

SMALL_INPUT_BYTES = 150


def programs(slug, prefix=""):
    return sorted((GALLERY / slug).glob(f"{prefix}*.*"))


def named_verdict(path):
    return path.name.split("_")[0]


def chosen_slugs():
    return sys.argv[1:] or slugs()


def each(work, items):
    """Two at a time, since compiling and making a suite keep only one core busy."""
    with ThreadPoolExecutor(2) as pool:
        return list(zip(items, pool.map(work, items)))


def rejected_programs():
    paths = [path for slug in chosen_slugs() for path in programs(slug)]
    return [path for path in paths if named_verdict(path) not in ("AC", "CE", "SANITIZE")]


class Gallery(Case):
    def test_at_its_default_budget_hunt_finds_whatever_judge_rejects(self):
        paths = sample_of(rejected_programs(), 29)
        for path, result in each(
            lambda path: puri("hunt", path.parent.name, "--json", path), paths
        ):
            slug = path.parent.name
            with self.subTest(f"{slug}/{path.name}"):
                self.assert_status(result, 1)
                report = json.loads(result.stdout)
                self.assert_status(puri("validate", slug, stdin=report["input"]), 0)
                if named_verdict(path) == "WA":
                    self.assert_small_wrong_answer(slug, report)

    def assert_small_wrong_answer(self, slug, report):
        self.assertEqual((report["verdict"], report["minimal"]), ("WA", True))
        self.assertLessEqual(len(report["input"]), SMALL_INPUT_BYTES, report["shrunk_from"])
        output = self.write("output", report["output"])
        self.assert_status(puri("check", slug, "-", output, stdin=report["input"]), 1)

    def test_every_problem_has_three_wrong_programs(self):
        for slug in chosen_slugs():
            wrong = [path for path in programs(slug) if named_verdict(path) != "AC"]
            self.assertGreaterEqual(len(wrong), 3, slug)

    def test_every_program_gets_the_verdict_in_its_name(self):
        every = [path for slug in chosen_slugs() for path in programs(slug)]
        sample = sample_of([path for path in every if named_verdict(path) != "SANITIZE"], 11)
        groups = [(slug, list(paths)) for slug, paths in groupby(sample, lambda p: p.parent.name)]

        def judge(group):
            slug, paths = group
            return puri("judge", slug, "--json", *paths)

        for (slug, paths), result in each(judge, groups):
            reports = [json.loads(line) for line in result.stdout.splitlines()]
            with self.subTest(slug):
                self.assert_status(result, int(any(named_verdict(path) != "AC" for path in paths)))
                self.assertEqual([report["program"] for report in reports], list(map(str, paths)))
            for path, report in zip(paths, reports):
                with self.subTest(f"{slug}/{path.name}"):
                    self.assertEqual(report["verdict"], named_verdict(path), report.get("reason"))
                    self.assertIn(named_in(report), ([], made_by(path)))

    @slow
    def test_the_sanitizer_names_the_line_of_an_overrun(self):
        paths = [path for slug in chosen_slugs() for path in programs(slug, "SANITIZE_")]

        def judge(path):
            return puri("judge", path.parent.name, "--json", "--sanitize", path)

        for path, result in each(judge, paths):
            with self.subTest(f"{path.parent.name}/{path.name}"):
                self.assert_status(result, 1)
                report = json.loads(result.stdout)
                self.assertEqual(report["verdict"], "RE")
                self.assertIn(f"{path.name}:{report['line']}", report["reason"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
