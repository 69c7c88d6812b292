"""No verdict that the evidence does not support, and none withheld that it does."""

import json
import unittest

from judging import JudgingCase

NUMBERS = "N:1..4\nA[N]:0..2\n"
READ_PY = "n = int(input())\na = list(map(int, input().split()))\n"
TOTAL = READ_PY + "print(sum(a))\n"
SKIPS_THIRD = READ_PY + "print(sum(a[:2] + a[3:]))\n"


def in_c(body, count="n"):
    return (
        "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\nint a[4];\n"
        'int main(void) {\n int n, total = 0; scanf("%d", &n);\n'
        f' for (int i = 0, x = 0; i < {count}; i++) {{ scanf("%d", &x); total += a[i % 4] = x; }}\n'
        f' {body}\n printf("%d\\n", total);\n}}\n'
    )


BODY_LINE = 8


class EvidenceCase(JudgingCase):
    def report(self, reference, program, *flags, command="judge", description=NUMBERS):
        def save(stem, source):
            return self.write(stem + (".c" if "#include" in source else ".py"), source)

        problem = ["--format", self.write("input.format", description)]
        if description is self.with_example:
            problem = [self.folder / "problem"]
        result = self.run_puri(
            command,
            *problem,
            *("--reference", save("reference", reference), "--json", *flags),
            save("mine", program),
        )
        report = json.loads(result.stdout)
        self.assert_status(result, 2 if report.get("undecided") else int(report["verdict"] != "AC"))
        return report

    with_example = "# with an example\n" + NUMBERS

    def give_example(self, text, answer):
        self.write("problem/problem.yaml", "name: total\n")
        self.write("problem/input.format", NUMBERS)
        self.write("problem/data/sample/1.in", text)
        self.write("problem/data/sample/1.ans", answer)

    def assert_undecided(self, report, reason):
        self.assertIsNone(report["verdict"], report)
        self.assertEqual(report["undecided"]["kind"], reason, report)


class Reference(EvidenceCase):
    def test_it_must_give_the_examples_answers(self):
        self.give_example("3\n1 2 2\n", "5\n")
        report = self.report(SKIPS_THIRD, TOTAL, description=self.with_example)
        self.assert_undecided(report, "fails-example")

    def test_a_crash_is_no_refusal(self):
        for crash in (
            in_c("if (n > 2) total /= n - n;"),
            READ_PY + "print(sum(a) + 0 * a[n // 3 * 9])",
        ):
            with self.subTest(crash):
                report = self.report(crash, SKIPS_THIRD)
                self.assert_undecided(report, "crashes")
                self.assertEqual(report["undecided"]["input"], "3\n0 0 0\n")

    def test_a_deliberate_stop_is_one(self):
        stops = [in_c("assert(n < 3);"), in_c("if (n > 2) exit(1);")]
        for stop in (*stops, READ_PY + "if n > 2:\n    raise ValueError\nprint(sum(a))"):
            with self.subTest(stop):
                self.assertEqual(self.report(stop, SKIPS_THIRD)["verdict"], "AC")

    def test_one_that_overflows_accuses_nobody(self):
        report = self.report(in_c("if (n > 3) total += 2147483640 + n * 2;"), TOTAL)
        self.assert_undecided(report, "undefined-behaviour")
        self.assertEqual(report["undecided"]["line"], BODY_LINE)

    def test_one_that_uses_memory_it_never_set_accuses_nobody(self):
        unset = in_c("total += 1 + *(volatile int *)malloc(4096);")
        self.assert_undecided(self.report(unset, TOTAL), "disagrees-with-itself")

    def test_one_that_misreads_accuses_nobody(self):
        self.assert_undecided(self.report(in_c("", "n - n / 4"), TOTAL), "leaves-input-unread")
        self.assert_undecided(self.report(in_c("", "n + n / 4"), TOTAL), "reads-past-input")

    def test_a_failure_elsewhere_still_counts(self):
        report = self.report(in_c("", "n - (n == 2)"), SKIPS_THIRD)
        self.assertEqual((report["verdict"], report["input"][0]), ("WA", "3"))

    def test_what_it_does_on_an_example_is_a_habit(self):
        self.give_example("1\n2\n", "2\n")
        habit = in_c('volatile int big = 2147483647; big += n; scanf("%d", &n);')
        report = self.report(habit, SKIPS_THIRD, description=self.with_example)
        self.assertEqual(report["verdict"], "WA")

    def test_reading_to_the_end_is_no_misreading(self):
        readers = [
            "import sys\nprint(sum(map(int, sys.stdin.read().split()[1:])))",
            "import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split()[1:])))",
            in_c('scanf("\\n");'),
        ]
        for reader in readers:
            with self.subTest(reader):
                self.assertEqual(self.report(reader, SKIPS_THIRD)["verdict"], "WA")

    def test_one_that_rests_on_a_sets_order_accuses_nobody(self):
        unsteady = READ_PY + "print(*{str(x) for x in a})"
        report = self.report(unsteady, READ_PY + "print(*sorted(set(a)))")
        self.assert_undecided(report, "disagrees-with-itself")


