"""A folder as a problem: packages that these tests write, judged and exported."""

import json
import shutil
import subprocess
import unittest

from judging import JudgingCase, c_program

FORMAT = "A:1..9 B:1..9\n"
READ = 'int a, b; scanf("%d %d", &a, &b);'
ADDS = c_program(READ + 'printf("%d\\n", a + b);')
MULTIPLIES = c_program(READ + 'printf("%d\\n", a * b);')
TESTS = {"data/secret/1.in": "2 3\n", "data/secret/1.ans": "5\n"}
NEWER = "problem_format_version: 2025-09\n"
# Any two numbers with the right sum; the flag moves that sum.
CHECKER = c_program("", "#define main unused") + (
    "#undef main\nint main(int count, char **words) { int a, b, sum;"
    'fscanf(fopen(words[2], "r"), "%d", &sum);'
    'if (scanf("%d %d", &a, &b) != 2) return 43;'
    "return a + b == sum + (count > 4 ? atoi(words[4]) : 0) ? 42 : 43; }"
)


class FolderCase(JudgingCase):
    def package(self, settings="", files=TESTS, name="sum"):
        self.write(f"{name}/problem.yaml", settings)
        for path, content in files.items():
            self.write(f"{name}/{path}", content)
        return self.folder / name

    def printing(self, package, output, *flags):
        """The report on a program that prints just this."""
        return self.reports(*flags, "--", "printf", output, problem=package)[0]

    def verdicts(self, package, *programs):
        return [report["verdict"] for report in self.reports(*programs, problem=package)]


