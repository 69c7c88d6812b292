"""The benchmark runs, and counts only programs that give the right answer. No time is asserted."""

import subprocess
import sys
import unittest

from support import PURI, ROOT, Case


class Benchmark(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "bench").mkdir()
        for name in "timer", "empty", "textbook_fire_escape":
            (self.folder / "bench" / name).symlink_to(PURI.parent / "bench" / name)

    def bench(self, *arguments):
        command = [sys.executable, "-B", ROOT / "bench" / "bench.py", "--build", self.folder]
        return subprocess.run([*command, "--runs", "1", *arguments], capture_output=True, text=True)

    def script(self, name, body):
        self.write(name, f"#!/bin/sh\n{body}\n").chmod(0o755)

    def test_a_wrong_peer_is_left_out(self):
        self.script("puri", f'exec "{PURI}" "$@"')
        self.script("peers/fire-escape/right", f'exec "{PURI}" solve fire-escape')
        self.script("peers/fire-escape/wrong", "echo 0")
        peers = self.folder / "peers"
        result = self.bench("speed", "light", "--only", "fire-escape|maze", "--peers", peers)
        self.assert_status(result, 0)
        self.assertEqual(result.stdout.count("\n| fire-escape | "), 3)
        self.assertEqual(result.stdout.count("\n| maze | "), 1)
        self.assertIn("over the fastest peer, on 3 inputs", result.stdout)
        self.assertEqual(result.stderr.count("wrong disagrees with the baseline"), 3)
        self.assertNotIn("/right ", result.stderr)

    def test_a_wrong_answer_of_puri_is_an_error(self):
        self.script("puri", f'[ "$1" = solve ] && echo 0 || exec "{PURI}" "$@"')
        result = self.bench("speed", "--only", "fire-escape")
        self.assert_status(result, 1)
        self.assertIn("puri disagrees with the baseline", result.stderr)

    def test_another_build_is_timed_only_if_it_agrees(self):
        self.script("puri", f'exec "{PURI}" "$@"')
        self.script("wrong", "echo 0")
        result = self.bench("--only", "median", "--against", PURI, "--gallery", "WA_upper*.c")
        self.assert_status(result, 0)
        self.assertIn("puri / other, on 2 inputs", result.stdout)
        self.assertEqual(result.stdout.count("The same finding: 1 of 1 programs."), 2)
        result = self.bench("--only", "median", "--against", self.folder / "wrong")
        self.assert_status(result, 1)
        self.assertIn("wrong disagrees with", result.stderr)

    def test_a_finding_that_differs_from_the_other_builds_is_an_error(self):
        self.script("puri", f'exec "{PURI}" "$@"')
        self.script("other", f'"{PURI}" "$@" | sed s/no-deletion/other-name/')
        other = self.folder / "other"
        result = self.bench("--only", "emoticons", "--against", other, "--gallery", "WA_no_del*")
        self.assert_status(result, 1)
        self.assertIn("WA no-deletion, where it was WA other-name", result.stderr)


if __name__ == "__main__":
    unittest.main()
