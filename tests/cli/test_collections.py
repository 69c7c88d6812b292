"""Problems as testcase.ac keeps them, and the checkers, generators and libraries that people
already have."""

import json
import re
import unittest

from judging import JudgingCase, c_program

# The task is the sum of 1 to 50 numbers from -1000 to 1000. The validator speaks as testlib's do.
VALIDATOR = r"""
#include <stdio.h>
#include <stdlib.h>
static long long take(const char *name, long long low, long long high, char after) {
    long long value;
    if (scanf("%lld", &value) != 1 || getchar() != after) exit(3);
    if (value < low || value > high) {
        fprintf(stderr, "FAIL Integer parameter [name=%s] equals to %lld, violates the range "
                "[%lld, %lld] (stdin, line 1)\n", name, value, low, high);
        exit(3);
    }
    return value;
}
int main(void) {
    for (long long left = take("n", 1, 50, '\n'); left--;)
        take("a", -1000, 1000, left ? ' ' : '\n');
    return getchar() == EOF ? 0 : 3;
}
"""
GENERATOR = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    int seed = atoi(words[1]) % 1000;
    printf("%d\n", 3 + seed % 3);
    for (int left = 3 + seed % 3; left--;)
        printf("%d%c", 1 + seed * (left + 7) % 9, left ? ' ' : '\n');
}
"""
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
RIGHT_IN_C = r"""
#include <stdio.h>
int main(void) {
    int value, sum = 0;
    for (scanf("%*d"); scanf("%d", &value) == 1;) sum += value;
    printf("%d\n", sum);
}
"""
METADATA = """title: "{title}"
externalLink: "https://www.acmicpc.net/problem/{number}"
timeLimitMs: 1500
memoryLimitMb: 192
"""


def wrong_if(condition):
    return READ + f"print(sum(a) + ({condition}))\n"


class CollectionCase(JudgingCase):
    def add_problem(self, number=7001, title="합 구하기", metadata="", **files):
        folder = f"site/testcase/boj/{number}"
        self.write(
            f"{folder}/metadata.yaml", METADATA.format(title=title, number=number) + metadata
        )
        usual = {"correct_a.py": RIGHT, "sample_1.in": "3\n1 2 4\n", "sample_1.out": "7\n"}
        for name, text in (usual | {k.replace("__", "."): v for k, v in files.items()}).items():
            self.write(f"{folder}/{name}", text)
        return folder

    def here(self, *words, status=0):
        env = {"PURI_COLLECTIONS": str(self.folder / "site"), "XDG_DATA_HOME": str(self.folder)}
        result = self.run_puri(*words, cwd=self.folder, env=env)
        self.assert_status(result, status)
        return result

    def judge(self, source, *words, status=0, command="judge"):
        self.write("my.py", source)
        return json.loads(self.here(command, "--json", *words, "my.py", status=status).stdout)


class Folders(CollectionCase):
    def test_an_answer_is_wrong_only_if_a_second_reference_agrees(self):
        files = {"correct_a.py": wrong_if("n == 1"), "correct_b.c": RIGHT_IN_C}
        folder = self.add_problem(testcase_1__txt="1\n5\n", testcase_2__txt="2\n5 6\n", **files)
        report = self.judge(RIGHT, folder, status=2)
        self.assertEqual(report["undecided"]["kind"], "references-disagree")
        self.assertEqual(self.judge(wrong_if("n == 2"), folder, status=1)["verdict"], "WA")
        self.judge(RIGHT, folder, "--reference", f"{folder}/correct_b.c")
        self.write(f"{folder}/correct_b.c", "this is no C")
        self.judge(RIGHT, folder, status=1)

    def test_limits_and_every_source_of_inputs(self):
        folder = self.add_problem(
            generator_a__c=GENERATOR,
            generator_b__c=GENERATOR.replace("1 + seed", "100 + seed"),
            singlegen_c__py="import sys\nassert len(sys.argv) == 1\nprint(50)\nprint(*[0] * 50)",
            testcase_1__txt="1\n77\n",
        )
        report = self.judge(RIGHT, folder)
        self.assertEqual((report["verdict"], report["time_limit"]), ("AC", 3 * 1.5 + 2))
        for condition, source in [
            ("a == [1, 2, 4]", "sample_1.in"),
            ("a == [77]", "testcase_1.txt"),
            ("n == 5", "generator_a.c"),
            ("a[0] >= 100", "generator_b.c"),
            ("n == 50", "singlegen_c.py"),
        ]:
            with self.subTest(source):
                self.assertIn(source, str(self.judge(wrong_if(condition), folder, status=1)))

    def test_many_answers_without_a_checker_are_never_wrong(self):
        folder = self.add_problem(metadata="isSpecialJudge: true\n")
        report = self.judge(wrong_if("1"), folder, status=2)
        self.assertEqual(report["undecided"]["kind"], "needs-checker")
        self.assertEqual(self.judge("1 / 0", folder, status=1)["verdict"], "RE")

    def test_its_checker_is_shown_no_blanks_at_the_ends_of_lines(self):
        checker = "import sys\nsys.exit({open(each).read() for each in sys.argv[2:]} != {'7\\n8'})"
        folder = self.add_problem(checker__py=checker, sample_1__out="7 \n8\n")
        self.assertEqual(self.judge("print('7  \\n8 \\n')", folder)["verdict"], "AC")
        self.assertEqual(self.judge("print(' 7\\n8')", folder, status=1)["verdict"], "WA")

    def test_a_bug_that_the_accepted_program_shares_is_none(self):
        body = 'int n, a[3] = {0}; scanf("%%d", &n); volatile int unused = %s; puts("7");'
        reference = c_program(body % "n * 1000000000")
        folder = self.add_problem(correct__c=reference)
        same = self.write("same.c", reference)
        self.assertNotIn("hidden bug", self.here("judge", folder, same).stdout)
        other = self.write("other.c", c_program(body % "a[n]"))
        self.assertIn("hidden bug", self.here("judge", folder, other).stdout)

    def test_a_problem_without_input(self):
        self.write("hi/metadata.yaml", "outputOnly: true\n")
        self.write("hi/correct.py", "print('hi')")
        self.assertEqual(self.judge("print('hi')", "hi")["verdict"], "AC")
        self.assertEqual(self.judge("print('ho')", "hi", status=1)["verdict"], "WA")

    def test_a_link_out_of_the_collection_is_not_read(self):
        folder = self.add_problem()
        (self.folder / folder / "sample_2.in").symlink_to(self.write("private", "secret\n"))
        self.assertIn("leads out", self.here("judge", folder, "--", "cat", status=2).stderr)

    def test_nor_is_one_in_a_package_or_in_testlib(self):
        private = self.write("private", "secret\n")
        self.write("site/testcase/pack/problem.yaml", "name: Pack\n")
        self.write("site/testcase/pack/data/sample/1.ans", "1\n")
        link = self.folder / "site/testcase/pack/data/sample/1.in"
        link.symlink_to(self.write("site/testcase/shared.in", "shared\n"))
        self.assertIn("shared", self.here("show", "pack").stdout)
        link.unlink()
        link.symlink_to(private)
        self.assertIn("leads out", self.here("show", "pack", status=2).stderr)
        self.add_problem()
        self.write("site/third_party/testlib/LICENSE", "")
        (self.folder / "site/third_party/testlib/testlib.h").symlink_to(private)
        self.assertIn("leads out", self.here("show", "7001", status=2).stderr)


class Drafts(CollectionCase):
    """The generator makes only three to five numbers, each from 1 to 9."""

    def setUp(self):
        super().setUp()
        self.add_problem(generator__c=GENERATOR, validator__c=VALIDATOR)

    def test_the_validator_gives_the_bounds(self):
        for condition, smallest in [
            ("min(a) == -1000", "1\n-1000\n"),
            ("n == 50", "50\n" + " ".join("0" * 50) + "\n"),
            ("n > 2", "3\n0 0 0\n"),
        ]:
            with self.subTest(condition):
                report = self.judge(wrong_if(condition), "7001", status=1, command="hunt")
                self.assertEqual(report["input"], smallest)

    def test_a_case_can_be_made_again(self):
        report = self.judge(wrong_if("n == 50"), "7001", status=1)
        command = re.search(r"puri (gen [^'\"]*)", str(report))[1]
        self.assertEqual(self.here(*command.split()).stdout, report["input"])

    def test_no_illegal_input_counts(self):
        """Nor does one that is legal to the validator, but breaks the reference."""
        rule = "exit(3);\n    if (value == 13) exit(3);"
        self.add_problem(
            validator__c=VALIDATOR.replace("exit(3);", rule, 1),
            correct_a__py=READ + "print(sum(a) + 0 * 1 // (min(a) > -5))",
        )
        report = self.judge(wrong_if("13 in a or min(a) <= -5"), "7001")
        self.assertGreater(report["dropped"], 0)

    def test_a_rule_that_has_no_message_is_learnt_and_a_mere_habit_is_not(self):
        rising = "static long long last = -1000; if (high > 50 && value < last) exit(3);"
        rising += "last = high > 50 ? value : last; return value;"
        generator = "import sys\nn = 3 + int(sys.argv[1]) % 9\nprint(n)\nprint(*range(n))"
        validator = VALIDATOR.replace("return value;", rising)
        self.add_problem(7002, generator__py=generator, validator__c=validator)
        report = self.judge(wrong_if("n == 50 > len(set(a)) > 9"), "7002", status=1)
        self.assertLess(report["dropped"], report["cases"])

    def test_a_rule_may_be_looser_than_the_generator_shows(self):
        pairs = r"""int main(void) {
            for (long long left = take("n", 1, 50, '\n'); left--;) {
                const long long start = take("start", 0, 99, ' ');
                if (take("end", 0, 99, '\n') < start) return 3;
            }
        }"""
        self.add_problem(
            7002,
            validator__c=VALIDATOR.partition("int main")[0] + pairs,
            generator__c=c_program(r'puts("4\n0 3\n7 9\n0 3\n5 6");'),
            correct_a__py="print(0)",
            sample_1__in="1\n2 5\n",
            sample_1__out="0\n",
        )
        if_equal = "input()\nprint(int(len(set(input().split())) == 1))"
        report = self.judge(if_equal, "7002", status=1, command="hunt")
        self.assertEqual(report["input"], "1\n0 0\n")

    def test_a_generator_may_give_up_on_a_seed(self):
        self.add_problem(generator__c=GENERATOR.replace("1000;", "1000; if (seed == 2) return 3;"))
        self.assertEqual(self.judge(RIGHT, "7001")["verdict"], "AC")

    def test_a_helper_that_does_not_build_is_named(self):
        self.add_problem(validator__c="#include <absent.h>")
        self.assertIn("validator.c does not", self.judge(RIGHT, "7001", status=2)["reason"])

    def test_a_validator_may_hang_on_a_drafted_input(self):
        hang = "exit(3);\n    while (high == 50 && value == -2147483647) getchar();"
        self.add_problem(validator__c=VALIDATOR.replace("exit(3);", hang, 1))
        (self.folder / "site/testcase/boj/7001/generator.c").unlink()
        self.assertEqual(self.judge(wrong_if("n == 1"), "7001", status=1)["verdict"], "WA")


class Lookup(CollectionCase):
    def setUp(self):
        super().setUp()
        self.add_problem()

    def test_by_number_title_or_address(self):
        self.add_problem(7002, "1로 만들기/2")
        for name, title in [
            ("7001", "합 구하기"),
            ("BOJ 7001", "합 구하기"),
            ("7001번: 합 구하기", "합 구하기"),
            ("합구하기", "합 구하기"),
            ("https://www.acmicpc.net/problem/7001", "합 구하기"),
            ("1로 만들기/2", "1로 만들기/2"),
        ]:
            with self.subTest(name):
                self.assertEqual(self.judge(RIGHT, name)["problem"], title)
        self.here("show", "programmers 7001", status=2)

    def test_the_index_follows_the_collection(self):
        self.assertIn("1 2 4", self.here("show", "합 구하기").stdout)
        self.add_problem(7002)
        self.assertRegex(self.here("show", "합 구하기", status=2).stderr, r"7001.*\n.*7002")
        self.add_problem(7002, "곱 구하기")
        self.assertIn("/7001", self.here("show", "합 구하기").stdout)
        self.assertIn("/7002", self.here("show", "곱 구하기").stdout)

    def test_one_problem_is_found_without_reading_the_others(self):
        self.write("site/testcase/boj/7002/metadata.yaml", "title: [")
        self.assertEqual(self.here("show", "7001").stderr, "")
        self.assertIn("7002", self.here("show", "합 구하기").stderr)
        self.assertEqual(self.here("show", "합 구하기").stderr, "")

    def test_the_list_the_data_folder_and_the_19(self):
        self.add_problem(2665)
        self.write("puri/collections/club/pairs/problem.yaml", "name: Pairs\n")
        listed = json.loads(self.here("list", "--json").stdout)[19:]
        self.assertEqual([each["slug"] for each in listed], ["7001", "pairs"])
        self.assertEqual(listed[0]["seconds"], 1.5)
        self.assertRegex(self.here("list").stdout, "7001 +합 구하기 +1.5 s +192 MB")
        self.assertIn("Pairs", self.here("show", "pairs").stdout)
        self.assertRegex(self.here("show", "2665").stdout, "^maze")

    def test_an_unknown_number(self):
        said = self.here("hunt", "7777", "my.py", status=2).stderr
        self.assertRegex(said, "git clone .*/puri/collections/testcase-ac\n.*puri new 7777")
        self.add_problem(1000)
        self.assertNotIn("git clone", self.here("hunt", "7777", "my.py", status=2).stderr)

    def test_a_collection_runs_only_in_the_sandbox(self):
        said = self.here("judge", "--no-sandbox", "7001", "--", "cat", status=2).stderr
        self.assertIn("only in the sandbox", said)

    def test_a_study_folder(self):
        self.add_problem(1012)
        self.add_problem(7003, metadata="memoryLimitMb: [")
        expected = {
            "2665.py": "WA",
            "boj/1012.py": "AC",
            "boj/7001/kim.py": "WA",
            "7001_lee.py": "AC",
            "1012/other_task.py": None,
            "7003.py": None,
        }
        for name, verdict in expected.items():
            self.write(f"study/{name}", RIGHT if verdict == "AC" else "print(0)")
        self.write("study/leetcode/7001.py", RIGHT)
        lines = self.here("judge", "--json", "study", status=1).stdout.splitlines()
        verdicts = {each["program"][6:]: each["verdict"] for each in map(json.loads, lines)}
        self.assertEqual(verdicts, expected)


class WhatPeopleHave(CollectionCase):
    def setUp(self):
        super().setUp()
        self.write("tests/1.in", "2\n3 4\n")
        self.write("tests/1.ans", "7\n")

    def test_a_testlib_checker(self):
        self.write(
            "check.py",
            "import sys\n"
            "given, output, answer = (open(name).read() for name in sys.argv[1:])\n"
            "if output == 'give up\\n': sys.exit(3)\n"
            "if output == 'icpc\\n': sys.exit(42)\n"
            "if abs(int(output.split()[0])) != int(answer): sys.exit('not the sum')\n",
        )
        words = "--tests tests --testlib-checker check.py".split()
        self.assertEqual(self.judge("print(-7)", *words)["verdict"], "AC")
        self.assertIn("not the sum", str(self.judge("print(8)", *words, status=1)))
        for output in ("give up", "icpc", "no number"):
            with self.subTest(output):
                report = self.judge(f"print({output!r})", *words, status=2)
                self.assertEqual(report["undecided"]["culprit"], "checker")

    def save_for_cph(self, program, tests, **settings):
        tests = [{"id": 1 << 60, "input": given, "output": answer} for given, answer in tests]
        return self.write(f".cph/.{program}_0a1b.prob", json.dumps({"tests": tests, **settings}))

    def test_tests_as_cph_saves_them(self):
        self.save_for_cph("my.py", [("2\r\n3 4", "7")], timeLimit=1000, memoryLimit=64)
        other = self.save_for_cph("other.py", [("1\n1\n", "2\n")])
        report = self.judge(RIGHT, "--tests", ".cph")
        self.assertEqual((report["time_limit"], report["memory_limit"]), (3 * 1 + 2, 2 * 64 + 32))
        self.assertEqual(self.judge(RIGHT, "--tests", ".cph", "--time", "2")["time_limit"], 8)
        self.assertEqual(self.judge(RIGHT, "--tests", other, status=1)["verdict"], "WA")
        said = self.here("judge", "--tests", ".cph", "--", "cat", status=2).stderr
        self.assertIn("several problems", said)

    def test_cph_tests_of_another_program_are_not_taken_unasked(self):
        self.write("my.py", RIGHT)
        self.save_for_cph("other.py", [("1\n1\n", "2\n")])
        said = self.here("judge", "--tests", ".cph", "my.py", status=2).stderr
        self.assertIn("another program", said)

    def test_cph_tests_that_give_no_verdict(self):
        self.write("my.py", RIGHT)
        for answer, settings, reason in [
            ("", {}, "has no answer"),
            ("1", {"interactive": True}, "interactive"),
        ]:
            self.save_for_cph("my.py", [("1\n1\n", answer)], **settings)
            self.assertIn(reason, self.here("judge", "--tests", ".cph", "my.py", status=2).stderr)

    def test_every_test_has_its_result(self):
        for number, (given, answer) in enumerate([("1\n5", 5), ("x", 0), ("1\n6", 6)], 2):
            self.write(f"tests/{number}.in", given)
            self.write(f"tests/{number}.ans", str(answer))
        report = self.judge(wrong_if("n == 2"), "--tests", "tests", status=1)
        self.assertEqual([each["verdict"] for each in report["tests"]], ["WA", "AC", "RE", "AC"])
        self.assertEqual((report["verdict"], report["passed"]), ("WA", 2))
        said = self.here("judge", "--tests", "tests", "my.py", status=1).stdout
        self.assertIn("tests/3.in: RE", said)

    def test_a_generator_with_arguments(self):
        self.write("gen.py", "import sys\nprint(*sys.argv[1:], sep=',')")
        words = ["--generator", "gen.py", "--generator-args", "--most=50  x", "--seed", "9"]
        self.assertEqual(self.here("gen", *words).stdout, "--most=50,x,9\n")

    def test_a_folder_of_headers_or_modules(self):
        self.write("lib/mine/all", '#include "add.h"\n')
        self.write("lib/mine/add.h", "#define ADD(a, b) ((a) + (b))\n")
        self.write("lib/example.c", "int main(void) { return 1; }\n")
        self.write("lib/mine/sums.py", "total = sum\n")
        self.write(
            "my.c",
            '#include <stdio.h>\n#include <mine/all>\nint main(void) { printf("%d", ADD(3, 4)); }',
        )
        self.write("my.py", "from mine.sums import total\nprint(total([3, 4]))")
        self.here("judge", "--tests", "tests", "--include", "lib/", "my.c", "my.py")
        self.here("judge", "--tests", "tests", "my.c", status=1)


if __name__ == "__main__":
    unittest.main()
