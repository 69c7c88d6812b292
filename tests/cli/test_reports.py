"""What a report says in each layout, and that the commands which it prints work."""

import json
import re
import signal
import subprocess
import time
import unittest

from judging import MAZE, RIGHT, SYSTEM_FIRST, JudgingCase
from support import ENVIRONMENT, PURI

FORMAT = "format 1\nN:1..12\nA[N]:1..99\n"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
WRONG = "input()\nprint(sum(set(map(int, input().split()))))\n"
CRASH = "n = int(input())\nprint(sum(map(int, input().split())) // (n < 2))\n"
OVERRUN = """#include <stdio.h>
int a[2], room[64];
int main(void) {
    int n, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int k;
        scanf("%d", &k);
        sum += k + 0 * *(volatile int *)&a[i];
    }
    printf("%d\\n", sum);
}
"""
OWN = ["--format", "f.format", "--reference", "sum.py"]
QUICK = ["--seconds", "0.3"]


class ReportCase(JudgingCase):
    def setUp(self):
        super().setUp()
        files = {"f.format": FORMAT, "sum.py": SUM, "wrong.py": WRONG, "crash.py": CRASH}
        for name, content in files.items():
            self.write(name, content)

    def said(self, status, *arguments):
        result = self.run_puri(*arguments, cwd=self.folder)
        self.assert_status(result, status)
        return result.stdout

    def facts(self, status, command, *arguments):
        return json.loads(self.said(status, "--lang", "ko", command, "--json", *arguments))


class Layouts(ReportCase):
    def test_undecided_names_the_culprit_and_its_line(self):
        call = ["--format", "f.format", "--reference", "crash.py", "sum.py"]
        headline = "the reference crash.py crashes (ZeroDivisionError, line 2)"
        text = self.said(2, "judge", *call)
        self.assertTrue(text.startswith(f"sum.py: Undecided: {headline}\n"), text)
        self.assertIn("Input:\n  2\n  1 1\n", text)
        self.assertIn("2 | print(sum(", text)
        markdown = self.said(2, "judge", "--markdown", *call)
        self.assertIn(f"| Undecided |  |  | `{headline}` |", markdown)
        self.assertIn("Accepted: 0. Rejected: 0. Not judged: 1.", markdown)
        self.assertIn("  ```text\n  2\n  1 1\n  ```", markdown)
        facts = self.facts(2, "judge", *call)
        self.assertIsNone(facts["verdict"])
        self.assertNotIn("line", facts)
        doubt = [facts["undecided"][key] for key in ("kind", "culprit", "file", "line", "input")]
        self.assertEqual(doubt, ["crashes", "reference", "crash.py", 2, "2\n1 1\n"])
        self.assertIn("판정 보류: 정답 코드(crash.py)가", self.said(2, "--lang", "ko", "judge", *call))

    def test_a_guess_makes_no_accusation(self):
        self.write("f.format", FORMAT.replace("99", "99  # guess"))
        for call in ["hunt"], ["judge", "--markdown"]:
            text = self.said(1, *call, *OWN, "wrong.py")
            self.assertIn("the two programs differ", text)
            self.assertIn("  3 | A[N]:1..99\n", text)
            self.assertNotRegex(text, "Wrong answer|WA")
        self.assertIn("the program fails, on an input that", self.said(1, "hunt", *OWN, "crash.py"))
        facts = self.facts(1, "hunt", *OWN, "wrong.py")
        self.assertEqual(facts["guesses"], [{"line": 3, "text": "A[N]:1..99"}])

    def test_a_hidden_bug_is_named_and_keeps_its_verdict(self):
        self.write("luck.c", OVERRUN)
        cause = "index out of range, line 9"
        text = self.said(1, "hunt", *OWN, *QUICK, "luck.c")
        self.assertIn(f"luck.c: right output, but a hidden bug ({cause})\n", text)
        table = self.said(0, "judge", *OWN, "luck.c", "sum.py")
        self.assertRegex(table, rf"\nluck.c +AC Accepted \(hidden bug: {cause}\) ")
        facts = self.facts(0, "judge", *OWN, "luck.c")
        self.assertEqual([facts[key] for key in ("verdict", "hidden_bug", "line")], ["AC", True, 9])

    def test_ctrl_c_prints_the_verdicts_so_far(self):
        self.write("study/2665_a.c", RIGHT.read_text())
        self.write("study/2665_b.py", "import time\nopen('asleep', 'w')\ntime.sleep(60)\n")
        for layout, row in [([], r"2665_a.c +2665 maze +AC"), (["--markdown"], r"_a.c` \| 2665")]:
            with subprocess.Popen(
                [PURI, "judge", "--time-factor", "20", *layout, "study"],
                cwd=self.folder,
                env={**ENVIRONMENT, **SYSTEM_FIRST, "TMPDIR": str(self.folder)},
                stdout=subprocess.PIPE,
                encoding="utf-8",
            ) as process:
                wait_for_sleeper(self.folder)
                process.send_signal(signal.SIGINT)
                text = process.stdout.read()
            self.assertEqual(process.returncode, -signal.SIGINT)
            self.assertRegex(text, row)
            self.assertIn("Interrupted. Programs that were not reached: 1.", text)


