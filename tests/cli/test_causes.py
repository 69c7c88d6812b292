"""Each kind of crash is named from a real run. tests/unit/test_cause.c has the variations."""

import unittest

from judging import EXAMPLE, JudgingCase, c_program, right_except
from support import EXAMPLES, GALLERY

DEEP = "recursion too deep"
JAVA = "class Main {{\n{}\npublic static void main(String[] words) throws Exception {{\n{}\n}} }}"

# In each, "HERE" is on the line to be named.
CRASHES = {
    "RE_index.py": ("index out of range", "def f(a):\n    return a[1]  # HERE\nf([])\n"),
    "RE_file.py": ("reads a file", 'import sys\nsys.stdin = open("input.txt")  # HERE\n'),
    "RE_number.java": ("value of another form", JAVA.format("", 'Long.valueOf("1 2"); // HERE')),
    "RE_undefined.js": ("undefined value", "const rows = [];\nrows[0][0]; // HERE\n"),
    "RE_null.c": ("missing value", c_program("volatile int *volatile p = 0;\n*p = 1; // HERE")),
    "RE_void.c": ("void main", 'int puts();\nvoid main() { puts("2"); } // HERE\n'),
    "WA_file.c": ("reads a file", c_program('freopen("input.txt", "r", stdin); // HERE')),
    "CE_void.cpp": ("void main", "\nvoid main() {} // HERE\n"),
    "CE_space.py": ("no-break space", "if 1:\n\u00a0 pass  # HERE\n"),
    "CE_newer.cpp": ("needs C++20", "int main() {}\nconsteval int f() { return 1; } // HERE\n"),
}
RECURSIONS = {
    "MLE_endless.c": c_program(
        "visit(0);", "volatile int n;\nvoid visit(int i) {\nvisit(i + 1); // HERE\nn--; }"
    ),
    "MLE_endless.java": JAVA.format(
        "static int visit(long i) {\nreturn visit(i + 1) + 1; // HERE\n}", "visit(0);"
    ),
    "RE_endless.js": "function visit(i) {\nreturn visit(i + 1) + 1; // HERE\n}\nvisit(0);\n",
    "RE_endless.py": "def visit(i):\n    visit(i + 1)  # HERE\nvisit(0)\n",
    "MLE_endless.py": "import sys\nsys.setrecursionlimit(10**9)\n"
    "def visit(i):\n    visit(i + 1)  # HERE\nvisit(0)\n",
}


def marked_line(source):
    return source[: source.index("HERE")].count("\n") + 1


