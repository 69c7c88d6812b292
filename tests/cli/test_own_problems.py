"""A user's own problem, given by flags: the greatest sum of a stretch of an array."""

import json
import shlex
import unittest

from judging import JudgingCase

FORMAT = "N:1..1000\nA[N]:-1000..1000\n"
SOLUTION = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n, a, run = 0, best = %s;
    scanf("%%d", &n);
    for (int i = 0; i < n && scanf("%%d", &a); i++) {
        run = (run > 0 ? run : 0) + a;
        best = run > best ? run : best;
    }
    %s
    printf("%%d\\n", best);
}"""
BRUTE_FORCE = """n, *a = map(int, open(0).read().split())
%s
print(max(sum(a[i:j]) for j in range(n + 1) for i in range(j)))
"""
GENERATOR = """#include <stdio.h>
#include <stdlib.h>
#include "sizes.h"
int main(int count, char **words) {
    srand(atoi(words[1]));
    int n = LEAST + rand() % 6;
    printf("%d\\n", n);
    while (n--) printf("%d%c", rand() % 19 - 14, n ? ' ' : '\\n');
}"""
VALIDATOR = """#include <stdio.h>
int main(void) {
    int n, a;
    if (scanf("%d", &n) != 1 || n < 2) return fputs("N is too small", stderr), 3;
    while (scanf("%d", &a) == 1) n--;
    return n != 0;
}"""
CHECKER = """import sys
given, answer = int(input()), int(open(sys.argv[2]).read())
open(sys.argv[3] + "judgemessage.txt", "w").write(f"off by {given - answer}")
sys.exit(%d if abs(given - answer) <= 1 else 43)
"""


class OwnProblem(JudgingCase):
    def setUp(self):
        super().setUp()
        for name, text in {
            "my input.format": FORMAT,
            "right.c": SOLUTION % ("-1000", ""),
            "empty_stretch.c": SOLUTION % ("0", ""),
            "slow.py": BRUTE_FORCE % "",
            "gen.c": GENERATOR,
            "sizes.h": "#define LEAST 3\n",
            "val.c": VALIDATOR,
        }.items():
            self.write(name, text)

    def call(self, line, status, **options):
        result = self.run_puri(*shlex.split(line), cwd=self.folder, **options)
        self.assert_status(result, status)
        return result

    def described(self, command, rest, status, **options):
        return self.call(f"{command} --format 'my input.format' {rest}", status, **options)

    def test_from_a_description_to_a_counterexample(self):
        result = self.described("hunt", "--reference slow.py --json empty_stretch.c", 1)
        report = json.loads(result.stdout)
        self.assertEqual((report["input"], report["minimal"]), ("1\n-1\n", True))
        self.assertEqual((report["time_limit"], report["memory_limit"]), (2, 256))
        again = self.call(report["shrunk_from"].removeprefix("puri"), 0).stdout
        self.described("validate", "", 0, stdin=again)
        shown = self.described("judge", "--reference slow.py empty_stretch.c", 1).stdout
        self.assertIn("either program may be the wrong one", " ".join(shown.split()))

    def test_with_no_reference_only_crashes_count_and_the_report_says_so(self):
        self.assertIn("no answer was checked", self.described("judge", "empty_stretch.c", 2).stdout)
        self.write("crash.c", SOLUTION % ("0", "if (n > 700) abort();"))
        report = json.loads(self.described("hunt", "--json crash.c", 1).stdout)
        self.assertEqual((report["verdict"], report["expected"]), ("RE", None))
        self.assertEqual(report["input"].split()[0], "701")

    def test_a_reference_declares_inputs_illegal(self):
        self.write("picky.c", SOLUTION % ("-1000", "if (best < 0) return 1;"))
        result = self.described("judge", "--json --reference picky.c empty_stretch.c", 0)
        report = json.loads(result.stdout)
        self.assertGreater(report["dropped"], 0)
        self.assertEqual(report["passed"], report["cases"])
        why = "a-stretch-must-hold-at-least-one-number-that-is-not-negative"
        self.write(
            "picky.c", SOLUTION % ("-1000", f'if (best < 0) return fputs("{why}", stderr), 1;')
        )
        self.assertIn(why, self.described("judge", "--reference picky.c empty_stretch.c", 0).stdout)
        self.write("broken.py", BRUTE_FORCE % "print(missing)")
        result = self.described("hunt", "--reference broken.py right.c", 2)
        self.assertIn("NameError", result.stdout)
        self.write("broken.c", "oops")
        self.assertIn(
            "not compile", self.described("hunt", "--reference broken.c right.c", 2).stdout
        )

    def test_a_reference_that_runs_out_of_stack_hides_no_crash(self):
        self.write("deep.py", "f = lambda n: n and f(n - 1)\nf(2 * int(input()))")
        self.write("crash.c", 'int n; int main(void) { scanf("%d", &n); return n > 900; }')
        report = json.loads(self.described("judge", "--json --reference deep.py crash.c", 1).stdout)
        self.assertEqual((report["verdict"], report["dropped"]), ("RE", 0))

    def test_endless_recursion_in_the_reference_leaves_no_verdict(self):
        self.write("my input.format", "N:1..30\nboss[N]:0..N")
        self.write(
            "depth.py",
            "_, *boss = map(int, open(0).read().split())\n"
            "depth = lambda v: v and 1 + depth(boss[v - 1])\nprint(depth(1))",
        )
        self.write(
            "depth.c",
            'int n, d, v = 1, b[31];\nint main(void) { while (scanf("%d", b + n) == 1) n++;\n'
            'for (; v; v = b[v]) if (++d > 30) return 1;\nprintf("%d", d); }',
        )
        report = json.loads(
            self.described("judge", "--json --reference depth.py depth.c", 2).stdout
        )
        doubt = report["undecided"]
        self.assertEqual((doubt["kind"], doubt["input"]), ("does-not-finish", "1\n1\n"))

    def test_a_generator_is_shrunk_only_with_a_validator(self):
        hunt = "hunt --json --generator gen.c --reference right.c empty_stretch.c"
        report = json.loads(self.call(hunt, 1).stdout)
        self.assertEqual((report["input"][0], report["minimal"]), ("3", False))
        again = self.call(report["shrunk_from"].removeprefix("puri"), 0)
        self.assertEqual(again.stdout, report["input"])
        report = json.loads(self.call(f"{hunt} --validator val.c", 1).stdout)
        self.assertEqual((report["input"], report["minimal"]), ("2\n-1 -1\n", True))

    def test_downloaded_tests_need_no_problem(self):
        self.write("tests/1.in", "3\r\n1 -2 3")
        self.write("tests/1.out", "예제 출력 1\r\n3\r\n")
        judge = "judge --tests tests --time 1 --memory 64 --json"
        report = json.loads(self.call(f"{judge} slow.py", 0).stdout)
        self.assertEqual((report["time_limit"], report["memory_limit"]), (5, 160))
        self.write("tests/2.in", "1\n-5\n")
        self.assertIn("no answer file", self.call(f"{judge} right.c", 2).stderr)
        report = json.loads(self.call(f"{judge} --reference slow.py empty_stretch.c", 1).stdout)
        self.assertEqual((report["case"], report["expected"]), ("tests/2.in", "-5\n"))

    def test_a_checker_or_a_tolerance_decides(self):
        self.write("tests/1.in", "")
        self.write("tests/1.ans", "100\n")
        self.write("check.py", CHECKER % 42)
        self.write("confused.py", CHECKER % 0)
        self.call("judge --tests tests --checker check.py -- echo 101", 0)
        result = self.call("judge --tests tests --checker check.py -- echo 102", 1)
        self.assertIn("off by 2", result.stdout)
        result = self.call("judge --tests tests --checker confused.py -- echo 101", 2)
        self.assertIn("42 to accept", result.stdout)
        self.call("judge --tests tests --tolerance 0.5 --checker check.py -- echo 102", 1)
        self.call("judge --tests tests --tolerance 1e-4 -- echo 100.009", 0)
        self.call("judge --tests tests --tolerance 1e-4 -- echo 100.011", 1)
        self.assertIn("--tolerance", self.call("judge --tests tests -- echo 100.001", 1).stdout)
        self.assertNotIn(" --tol", self.call("judge --tests tests -- echo 100.5", 1).stdout)
        self.write("tests/1.ans", "1 2\n")
        self.assertIn("--checker", self.call("judge --tests tests -- echo 2 1", 1).stdout)

    def test_a_checkers_first_line_is_shown_whole_and_harmless(self):
        self.write("tests/1.in", "1\n5\n")
        self.write("tests/1.ans", "5\n")
        said = "틀림" * 40 + "\\x1B" + "x" * 100
        body = "int main(int n, char **v) { FILE *f = fopen(strcat(strcpy(malloc(4096), v[3]), "
        body += '"judgemessage.txt"), "w"); fputs("%s", f); return 43; }'
        head = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
        self.write("says.c", head + body % (said.replace("\\x1B", "\\033") + "\\nmore"))
        self.write("endless.c", head + body % ("틀림" * 400))
        judge = "judge --json --tests tests --checker %s -- echo 6"
        self.assertIn(f'"{said}"', json.loads(self.call(judge % "says.c", 1).stdout)["reason"])
        reason = json.loads(self.call(judge % "endless.c", 1).stdout)["reason"]
        self.assertRegex(reason, r'"[틀림]{100,200}\.\.\."$')
        flags = "--lang ko --reference right.c --checker says.c tests/1.in -"
        self.assertIn(f'"{said}"', self.described("check", flags, 1, stdin="6").stdout)

    def test_solve_check_and_validate(self):
        self.write("in", " 2\n\n4  5")
        self.assertEqual(self.described("solve", "--reference slow.py in", 0).stdout, "9\n")
        self.described("check", "--reference right.c in -", 0, stdin="9")
        self.described("check", "--reference right.c in -", 1, stdin="8")
        self.assertIn("in:1:1: ", self.described("validate", "in", 1).stderr)
        result = self.described("validate", "--validator val.c", 1, stdin="1\n1\n")
        self.assertIn("N is too small", result.stderr)

    def test_wrong_usage(self):
        for line in (
            "hunt maze --reference slow.py right.c",
            "hunt --reference slow.py right.c",
            "hunt --format missing right.c",
            "hunt --format 'my input.format' --out 'my input.format' right.c",
            "solve --format 'my input.format' right.c",
            "gen --reference right.c",
            "judge --tests . --time 0 right.c",
        ):
            with self.subTest(line):
                self.assertEqual(self.call(line, 2).stdout, "")


if __name__ == "__main__":
    unittest.main()