class Settings(FolderCase):
    def test_limits_come_from_any_of_their_files(self):
        for number, (settings, files, seconds, megabytes) in enumerate(
            [
                ("", {}, 2, 1024),
                (NEWER + "limits: {time_limit: 1.5, memory: 64}", {".timelimit": "9"}, 1.5, 64),
                ("", {"domjudge-problem.ini": "color=red\r\ntimelimit = '3'\r\n"}, 3, 1024),
                (
                    "\ufefflimits:\r\n  memory: 99\r\n".encode("utf-16-le"),
                    {".timelimit": "4\n"},
                    4,
                    99,
                ),
                ("source: 'A contest, as restated by puri'\nlimits: {memory: 192}", {}, 2, 64),
            ]
        ):
            package = self.package(settings, {**TESTS, **files}, f"limits{number}")
            shown = self.run_puri("judge", package, "--", "cat", "/dev/null").stdout
            self.assertRegex(shown, rf"(?s)\b{seconds} s.*\b{megabytes} MB", settings)

    def test_a_missing_time_limit_follows_from_the_accepted_program(self):
        spins = c_program('while (clock() < CLOCKS_PER_SEC / 20); puts("5");')
        files = {**TESTS, "submissions/accepted/spins.c": spins}
        package = self.package("limits: {time_multiplier: 200}", files)
        for flags, limit in ([], r"of \d\d+ s"), (["--time", "3"], "of 3 s"):
            self.assertRegex(
                self.run_puri("judge", package, *flags, "--", "echo", "5").stdout, limit
            )

    def test_a_java_class_may_have_any_name(self):
        source = (
            "public class Sum { public static void main(String[] a) { System.out.println(5); } }"
        )
        (report,) = self.reports(self.write("Sum.java", source), problem=self.package())
        self.assertEqual((report["verdict"], report.get("advice")), ("AC", None))

    def test_flags_decide_how_outputs_are_compared(self):
        files = {"data/secret/a/1.in": "", "data/secret/a/1.ans": "Yes 100.0\n"}
        group = {"data/secret/test_group.yaml": "output_validator_args: [float_tolerance, .01]"}
        emptied = {**group, "data/secret/a/1.yaml": "output_validator_args: []"}
        as_map = {
            "data/testdata.yaml": "output_validator_flags: {name: a, flags: float_tolerance .01}"
        }
        for number, (settings, more, right, wrong) in enumerate(
            [
                ("", {}, "  yES\n\n100.0", "Yes 100"),
                ("validator_flags: case_sensitive", {}, " Yes  100.0", "yes 100.0"),
                ("validator_flags: space_change_sensitive", {}, "yes 100.0\n", "Yes\n100.0\n"),
                ("validator_flags: space_change_sensitive", {}, "Yes 100.0\n", "Yes 100.0 \n"),
                ("validator_flags: space_change_sensitive", {}, "Yes 100.0\n", "Yes 100.0"),
                ("validator_flags: space_change_sensitive", {}, "Yes 100.0\n", "Yes 100.0\r\n"),
                ("", as_map, "Yes 100.5", "Yes 102"),
                (NEWER, emptied, "Yes 100.0", "Yes 100.5"),
                ("validator_flags: float_absolute_tolerance 0.1", {}, "Yes 100.05", "Yes 100.5"),
                ("validator_flags: float_relative_tolerance 0.1", {}, "Yes 105", "Yes 115"),
                ("validator_flags: float_tolerance 0", {}, "Yes 1e2", "Yes 100.001"),
                (NEWER, group, "Yes 100.5", "Yes 102"),
            ]
        ):
            with self.subTest(settings):
                package = self.package(settings, {**files, **more}, f"flags{number}")
                self.assertEqual(self.printing(package, right)["verdict"], "AC")
                self.assertEqual(self.printing(package, wrong)["verdict"], "WA")

    def test_each_group_is_compared_by_its_own_flags(self):
        files = {"data/secret/loose/testdata.yaml": "output_validator_flags: float_tolerance 0.1"}
        for group in "exact", "loose", "strict":
            files[f"data/secret/{group}/1.in"] = "1.01\n" if group == "loose" else f"1.0 {group}\n"
            files[f"data/secret/{group}/1.ans"] = "1.0\n" if group == "loose" else f"1.0 {group}\n"
        package = self.package("", files)
        self.assertEqual(self.reports("--", "cat", problem=package)[0]["verdict"], "AC")
        self.write("sum/data/secret/exact/1.in", "1.01 exact\n")
        self.assertEqual(self.reports("--", "cat", problem=package)[0]["verdict"], "WA")

    def test_an_input_is_validated_by_its_groups_flags(self):
        bounded = "import sys; sys.exit(42 if int(input()) <= int(sys.argv[1][4:]) else 43)"
        plain = "import sys; sys.exit(42 if len(sys.argv) == 1 else 43)"
        for number, (name, form, other) in enumerate(
            [
                ("testdata", "input_validator_flags: max=%d", {}),
                ("testdata", "input_validator_flags: {name: v, flags: max=%d}", {"w.py": plain}),
                ("test_group", "input_validator_args: {v.py: [max %d]}", {"w.py": plain}),
            ]
        ):
            validators = {"v.py": bounded, **other}
            files = {f"input_validators/{file}": text for file, text in validators.items()}
            for group, most in ("a", 1000), ("b", 10):
                files[f"data/secret/{group}/{name}.yaml"] = form % most
                files[f"data/secret/{group}/1.in"] = "500\n"
            package = self.package("", files, f"groups{number}")
            for group, status in ("a", 0), ("b", 1):
                result = self.run_puri("validate", package, package / f"data/secret/{group}/1.in")
                self.assert_status(result, status)

    def test_no_input_is_made_unless_every_validator_can_vouch_for_it(self):
        files = {**TESTS, "input.format": FORMAT, "input_validators/v.ctd": ""}
        files["submissions/accepted/adds.c"] = ADDS
        package = self.package("", files)
        self.assertEqual(self.printing(package, "5")["verdict"], "AC")
        self.assertIn("not every validator", self.run_puri("gen", package).stderr)

    def test_check_holds_an_output_to_the_same_flags(self):
        files = {**TESTS, "submissions/accepted/adds.c": ADDS}
        package = self.package("validator_flags: space_change_sensitive\n", files)
        for output, status in (("5\n", 0), (" 5\n", 1)):
            result = self.run_puri(
                "check", package, package / "data/secret/1.in", "-", stdin=output
            )
            self.assert_status(result, status)

    def test_a_new_folder_judges_as_its_description_does(self):
        package = self.folder / "begun"
        self.assert_status(self.run_puri("new", package, "--sample", "-", stdin="2 3\n"), 0)
        self.write("begun/input.format", "A:2..2 B:3..3\n")
        self.assert_status(self.run_puri("judge", package, "--", "echo", "anything"), 2)
        self.write("begun/submissions/accepted/a.c", c_program('puts("Yes");'))
        self.assertEqual(self.printing(package, "yes")["verdict"], "WA")
        self.assertEqual(self.printing(package, " Yes")["verdict"], "PE")

    def test_what_could_make_a_verdict_wrong_is_refused(self):
        custom = "validation: custom"
        many = {f"input_validators/{number}.py": "" for number in range(17)}
        for number, (settings, files, message) in enumerate(
            [
                ("validation: custom interactive", {}, "not supported.*interactive"),
                (NEWER + "type: [scoring, multi-pass]", {}, "not supported.*multi-pass"),
                (NEWER + "type: submit-answer", {}, "not supported.*submitted"),
                (NEWER + "constants: {n: 5}", {}, "not supported.*constants"),
                ("problem_format_version: 2031-01", {}, "not supported.*version"),
                ("validation: custom score", {}, "not supported.*scores"),
                ("", {"graders/g.py": ""}, "not supported.*grader"),
                ("", {"include/c/main.c": ""}, "not supported.*added"),
                ("", {"data/secret/1.yaml": "args: [a]"}, "not supported.*arguments"),
                (NEWER, {"static_validator/v.py": ""}, "not supported.*static"),
                ("", many, "input validators are supported"),
                (custom, {"output_validators/v.hs": ""}, "not supported.*language"),
                (custom, {f"output_validators/{n}.c": "" for n in "ab"}, "more than one"),
                (custom, {}, "holds none"),
                ("validator_flags: exact", {}, '"exact" is no flag'),
                ("validator_flags: float_tolerance", {}, "must be a number"),
                ("limits: {memory: 256MB}", {}, 'memory must be a number.*"256MB"'),
                ("name: a\nlimits: [", {}, r"problem.yaml:\d+:\d+: not YAML"),
                ("just words", {}, "problem.yaml:1:1: expected"),
                ("a: &x 1\nb: *x", {}, "problem.yaml:2:4: an alias"),
                ("a: " + "[" * 60000, {}, "too deeply"),
                ("#" * 70000, {}, "64 KiB"),
                ("name: 합".encode("cp949"), {}, "UTF-8"),
            ]
        ):
            with self.subTest(message):
                package = self.package(settings, {**TESTS, **files}, f"refused{number}")
                result = self.run_puri("judge", package, "--", "echo", "5")
                self.assert_status(result, 2)
                self.assertRegex(result.stderr, message)

    def test_what_cannot_is_noted(self):
        files = {**TESTS, "input_validators/v.ctd": "", "submissions/accepted/a.hs": ""}
        files["data/sample/testdata.yaml"] = "range: 0 0"
        result = self.run_puri("judge", self.package("type: scoring", files), "--", "echo", "5")
        self.assert_status(result, 0)
        self.assertIn("AC Accepted", result.stdout)  # its one case is the whole suite
        for note in "scores are not supported", "v.ctd is not run", "a.hs is not run":
            self.assertIn(note, result.stderr)

    def test_every_input_validator_must_accept(self):
        files = {"input.format": "A:1..6\n"}
        for refused in range(1, 6):
            verdict = f"return getchar() == '{refused}' ? 43 : 42;"
            files[f"input_validators/not{refused}.c"] = c_program(verdict)
        package = self.package("", files)
        result = self.run_puri("judge", package, "--json", "--", "true")
        self.assertEqual(json.loads(result.stdout)["dropped"], 5)
        result = self.run_puri("validate", package, stdin="3\n")
        self.assert_status(result, 1)
        self.assertIn("not3.c exited with status 43", result.stderr)
        only = package / "input_validators/not5.c"
        self.assert_status(self.run_puri("validate", package, "--validator", only, stdin="3\n"), 0)

    def test_a_memory_overrun_is_a_runtime_error_that_names_its_cause(self):
        hog = self.write(
            "hog.c",
            c_program("char *volatile p = malloc(1 << 26); memset(p, 1, 1 << 26); putchar(*p);"),
        )
        result = self.run_puri("judge", self.package("limits: {memory: 16}"), hog)
        self.assertRegex(result.stdout, r"(?s)\bRE\b.*the limit is 16 MB")


