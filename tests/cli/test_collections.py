"""Problems as testcase.ac keeps them, and the checkers, generators and libraries that people
already have."""

import json
import unittest

from judging import JudgingCase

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
    for (long long left = take("n", 1, 50, '\n'); left--;) take("a", -1000, 1000, left ? ' ' : '\n');
    return getchar() == EOF ? 0 : 3;
}
"""
GENERATOR = r"""
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
    int seed = atoi(words[1]) % 1000;
    printf("%d\n", 3 + seed % 3);
    for (int left = 3 + seed % 3; left--;) printf("%d%c", 1 + seed * (left + 7) % 9, left ? ' ' : '\n');
}
"""
READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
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

    def test_a_problem_without_input(self):
        self.write("hi/metadata.yaml", "outputOnly: true\n")
        self.write("hi/correct.py", "print('hi')")
        self.assertEqual(self.judge("print('hi')", "hi")["verdict"], "AC")
        self.assertEqual(self.judge("print('ho')", "hi", status=1)["verdict"], "WA")

    def test_a_link_out_of_the_collection_is_not_read(self):
        folder = self.add_problem()
        (self.folder / folder / "sample_2.in").symlink_to(self.write("private", "secret\n"))
        self.assertIn("leads out", self.here("judge", folder, "--", "cat", status=2).stderr)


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