def wait_for_sleeper(folder):
    """Until the study's second program runs a case, as the file that it leaves shows."""
    deadline = time.monotonic() + 60
    while not any(folder.rglob("asleep")) and time.monotonic() < deadline:
        time.sleep(0.05)


class Commands(ReportCase):
    def pasted(self, command):
        return subprocess.run(
            ["bash", "-c", f'puri() {{ "$PURI" "$@"; }}; {command}'],
            cwd=self.folder,
            env={**ENVIRONMENT, **SYSTEM_FIRST, "PURI": str(PURI)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )

    def follow(self, status, *arguments):
        """Runs every command of a report, and those of the reports that they print in turn. Each
        must make an input, or come to the same end. Returns what they were."""
        reports, commands = [self.said(status, *arguments)], []
        for report in reports:
            for command in re.findall(r": (puri .*)", report):
                if command in commands:
                    continue
                commands.append(command)
                result = self.pasted(command)
                self.assert_status(result, 0 if command.startswith("puri gen") else status)
                self.assertNotEqual(result.stdout, "", command)
                reports.append(result.stdout)
        return {command.split()[1] for command in commands}

    def test_of_a_built_in_problem(self):
        wrong = next(MAZE.glob("WA_*.py")).read_text()
        self.write("study/2665.py", wrong)
        self.assertEqual(self.follow(1, "judge", "study"), {"hunt", "judge"})
        self.assertIn("gen", self.follow(1, "judge", "maze", "--", "python3", "study/2665.py"))

    def test_of_odd_names(self):
        for name in "-it's $a 풀이", "new\nline\x1b\u202e":
            for file in "f.format", "sum.py", "wrong.py":
                self.write(name + file, (self.folder / file).read_text())
            call = [f"--format={name}f.format", f"--reference={name}sum.py", f"./{name}wrong.py"]
            self.assertEqual(self.follow(1, "hunt", f"--out={name}.in", *call), {"judge"})
        self.assertIn("gen", self.follow(1, "judge", *call))

    def test_of_a_program_whose_name_suggests_another_problem(self):
        self.write("1912.py", WRONG)
        self.write("failing.in", "mine")
        self.assertEqual(self.follow(1, "hunt", *OWN, "1912.py"), {"hunt", "judge"})
        self.assertEqual((self.folder / "failing.in").read_text(), "mine")
        self.said(2, "judge", "--input", "failing-2.in", "1912.py")

    def test_with_no_reference(self):
        self.write("p/input.format", FORMAT)
        self.write("p/problem.yaml", "name: p\n")
        self.write("p/data/sample/1.in", "1\n5\n")
        self.write("p/data/sample/1.ans", "5\n")
        self.write("zero.py", "print(0)\n")
        self.assertEqual(self.follow(1, "hunt", "p", "--out", "x.in", "zero.py"), {"judge"})
        self.assertEqual(self.follow(1, "hunt", "p", "--out", "x.in", "crash.py"), {"hunt"})

    def test_of_a_hidden_bug_and_of_no_verdict(self):
        self.write("luck.c", OVERRUN)
        self.assertIn("judge", self.follow(1, "hunt", *OWN, *QUICK, "--out", "x.in", "luck.c"))
        self.write("sum.py", "1 // 0\n")
        self.assertNotEqual(self.follow(2, "hunt", *OWN, *QUICK, "--out", "x.in", "luck.c"), set())


if __name__ == "__main__":
    unittest.main()
