"""judge and hunt with no problem named."""

import json
import re
import unittest
from pathlib import Path

from judging import EXAMPLE, RIGHT, JudgingCase, c_program, right_except
from support import ROOT

WRONG = c_program('puts("-7");')


class Study(JudgingCase):
    def here(self, *arguments):
        return self.run_puri(*arguments, cwd=self.folder)

    def test_a_repository_is_judged_file_by_file(self):
        hub = "백준/Gold/4179.\u2005불！/불！.c"
        self.write("kim/2665/main.c", RIGHT.read_text())
        passed_over = ["README.md", "2665/a.out", ".git/2665.c", "node_modules/a/2665.js"]
        for name in [hub, "fibonacci.c", "불.c", "SWEA/2665.c", "14179.c", *passed_over]:
            self.write(name, WRONG)
        (self.folder / "kim/loop").symlink_to("..")
        result = self.here("judge", "--json", "--toolchain", "pypy", ".", "kim")
        self.assert_status(result, 1)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(
            [(each["program"], each["problem"], each["verdict"]) for each in reports],
            [
                ("kim/2665/main.c", "maze", "AC"),
                ("fibonacci.c", None, None),
                (hub, "fire-escape", "WA"),
                ("불.c", None, None),
            ],
        )
        self.assertIn("passed over: 2.", result.stderr)

    def test_the_table_and_the_statuses(self):
        self.write("2665.c", RIGHT.read_text())
        for name in ["1000.c", "4179.c", "fire.c", "README.md", "5427/a.txt"]:
            self.write(name, WRONG)
        result = self.here("judge", "--input", EXAMPLE, "2665.c", "fire.c", "1000.c", "README.md")
        self.assert_status(result, 0)
        self.assertRegex(
            result.stdout, r"2665.c +2665 maze +right on this one input +[\d.]+ s +[\d.]+ MB\n"
        )
        self.assertRegex(result.stdout, r"fire.c .*not judged.*\(5427\) or fire-escape \(4179\)")
        self.assert_status(self.here("judge", "1000.c"), 0)
        for words, said in [
            (["judge", "fire.c"], "ambiguous"),
            (["judge", "mase", "2665.c"], "nearest: maze"),
            (["judge", "gone/2665.c"], "cannot read"),
            (["judge", "5427"], "write ./5427"),
            (["judge", "./5427"], "no source file"),
            (["judge", "--input", EXAMPLE, "."], "one problem"),
            (["judge", "--json", "--markdown", "."], "choose one"),
            (["hunt", "fire.c"], "ambiguous"),
            (["hunt", "1000.c"], "none of puri's"),
            (["hunt", "."], "one program"),
        ]:
            with self.subTest(words):
                result = self.here(*words)
                self.assert_status(result, 2)
                self.assertIn(said, result.stdout + result.stderr)

    def test_markdown_shrinks_and_keeps_text_as_text(self):
        action = r'puts("@kim|`<b>\n```\n</details>"); return 0;'
        self.write("a|`<i>@kim\n/2665.c", right_except("side >= 4", action))
        result = self.here("judge", "--markdown", ".")
        self.assert_status(result, 1)
        row = result.stdout.splitlines()[2]
        self.assertTrue(row.startswith(r"| `` a\|`<i>@kim"), row)
        self.assertEqual(row.replace(r"\|", "").count("|"), 7)
        self.assertIn("<summary><code>a|`&#60;i&#62;@kim", result.stdout)
        self.assertIn("  ```text\n  4\n  1111\n", result.stdout)
        self.assertIn("  ````text\n  @kim|`<b>\n  ```\n  </details>\n  ````\n", result.stdout)

    def test_no_link_is_followed_out_of_the_folder(self):
        self.write("private/2665.c", "a private line")
        self.write("pr/kept", c_program('puts("2");'))
        links = {"2665.c": "../private/2665.c", "folder.c": "../private", "2665_2.c": "kept"}
        for name, target in links.items():
            (self.folder / "pr" / name).symlink_to(target)
        for paths in ["."], links:
            flags = "--markdown", "--input", EXAMPLE
            result = self.run_puri("judge", *flags, *paths, cwd=self.folder / "pr")
            self.assert_status(result, 0)
            self.assertIn("2665_2.c", result.stdout)
            self.assertNotIn("private", result.stdout + result.stderr)

    def test_the_job_for_pull_requests_takes_any_source(self):
        self.write("notes/scratch.py", "")
        self.assert_status(self.here("judge", "--markdown", "./notes/scratch.py"), 0)
        self.assert_status(self.here("judge", "./notes/scratch.py"), 2)
        (in_job,) = re.findall(r"'\*\.'\{(.*)\}", (ROOT / "docs/study.md").read_text())
        table = "".join(map(Path.read_text, ROOT.glob("src/language/toolchains/*.c")))
        known = ", ".join(re.findall(r"\.extensions = \{(.*)\}", table)).replace('"', "")
        self.assertCountEqual(in_job.split(","), known.split(", "))

    def test_hunt_takes_the_problem_from_the_path(self):
        result = self.here("hunt", "--json", self.write("BOJ_4179_fire.c", WRONG))
        self.assert_status(result, 1)
        self.assertEqual(json.loads(result.stdout)["problem"], "fire-escape")


if __name__ == "__main__":
    unittest.main()
