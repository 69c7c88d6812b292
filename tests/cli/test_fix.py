"""The search for a small fix: what it finds, and above all what it must not show."""

import json
import shutil
import subprocess
import unittest
from pathlib import Path
from typing import Any

from judging import SYSTEM_FIRST, JudgingCase
from support import ENVIRONMENT, PURI, ROOT, slow

# So that no result depends on how busy the machine is. A search ends when its edits do.
PATIENT = "--fix-seconds=300"

# How many of the numbers are at most X?
FORMAT = "format 1\nN:1..50 X:1..100\nA[N]:1..100\n"
RIGHT_C = """#include <stdio.h>
int a[50];
int main(void) {
    int n, x, count = 0;
    scanf("%d %d", &n, &x);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++) {
        if (a[i] <= x) count++;
    }
    printf("%d\\n", count);
    return 0;
}
"""
ONE = '#include <stdio.h>\nint main(void) { while (getchar() != EOF) {} puts("1"); }\n'
RIGHT_PYTHON = """n, x = map(int, input().split())
count = 0
for word in input().split():
    if int(word) <= x:
        count += 1
print(count)
"""
RIGHT_CXX = """#include <cstdio>
#define rep(i, n) for (int i = 0; i < (n); i++)
int main() {
    int n, x, a[50], count = 0;
    scanf("%d %d", &n, &x);
    rep(i, n) scanf("%d", &a[i]);
    rep(i, n) {
        struct { int value, limit; } pair = {a[i], x};
        auto [value, limit] = pair;
        if (value <= limit) count++;
    }
    printf("%d\\n", count);
}
"""
RIGHT_JAVA = """package study;
import java.util.*;
public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), x = in.nextInt(), count = 0;
        for (int i = 0; i < n; i++) {
            if (in.nextInt() <= x) count++;
        }
        System.out.println(count);
    }
}
"""
RIGHT_NODE = """const lines = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n')
const [n, x] = lines[0].split(' ').map(Number)
console.log(lines[1].split(' ').filter((word) => Number(word) <= x).length)
"""


class FixCase(JudgingCase):
    def problem(self, description: str = FORMAT, reference: str = RIGHT_C) -> list[Any]:
        files = self.write("input.format", description), self.write("reference.c", reference)
        return ["--format", files[0], "--reference", files[1]]

    def hunt(self, *arguments: Any) -> subprocess.CompletedProcess[str]:
        return self.run_puri("hunt", PATIENT, *arguments, seeks_fix=True)

    def fix_of(self, name: str, source: str, problem: list[Any] | None = None) -> Any:
        path = self.write(name, source)
        result = self.hunt("--json", *(problem or self.problem()), path)
        self.assert_status(result, 1)
        self.assertEqual(path.read_bytes(), source.encode())
        return json.loads(result.stdout)["fix"]

    def assert_restores(self, name: str, right: str, *swaps: tuple[str, str]) -> Any:
        wrong = right
        for old, new in swaps:
            self.assertIn(old, wrong)
            wrong = wrong.replace(old, new)
        fix = self.fix_of(name, wrong)
        self.assertEqual(fix and fix["source"], right)
        return fix


class Found(FixCase):
    def test_json_has_the_line_both_forms_and_the_source(self) -> None:
        fix = self.assert_restores("a.py", RIGHT_PYTHON, ("<=", "<"))
        self.assertEqual(list(fix), ["line", "before", "after", "source", "cases"])
        self.assertEqual(
            (fix["line"], fix["before"], fix["after"]),
            (4, "    if int(word) < x:", "    if int(word) <= x:"),
        )
        self.assertGreater(fix["cases"], 300)

    def test_cxx_with_a_macro_for_its_loops_and_bindings(self) -> None:
        self.assert_restores("a.cpp", RIGHT_CXX, ("<= limit", "< limit"))

    @slow
    @unittest.skipUnless(shutil.which("node"), "needs Node")
    def test_javascript(self) -> None:
        self.assert_restores("a.js", RIGHT_NODE, ("<=", ">="))

    @slow
    def test_java_keeps_its_package_and_its_public_class(self) -> None:
        self.assert_restores("Main.java", RIGHT_JAVA, ("<= x", "< x"))

    @slow
    def test_a_second_edit_on_top_of_a_partial_one(self) -> None:
        right = RIGHT_C.replace("count);", "n == 1 ? a[0] <= x : count);")
        fix = self.assert_restores(
            "a.c", right, ("a[0] <= x", "a[0] < x"), ("if (a[i] <= x)", "if (a[i] == x)")
        )
        self.assertEqual((fix["line"], fix["before"].count("\n")), (8, 1))

    @slow
    def test_an_array_that_only_a_sanitizer_sees_overrun(self) -> None:
        fix = self.fix_of("a.c", RIGHT_C.replace("a[50]", "a[49]"))
        self.assertEqual((fix["before"], fix["after"]), ("int a[49];", "int a[54];"))

    @slow
    def test_a_larger_array_on_top_of_an_edit_that_mends_the_answers(self) -> None:
        fix = self.fix_of("a.c", RIGHT_C.replace("a[50]", "a[49]").replace("<= x", "< x"))
        self.assertEqual(fix["source"], RIGHT_C.replace("a[50]", "a[54]"))

    @slow
    def test_a_function(self) -> None:
        right = (ROOT / "src/problems/forklift/show/forklift_solution.py").read_text()
        fix = self.fix_of("a.py", right.replace("== 2", "!= 2", 1), ["forklift"])
        self.assertEqual(fix["source"], right)


