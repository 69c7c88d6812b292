"""puri hunt: finding, shrinking, and what it says when it finds nothing."""

import json
import os
import unittest

from judging import MAZE, RIGHT, JudgingCase, right_except
from support import puri, slow

WRONG = 'puts("-1"); return 0;'


class Hunt(JudgingCase):
    def hunt(self, *arguments, problem="maze", status=1, **options):
        result = self.run_puri("hunt", problem, "--json", *arguments, **options)
        self.assert_status(result, status)
        return json.loads(result.stdout)

    def mutant(self, condition, action=WRONG):
        return self.write("mutant.c", right_except(condition, action))

    def test_a_failure_is_shrunk_until_nothing_can_go(self):
        report = self.hunt(self.mutant("side >= 8 && rooms[0][1] == '0'"))
        self.assertEqual(report["input"], "8\n10111111\n" + "11111111\n" * 7)
        self.assertEqual((report["expected"], report["output"]), ("0\n", "-1\n"))
        self.assertTrue(report["minimal"])

    def test_shrinking_keeps_the_kind_of_failure(self):
        action = f"if (side >= 19) abort(); {WRONG}"
        report = self.hunt(self.mutant("side > 10", action))
        self.assertEqual((report["verdict"], report["input"][:3]), ("RE", "19\n"))

    def test_the_result_does_not_depend_on_the_cores(self):
        def use_one_core():
            os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

        arguments = [
            "--seed=5",
            self.mutant("side >= 7 && fewest_conversions(side, rooms) == 3"),
        ]
        one, other = self.hunt(*arguments), self.hunt(*arguments, preexec_fn=use_one_core)
        for key in "input", "cases", "shrunk_from", "shrink_runs":
            self.assertEqual(one[key], other[key])

    def test_the_saved_input_tries_a_fix(self):
        wrong, saved = MAZE / "WA_plain_breadth_first.c", self.folder / "a b.in"
        result = self.run_puri("hunt", "maze", "--out", saved, wrong)
        self.assert_status(result, 1)
        for part in (
            "WA Wrong answer",
            "Input:",
            "Expected:",
            "Actual output:",
            f"--input '{saved}'",
        ):
            self.assertIn(part, result.stdout)
        reports = self.reports("--input", saved, wrong, RIGHT)
        self.assertEqual([report["verdict"] for report in reports], ["WA", "AC"])

    def test_finding_nothing_is_no_proof(self):
        saved = self.folder / "unsaved"
        result = self.run_puri("hunt", "maze", "--seconds=0.3", "--out", saved, RIGHT)
        self.assert_status(result, 0)
        self.assertRegex(result.stdout, r"Cases tried: [1-9][\d,]*, ")
        self.assertRegex(result.stdout, r"Covered: \d+ of 11 kinds of input, sizes up to 50 ")
        self.assertIn("That does not prove", result.stdout)
        self.assertFalse(saved.exists())

    def test_unless_every_input_was_tried(self):
        right = self.write("right.c", puri("show", "emoticons", "--solution").stdout)
        report = self.hunt(right, problem="emoticons", status=0)
        self.assertEqual(
            (report["cases"], report["exhaustive"], report["found"]), (999, True, False)
        )

    def test_a_hang_is_found_though_the_limit_is_longer_than_the_budget(self):
        report = self.hunt("--seconds=0.1", "--", "sleep", "1000")
        self.assertEqual((report["verdict"], report["input"]), ("TLE", "1\n1\n"))

    @slow
    def test_a_hang_is_shrunk_to_the_smallest_input_that_hangs(self):
        report = self.hunt(self.mutant("side >= 7", "for (;;) {}"))
        self.assertEqual((report["verdict"], report["input"]), ("TLE", "7\n" + "1111111\n" * 7))
        self.assertTrue(report["minimal"])

    def test_the_shortest_hunt_still_runs_the_example_and_a_full_size_case(self):
        for side in 6, 50:
            report = self.hunt("--seconds=0.01", self.mutant(f"side == {side}"))
            self.assertEqual(report["input"].split()[0], str(side))

    @slow
    def test_the_sanitizer_shows_an_overrun_that_passes_by_luck(self):
        overrun = "static volatile char marks[4]; marks[side] = 1;"
        report = self.hunt("--sanitize", self.mutant("side < 5", overrun))
        self.assertEqual(report["input"], "4\n" + "1111\n" * 4)
        lines = (self.folder / "mutant.c").read_text().splitlines()
        self.assertIn(overrun, lines[report["line"] - 1])

    def test_a_compile_error_is_no_counterexample(self):
        report = self.hunt(self.write("broken.c", "oops"))
        self.assertEqual((report["verdict"], report["found"], report["cases"]), ("CE", False, 0))

    def test_wrong_usage(self):
        for arguments in [], [RIGHT, RIGHT], [RIGHT, "--", "cat"], ["--seconds=soon", RIGHT]:
            self.assert_status(self.run_puri("hunt", "maze", *arguments), 2)

    def test_an_input_that_cannot_be_saved_is_still_shown(self):
        result = self.run_puri("hunt", "maze", "--out", self.folder / "no/where", "--", "echo", "9")
        self.assert_status(result, 3)
        self.assertIn("Input:", result.stdout)


if __name__ == "__main__":
    unittest.main()