class Answers(EvidenceCase):
    def test_far_digits_need_a_tolerance(self):
        mean, rounded = READ_PY + "print(sum(a) / n)", READ_PY + "print('%.7f' % (sum(a) / n))"
        self.assert_undecided(self.report(mean, rounded), "needs-tolerance")
        self.assert_undecided(
            self.report(READ_PY + "print('%g' % (sum(a) / n))", rounded), "needs-tolerance"
        )
        self.assertEqual(self.report(mean, rounded, "--tolerance", "1e-6")["verdict"], "AC")
        self.assertEqual(self.report(mean, READ_PY + "print(sum(a) // n * 1.0)")["verdict"], "WA")

    def test_a_real_for_a_whole_number_is_wrong(self):
        report = self.report(TOTAL, READ_PY + "print(sum(a) / 1)")
        self.assertEqual((report["verdict"], report["passed"]), ("WA", 0))

    def test_a_silent_reference_decides_nothing(self):
        for program in ("pass", TOTAL):
            self.assert_undecided(self.report("def solution(): pass", program), "prints-nothing")

    def test_nor_does_it_with_a_checker(self):
        same = "import sys\nsys.exit(42 + (open(sys.argv[2]).read() != sys.stdin.read()))"
        report = self.report(
            "pass", "pass", "--checker", self.write("same.py", same), description="N:1..3"
        )
        self.assert_undecided(report, "prints-nothing")

    def test_an_empty_answer_among_others_counts(self):
        report = self.report(READ_PY + "print(*a[1:])", READ_PY + "print(*(a[1:] or [0]))")
        self.assertEqual((report["verdict"], report["passed"]), ("WA", 0))

    def test_a_later_answer_file_shows_that_answers_are_reals(self):
        for name, text in {"1.in": "2", "1.out": "1", "2.in": "3", "2.out": "1.5"}.items():
            self.write(f"tests/{name}", text + "\n")
        half = self.write("half.py", "print('%.3f' % (int(input()) / 2))")
        result = self.run_puri("judge", "--json", "--tests", self.folder / "tests", half)
        self.assert_undecided(json.loads(result.stdout), "needs-tolerance")


class Program(EvidenceCase):
    def test_an_overrun_at_full_size_is_named(self):
        report = self.report(in_c(""), in_c("a[n] = total;"))
        self.assertEqual((report["verdict"], report["line"]), ("AC", BODY_LINE))

    def test_so_is_one_that_spoils_the_answer_only_there(self):
        spoilt = in_c("if (n == 4) { a[n] = 1; total++; }")
        report = self.report(in_c(""), spoilt)
        self.assertEqual((report["verdict"], report["line"]), ("WA", BODY_LINE))

    def test_a_sets_order_does_not_hide_behind_one_seed(self):
        for first in "xy":
            lucky = READ_PY + f"print(sum(a) + (n >= 3 and list({{'x', 'y'}})[0] == '{first}'))"
            report = self.report(in_c(""), lucky)
            self.assertEqual(report["verdict"], "WA")
            saved = self.write("failing.in", report["input"])
            self.assertEqual(self.report(in_c(""), lucky, "--input", saved)["verdict"], "WA")


if __name__ == "__main__":
    unittest.main()