class Kinds(FixCase):
    """Each is a slip in RIGHT_PYTHON, or in a like program, that one kind of edit mends."""

    @slow
    def test_a_prompt(self) -> None:
        self.assert_restores("a.py", RIGHT_PYTHON, ("in input()", 'in input("numbers? ")'))

    @slow
    def test_a_missing_import(self) -> None:
        right = "import sys\n" + RIGHT_PYTHON.replace("in input()", "in sys.stdin.readline()")
        self.assert_restores("a.py", right, ("import sys\n", ""))

    def test_numbers_of_one_line_read_from_two(self) -> None:
        swap = "n, x = map(int, input().split())", "n = int(input())\nx = int(input())"
        self.assert_restores("a.py", RIGHT_PYTHON, swap)

    @slow
    def test_a_whole_block_that_is_indented_too_far(self) -> None:
        right = RIGHT_PYTHON.replace("print(count)\n", "if count:\n    print(count)\n")
        right += "if not count:\n    print(0)\n"
        self.assert_restores(
            "a.py", right, ("if not count:\n    p", "    if not count:\n        p")
        )

    def test_a_program_with_a_table_of_strings(self) -> None:
        table = 'char formats[2][5] = {"%d\\n", ""};\n    printf(formats[0], count);'
        self.assert_restores(
            "a.c", RIGHT_C.replace('printf("%d\\n", count);', table), ("<= x", "< x")
        )

    @slow
    def test_java_with_a_long_that_a_double_cannot_hold(self) -> None:
        right = RIGHT_JAVA.replace("count = 0;", "count = 0;\n        long big = (1L << 61) / 3;")
        right = right.replace("println(count)", "println(count + big % 10)")
        self.assert_restores("Main.java", right, ("<= x", "< x"))

    def test_missing_braces(self) -> None:
        right = RIGHT_C.replace("count++;", "{ a[i] = 0; count++; }")
        fix = self.fix_of("a.c", right.replace("{ a[i] = 0; count++; }", "a[i] = 0; count++;"))
        self.assertIn("{ a[i] = 0; count++; }", fix["after"])

    @slow
    def test_a_marker_is_sooner_dropped_than_tested_for(self) -> None:
        source = RIGHT_PYTHON.replace("print(count)", "found = count or ord('~')\nprint(found)")
        self.assertNotIn("126", self.fix_of("a.py", source)["after"])