class Causes(JudgingCase):
    def assert_cause(self, report, cause, source):
        self.assertEqual((report.get("cause"), report.get("line")), (cause, marked_line(source)))
        self.assertTrue(report["advice"])

    def test_each_kind_has_its_cause_and_its_line(self):
        reports = self.assert_verdicts({name: source for name, (_, source) in CRASHES.items()})
        for name, (cause, source) in CRASHES.items():
            with self.subTest(name):
                self.assert_cause(reports[name], cause, source)
        self.assertIn("input.txt", reports["WA_file.c"]["reason"])
        self.assertEqual(reports["RE_null.c"]["stderr"], "")

    def test_endless_recursion_names_its_function(self):
        for name, report in self.assert_verdicts(RECURSIONS, "--time-factor=5").items():
            with self.subTest(name):
                self.assert_cause(report, DEEP, RECURSIONS[name])
                self.assertIn("calls of visit", report["reason"])

    def test_rust_has_both(self):
        panic = (
            'fn main() {\nlet a = vec![1];\nprint!("{}", a[std::env::args().count()]); // HERE\n}'
        )
        endless = (
            "fn visit(i: u64) { visit(i + 1); std::hint::black_box(i); }\nfn main() { visit(0) }"
        )
        reports = self.assert_verdicts({"RE_panic.rs": panic, "MLE_endless.rs": endless})
        self.assert_cause(reports["RE_panic.rs"], "index out of range", panic)
        self.assertIn("calls of visit", reports["MLE_endless.rs"]["reason"])

    def test_a_missing_return_is_found_however_the_run_ends(self):
        source = "volatile int n;\nint count() { // HERE\nn++;\n}\nint main() { count(); }\n"
        self.assert_cause(self.on_example(self.write("a.cpp", source)), "missing return", source)

    def test_nothing_is_claimed_where_a_second_run_shows_nothing(self):
        sound = "volatile int n;\nvoid visit(int i) { if (i) visit(i - 1); n++; }"
        sources = {
            "MLE_heap.c": c_program(
                "visit(9999); on: *(volatile char *)malloc(99) = 1; goto on;", sound
            ),
            "RE_killed.c": c_program("volatile int n = 2e9; n += n; raise(SIGKILL);"),
        }
        for report in self.assert_verdicts(sources).values():
            self.assertFalse({"cause", "line", "advice"} & set(report), report)

    def test_a_programs_own_advice_is_kept(self):
        source = "package a;\n" + JAVA.format("", "int n = 1 / words.length;")
        self.assertRegex(
            self.on_example(self.write("a.java", source))["advice"], "divisor.*package"
        )

    def test_a_failing_function_shows_what_it_printed(self):
        sources = {
            "WA_prints.py": "def solution(storage, requests):\n    print('so far')\n",
            "RE_prints.c": "int puts();\nint solution(char **s, int n, char **r, int m) {"
            ' puts("so far"); __builtin_trap(); }\n',
        }
        reports = self.assert_verdicts(sources, problem="forklift")
        self.assertEqual([report["printed"] for report in reports.values()], ["so far\n"] * 2)
        self.assertEqual(reports["WA_prints.py"]["cause"], "missing return")
        path = self.write("a.py", sources["WA_prints.py"])
        result = self.run_puri("judge", "forklift", "--input", EXAMPLES / "forklift.in", path)
        self.assertIn("does not count:\n  so far\n", result.stdout)

    def test_hunt_words_it_in_korean_and_shows_the_line(self):
        path = self.write("a.py", RECURSIONS["RE_endless.py"])
        printed = self.run_puri("hunt", "string-swap", "--lang=ko", path).stdout
        self.assertIn("런타임 에러 (RecursionError, 두 번째 줄)", printed)
        self.assertIn("2 | visit(i + 1)", printed)
        self.assertIn("sys.setrecursionlimit으로", printed)

    def test_one_input_is_not_called_accepted(self):
        result = self.run_puri("judge", "maze", "--input", EXAMPLE, "--", "echo", "2")
        self.assert_status(result, 0)
        self.assertIn("right on this one input", result.stdout)
        self.assertNotIn("Accepted", result.stdout)


class Slowness(JudgingCase):
    """tests/unit/test_growth.c checks the figures, on a clock that no other work can disturb."""

    def test_memory_that_grows_with_the_square_is_measured(self):
        action = "size_t n = 100UL * side * side * side * side; volatile char *p = malloc(n);"
        action += "for (size_t i = 0; i < n; i += 4096) p[i] = 1;"
        path = self.write("a.c", right_except("1", action))
        (report,) = self.reports("--time-factor=20", path)
        self.assertEqual((report["verdict"], report["trend"]), ("MLE", "power"))
        self.assertAlmostEqual(report["growth"]["exponent"], 2, delta=0.2)
        self.assertAlmostEqual(report["growth"]["times_over"], 100 * 50**4 / 2**27, delta=1)

    def test_a_huge_input_is_one_line_and_the_sizes_a_table(self):
        result = self.run_puri("judge", "median", GALLERY / "median/TLE_sorts_each_time.c")
        self.assertRegex(
            result.stdout, r"\nInput: too long to show \(lines: [\d,]+, .*\n\nInputs of the"
        )
        self.assertLess(result.stdout.count("\n"), 25)

    def test_pypy_is_tried_on_the_failing_input(self):
        source = "def spin():\n    for _ in range(15 * 10**7):\n        pass\nspin()\nprint(2)\n"
        report = self.on_example("--time-factor=0.1", self.write("a.py", source))
        self.assertEqual((report["verdict"], report["growth"]), ("TLE", None))
        self.assertTrue(report["pypy"]["passed"])


if __name__ == "__main__":
    unittest.main()
