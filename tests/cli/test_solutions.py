"""Judges the programs that `show` prints, with the default suites and limits.

They are judged with Korean comments; test_show.py shows that the English ones have the same code.

Usage: test_solutions.py [SLUG...]
"""

import json
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import EXAMPLES, Case, puri, sample_of, slugs

TOOLCHAINS = {"c": "c", "c++": "cpp", "java": "java", "python": "py"}


def all_programs():
    return [(slug, name) for slug in sys.argv[1:] or slugs() for name in TOOLCHAINS]


class Solutions(Case):
    def judge(self, slug, toolchain, part, *options):
        source = puri("show", slug, part, "--toolchain", toolchain, "--lang=ko").stdout
        path = self.write(f"{slug}.{TOOLCHAINS[toolchain]}", source)
        toolchain = "pypy" if "--toolchain pypy" in source else toolchain
        return puri("judge", slug, "--json", "--toolchain", toolchain, *options, path)

    def assert_all_get(self, verdict, judge, programs):
        """Two at a time, since compiling keeps only one core busy."""
        with ThreadPoolExecutor(2) as pool:
            for program, result in zip(programs, pool.map(judge, *zip(*programs))):
                with self.subTest(program):
                    self.assertTrue(result.stdout, result.stderr)
                    self.assertEqual(json.loads(result.stdout)["verdict"], verdict, result.stdout)

    def test_every_solution_is_accepted(self):
        """A sample meets its whole suite, and the rest their example."""
        programs = all_programs()
        sample = sample_of(programs, 9)

        def judge(slug, name):
            cases = [] if (slug, name) in sample else ["--input", EXAMPLES / f"{slug}.in"]
            return self.judge(slug, name, "--solution", *cases)

        self.assert_all_get("AC", judge, programs)

    def test_every_starter_runs_to_its_end_and_lacks_only_the_answer(self):
        def judge(slug, name):
            return self.judge(slug, name, "--starter", "--input", EXAMPLES / f"{slug}.in")

        self.assert_all_get("WA", judge, sample_of(all_programs(), 13))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