class Problems(FixCase):
    def test_saved_tests_alone_cannot_vouch_for_one(self) -> None:
        for x in range(1, 41):
            self.write(f"{x}.in", f"1 {x}\n{x}\n")
            folder = self.write(f"{x}.out", "1\n").parent
        path = self.write("a.py", RIGHT_PYTHON.replace("<=", "<"))
        result = self.run_puri("judge", "--markdown", "--tests", folder, path, seeks_fix=True)
        self.assertIn("No fix was sought", result.stdout)

    @slow
    def test_a_fix_by_a_slow_reference_says_so(self) -> None:
        slow_one = ONE.replace("{ while", '{ int n; scanf("%d", &n); while (n > 999) {} while')
        problem = self.problem("format 1\nN:1..10^5\nA[N]:1..9\n", slow_one)
        result = self.run_puri(
            "hunt", "--fix-seconds=20", *problem, self.write("a.py", "print(2)\n"), seeks_fix=True
        )
        self.assertRegex(result.stdout, r"the largest inputs\.\sLine 1 may be the mistake")

    def test_a_reference_that_has_answered_every_input_leaves_none_unchecked(self) -> None:
        result = self.hunt(
            *self.problem("format 1\nN:1..50\n", ONE), self.write("a.py", "print(2)")
        )
        self.assertIn("\nLine 1 may be the mistake", result.stdout)
        self.assertNotIn("no time", result.stdout)

    @slow
    def test_a_function_keeps_the_types_that_it_is_called_with(self) -> None:
        path = self.write("right.py", "def solution(a, b):\n    return (a + b) // 2\n")
        bounds = self.write("f.format", "format 1\nfunction\na:1..2*10^9\nb:1..2*10^9\n")
        first = "int solution(int a, int b) {\n"
        source = first + "    int sum = a;\n    sum += b;\n    return sum / 2;\n}\n"
        fix = self.fix_of("a.cpp", source, ["--format", bounds, "--reference", path])
        self.assertEqual(fix["source"], source.replace("int sum", "long long sum"))

    def test_a_fix_by_a_description_with_guesses_says_so(self) -> None:
        problem = self.problem(FORMAT.replace("X:1..100", "X:1..100  # guess"))
        result = self.hunt(*problem, self.write("a.py", RIGHT_PYTHON.replace("<=", "<")))
        self.assertRegex(result.stdout, r"guesses are right\.\sLine 4 may be the mistake")


class NotShown(FixCase):
    def test_one_line_says_that_there_is_none(self) -> None:
        result = self.hunt(*self.problem(), self.write("a.py", "print(7)\n"))
        self.assertTrue(result.stdout.endswith("\nNo small change was found that makes it pass.\n"))

    @slow
    def test_an_edit_that_leaves_a_read_out_of_bounds(self) -> None:
        reading = "    volatile int unused = (&x)[n / 50];\n    return"
        source = RIGHT_C.replace("<= x", "< x").replace("    return", reading)
        self.assertIsNone(self.fix_of("a.c", source))

    @slow
    def test_an_edit_that_leaves_the_full_size_failing(self) -> None:
        problem = self.problem("format 1\nN:1..10^5\nA[N]:1..9\n", ONE)
        source = "print(0); assert len(input()) in {1, 2, 3, 4, 5}"
        self.assertIsNone(self.fix_of("a.py", source, problem))

    def test_a_long_shot_that_would_mend_one_input_alone(self) -> None:
        problem = self.problem("format 1\nN:1..50\n", ONE)
        source = "n = int(input())\nif (n - 1) ** 3:\n    print(1)\n"
        fix = self.fix_of("a.py", source, problem)
        self.assertNotIn("== 1", fix["source"] if fix else "")

    def test_a_right_program_and_a_skipped_search_have_null(self) -> None:
        for source, flag in (RIGHT_PYTHON, PATIENT), ("print(7)", "--fix-seconds=0"):
            arguments = "--json", flag, "--seconds=0.1", *self.problem(), self.write("a.py", source)
            report = json.loads(self.run_puri("hunt", *arguments, seeks_fix=True).stdout)
            self.assertIsNone(report["fix"])


class Shown(FixCase):
    def test_the_counterexample_is_printed_while_the_search_goes_on(self) -> None:
        """Only the search's switched program finds this file, and it then sleeps."""
        source = "import os, time\nif os.listdir():\n    time.sleep(9)\nprint(7)\n"
        command = [PURI, "hunt", PATIENT, *self.problem(), self.write("a.py", source)]
        environment = {**ENVIRONMENT, **SYSTEM_FIRST}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as hunt:
            assert hunt.stdout
            self.assertTrue(any(line.startswith("To save this input") for line in hunt.stdout))
            hunt.terminate()
            self.assertEqual(hunt.stdout.read(), "")

    def test_markdown_folds_it_under_the_counterexample(self) -> None:
        path: Path = self.write("a.py", RIGHT_PYTHON.replace("print(c", "print(n)  # ```\nprint(c"))
        arguments = "judge", "--markdown", PATIENT, *self.problem(), path
        self.assertRegex(
            self.run_puri(*arguments, seeks_fix=True).stdout,
            r"(?s)Input.*<details><summary>Line 6 may be the mistake\. With this change your "
            r"program passes all [\d,]+ inputs tried:</summary>\n\n````diff\n-print\(n\)  # ```\n"
            r"````\n\n</details>\n\n</details>",
        )


if __name__ == "__main__":
    unittest.main()