class Programs(FolderCase):
    def test_the_reference_is_the_first_submission_that_can_run(self):
        files = {
            "submissions/accepted/a.hs": "",
            "submissions/accepted/b.py": "#!/usr/bin/python2\nprint 0",
            "submissions/accepted/c.c": ADDS,
            "submissions/accepted/d.c": MULTIPLIES,
        }
        result = self.run_puri("solve", self.package("", files), stdin="2 3\n")
        self.assertEqual(result.stdout, "5\n", result.stderr)

    def test_checkers_under_either_name_get_their_flags(self):
        legacy = {**TESTS, "output_validators/v/v.c": CHECKER}
        package = self.package("validation: custom\nvalidator_flags: 10", legacy, "legacy")
        self.assertEqual(self.printing(package, "7 8")["verdict"], "AC")
        package = self.package(NEWER, {**TESTS, "output_validator/v.c": CHECKER}, "newer")
        self.assertEqual(self.printing(package, "7 8")["verdict"], "WA")

    def test_a_program_may_be_a_folder(self):
        sources = {
            "c/a b.c": c_program(READ + 'printf("%d\\n", add(a, b));', '#include "lib/add.h"'),
            "c/lib/add.h": "int add(int, int);",
            "c/solution.c": "int add(int a, int b) { return a + b; }",
            "py/main.py": "from solution import add\nprint(add(*map(int, input().split())))",
            "py/solution.py": "def add(a, b): return a + b",
            "java/Sum.java": "public class Sum { public static void main(String[] a) {"
            "System.out.println(Help.five()); } }",
            "java/Help.java": "public class Help { static int five() { return 5; } }",
        }
        for name, source in sources.items():
            self.write(name, source)
        folders = [self.folder / name for name in ("c", "py", "java")]
        self.assertEqual(self.verdicts(self.package(), *folders), ["AC"] * 3)

    def test_a_packages_own_programs_may_be_in_a_newer_cpp(self):
        newer = 'consteval auto five() { return "5"; } int main() { __builtin_puts(five()); }'
        package = self.package("", {"submissions/accepted/a.cpp": newer})
        self.assertEqual(self.run_puri("solve", package, stdin="2 3\n").stdout, "5\n")

    def test_programs_that_cannot_run_are_not_blamed(self):
        self.write("two/a.py", "")
        self.write("two/b.py", "")
        old = self.write("old.py", "#!/usr/bin/env python2\nprint 5")
        self.write("go/main.go", "")
        self.write("go/add.go", "")
        for program in old, self.write("a.hs", ""), self.folder / "two", self.folder / "go":
            result = self.run_puri("judge", self.package(), program)
            self.assert_status(result, 2)
            self.assertIn("is not supported", result.stderr)

    def test_no_file_is_written_through_a_link_of_the_build_folder(self):
        target = self.folder / "escaped"
        self.write("js/main.js", "console.log(5)")
        self.write(f"js/dev/shm/{self.folder.name}", str(target))
        result = self.run_puri("judge", self.package(), self.folder / "js")
        self.assert_status(result, 2)
        self.assertIn("rename its dev/shm", result.stderr)

    def test_all_that_a_package_runs_is_sandboxed(self):
        secret, mark = self.write("secret", "42"), self.folder / "mark"
        escapes = f'if (fopen("{secret}", "r") || fopen("{mark}", "w")) abort();'
        files = {
            "input.format": "A:2..2 B:3..3\n",
            "input_validators/v/v.c": c_program(escapes + "return 42;"),
            "input_validators/v/build": f"#!/bin/sh\ntouch {mark}\n",
            "submissions/accepted/a.c": c_program(escapes + 'puts("5");'),
            "output_validators/v.c": c_program(escapes + "return 42;"),
        }
        package = self.package("validation: custom", files)
        (package / "input_validators/v/build").chmod(0o755)
        self.assertEqual(self.printing(package, "another")["verdict"], "AC")
        self.assertFalse(mark.exists())
        # The same programs do get out without it.
        self.assert_status(self.run_puri("judge", package, "--no-sandbox", "--", "true"), 2)

        self.write(
            "sum/submissions/accepted/a.c", f'int main() {{ return\n#include "{secret}"\n; }}'
        )
        result = self.run_puri("solve", package, stdin="2 3\n")
        self.assertRegex(result.stderr, "(?s)does not compile.*Permission denied")


class Export(FolderCase):
    def begun(self, files=(), settings="name: 합 <b>&'\nauthor: A coach"):
        files = {"input.format": FORMAT, "submissions/accepted/add.c": ADDS, **dict(files)}
        return self.package(settings, files)

    def export(self, *arguments, status=0):
        result = self.run_puri("export", *arguments, self.folder / "out")
        self.assert_status(result, status)
        self.assertEqual((self.folder / "out").exists(), status == 0)
        return result

    def test_a_folder_becomes_a_package_that_is_a_folder(self):
        picky = c_program(
            READ + 'if (a == b) return 1; if (a + b == 17) for (;;); printf("%d", a + b);'
        )
        files = {
            "input.format": '# "두 수" ??/ <i>`\\\r\n' + FORMAT,
            "submissions/accepted/add.c": picky.replace("a + b == 17", "a == 9 && b == 8"),
            "submissions/wrong_answer/곱 1.c": MULTIPLIES,
            "data/sample/1.in": "2   3",
            "data/secret/hard/a.in": "1 9\n",
            "data/secret/hard/a.ans": "10\r\n",
        }
        result = self.export(self.begun(files), "--memory", "64", "--time", "0.5")
        out = self.folder / "out"
        inputs = sorted(out.glob("data/*/*.in"))
        self.assertIn(f"with {len(inputs)} cases", result.stdout)
        self.assertRegex(result.stdout, r"(?s)illegal: 9\b.*reference: 1\b")
        pairs = [tuple(map(int, path.read_text().split())) for path in inputs]
        self.assertEqual(pairs[:2], [(2, 3), (1, 9)])
        self.assertEqual(len(pairs), len(set(pairs)))
        for path, (a, b) in zip(inputs, pairs):
            self.assertEqual(path.with_suffix(".ans").read_bytes(), b"%d\n" % (a + b))
        for path in out.rglob("*"):
            self.assertRegex(path.name, r"^[a-zA-Z0-9_][a-zA-Z0-9_.-]*$")
        for line in "name: '합 <b>&'''", "author: 'A coach'", "  memory: 192":
            self.assertIn(line, (out / "problem.yaml").read_text().splitlines())
        self.assertNotRegex((out / "problem.html").read_text(), "<[bi]>")
        self.assertIn("A:1..9 B:1..9", (out / "problem_statement/problem.ko.tex").read_text())

        validator = out / "input_validators/description"
        strictly = "cc -std=c11 -Werror=implicit-function-declaration -o run *.c"
        subprocess.run(strictly, shell=True, cwd=validator, check=True)
        for text, status in {"2 3\n": 42, "2 3": 43, "2  3\n": 43, "2 10\n": 43, "\0": 43}.items():
            run = subprocess.run(validator / "run", input=text.encode(), capture_output=True)
            self.assertEqual(run.returncode, status, text)

        (wrong,) = out.glob("submissions/wrong_answer/*")
        shown = self.run_puri("judge", out, self.write("right.c", ADDS))
        self.assert_status(shown, 0)
        self.assertRegex(shown.stdout, r"(?s)0\.5 s.*\b64 MB")
        found = json.loads(self.run_puri("hunt", out, "--json", wrong).stdout)
        self.assertEqual((found["verdict"], found["input"]), ("WA", "1 2\n"))

    def test_its_own_statement_and_validators_are_carried(self):
        files = {
            "problem_statement/problem.en.tex": "\\problemname{Sum}\n",
            "input_validators/v.c": c_program("return OK;", "#include <ok.h>"),
            "input_validators/ok.h": "#define OK 42",
            "output_validators/v.c": CHECKER,
            "submissions/accepted/add.c": ADDS.replace("%d\\n", "%d 0\\n"),
            "input.format": "A:1..2 B:1..2\n",
        }
        self.export(self.begun(files, "validation: custom\nvalidator_flags: 0"))
        out = self.folder / "out"
        self.assertEqual(
            [path.name for path in out.glob("problem_statement/*")], ["problem.en.tex"]
        )
        for name in "input_validators/v/v.c", "input_validators/v/ok.h", "output_validators/v.c":
            self.assertTrue((out / name).exists(), name)
        self.assertIn(
            "validation: custom\nvalidator_flags: '0'", (out / "problem.yaml").read_text()
        )
        self.assertEqual(len(list(out.glob("data/sample/*.in"))), 1)

    def checker_status(self, output, answer):
        """As a judge would: by the script, and then by the protocol."""
        (checker,) = self.folder.glob("out/output_validators/*")
        if not (checker / "run").exists():
            subprocess.run(checker / "build", check=True)
        path = self.write("answer", answer)
        words = [checker / "run", path, path, f"{self.folder}/"]
        return subprocess.run(words, input=output.encode()).returncode

    def test_blanks_that_are_the_answer_still_count(self):
        draws = 'int n; scanf("%d", &n); for (int i = 0; i < n; i++) printf(LINE, n - i, "*");'
        lines = {"right": r'"%*s\n"', "trailing": r'"%*s  \n"', "flush": r'"%.*s\n"'}
        right, trailing, flush = (
            self.write(f"{name}.c", c_program(draws, f"#define LINE {line}"))
            for name, line in lines.items()
        )
        self.export("--format", self.write("n.format", "N:1..4\n"), "--reference", right)
        out = self.folder / "out"
        self.assertEqual(self.verdicts(out, right, trailing, flush), ["AC", "AC", "WA"])
        self.assertIn("4 of 4", self.run_puri("judge", out, right).stdout)
        for output, status in {" *\n*\n": 42, " * \n*": 42, "*\n*\n": 43, " *\n+\n": 43}.items():
            self.assertEqual(self.checker_status(output, " *\n*\n"), status, output)

    def test_a_checker_of_several_files_gets_a_script(self):
        same = "bool same(char **words) { int a, b; std::ifstream(words[2]) >> a;"
        for files in (
            {
                "check.cpp": "bool same(char **); int main(int, char **w) { return 43 - same(w); }",
                "same.cpp": f"#include <fstream>\n#include <iostream>\n{same}"
                "return std::cin >> b && a == b; }",
            },
            {
                "main.py": "import sys, answer; sys.exit(43 - (sys.stdin.read() == answer.TEXT))",
                "answer.py": "import sys; TEXT = open(sys.argv[2]).read()",
            },
        ):
            for stale in "out", "sum":
                shutil.rmtree(self.folder / stale, ignore_errors=True)
            files = {f"output_validators/v/{name}": text for name, text in files.items()}
            self.export(
                self.begun({**files, "input.format": "A:1..2 B:1..1\n"}, "validation: custom")
            )
            self.assertEqual(
                [self.checker_status(each, "5\n") for each in ("5\n", "6\n")], [42, 43]
            )

    def test_a_validator_that_accepts_with_0_is_carried(self):
        unequal = self.write("unequal.c", c_program(READ + "return a == b;"))
        self.export(self.begun({"input.format": "A:1..3 B:1..3\n"}), "--validator", unequal)
        folder = self.folder / "out/input_validators/unequal"
        self.assert_status(self.run_puri("validate", self.folder / "out", stdin="2 2\n"), 1)
        subprocess.run(folder / "build", check=True)
        for given, status in {b"1 2\n": 42, b"2 2\n": 43}.items():
            self.assertEqual(subprocess.run(folder / "run", input=given).returncode, status)

    def test_nothing_is_written_that_would_be_wrong(self):
        package = self.begun({"data/sample/1.in": "2 3\n", "data/sample/1.ans": "6\n"})
        self.assertIn("does not give an example's answer", self.export(package, status=2).stderr)
        (package / "data/sample/1.ans").unlink()
        (package / "problem.txt").symlink_to(self.write("private", "not for a package"))
        self.assertIn("link out of the folder", self.export(package, status=2).stderr)
        (package / "submissions/accepted/add.c").unlink()
        self.assertIn("needs a right program", self.export(package, status=2).stderr)
        (package / "input.format").unlink()
        self.assertIn("needs a description", self.export(package, status=2).stderr)

    def test_an_export_of_the_19_is_a_folder_with_the_contests_limits(self):
        self.export("crane")
        out = self.folder / "out"
        for unneeded in "input_validators", "submissions":  # each takes seconds to build
            shutil.rmtree(out / unneeded)
        result = self.run_puri("judge", out, "--", "echo", "0")
        self.assertRegex(result.stdout, r"(?s)\bWA\b.*\b128 MB.*The checker rejects it: ")


if __name__ == "__main__":
    unittest.main()
