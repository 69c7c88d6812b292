"""The loop that a program is stuck in: which is named, when, and what is not called endless."""

import json
import shutil
import subprocess
import unittest
from typing import Any

from judging import SYSTEM_FIRST, JudgingCase
from support import ENVIRONMENT, PURI, slow

# In each, the loop that is marked has others before it, around it or inside it, which all end.
PYTHON = """def digits(number):
    while number: number //= 10
n = int(input())
digits(n)
while n:
    queue = [n]
    for each in queue:  # stuck
        digits(each)
        queue.append(each)
"""
C = """#include <stdio.h>
int main(void) {
    int n, time = 0;
    scanf("%d", &n);
    if (n) for (int i = 0; i < n; time++) // stuck
        do printf("%999d", time); while (time < 0);
    else return 1;
}
"""
CXX = """#include <queue>
#define int long long
int depth(int n) { while (n > 0) n = depth(n - 1); return n; }
signed main() {
    std::queue<int> queue({1});
    for (int i = 0; i < 2; i++)
        while (!queue.empty()) { // stuck
            for (int k = 0; k != 4; k++) queue.push(depth(k));
        }
}
"""
JAVA = """public class Main {
    static int find(int n) {
        outer:
        while (true) { // stuck
            for (int j = 1; j != 64; j *= 2) if (j == n) continue outer;
            if (n == 3) return n;
        }
    }
    public static void main(String[] words) { System.out.println(find(8)); }
}
"""
NODE = """let low = 0, high = 9
do { // stuck
    let k = 3
    while (k--) low = (low + high) >> 1
} while (low < high)
console.log(low)
"""


class EndlessLoops(JudgingCase):
    def hunt(self, name: str, source: str) -> Any:
        path = self.write(name, source)
        result = self.run_puri("hunt", "maze", "--json", "--time-factor=0.2", path)
        self.assert_status(result, 1)
        return json.loads(result.stdout)

    def assert_named(self, name: str, source: str) -> None:
        report = self.hunt(name, source)
        line = source[: source.index("stuck")].count("\n") + 1
        self.assertEqual((report.get("cause"), report.get("line")), ("a loop never ends", line))

    def test_python(self) -> None:
        self.assert_named("a.py", PYTHON)

    def test_c_that_prints_without_end(self) -> None:
        self.assert_named("a.c", C)

    @slow
    def test_cxx_that_stores_without_end(self) -> None:
        self.assert_named("a.cpp", CXX)

    @slow
    def test_java(self) -> None:
        self.assert_named("Main.java", JAVA)

    @slow
    @unittest.skipUnless(shutil.which("node"), "needs Node")
    def test_javascript(self) -> None:
        self.assert_named("a.js", NODE)

    @slow
    def test_a_function_under_judge(self) -> None:
        source = "def solution(storage, requests):\n    while requests:\n        pass\n"
        path = self.write("a.py", source)
        (report,) = self.reports("--time-factor=0.05", path, problem="forklift")
        self.assertEqual((report["verdict"], report["line"]), ("TLE", 2))

    def test_a_loop_that_would_end_is_not_called_endless(self) -> None:
        for bound in "10**5 * 10**5", "n**n":
            report = self.hunt("a.py", f"i, n = 0, 12\nwhile i < {bound}:\n    i += 1\n")
            self.assertEqual((report["cause"], report["line"]), ("a loop runs long", 2))

    @slow
    def test_a_loop_that_counts_to_a_bound_is_not_named(self) -> None:
        source = "int main(void) { for (volatile long i = 0; i < 1L << 40; i++); }"
        self.assertNotIn("line", self.hunt("a.c", source))

    def test_the_input_and_the_loop_are_shown_before_the_verdict(self) -> None:
        source = "n = int(input())\nwhile n:\n    pass\n"
        command = [PURI, "hunt", "maze", "--time-factor=99", self.write("a.py", source)]
        environment = {**ENVIRONMENT, **SYSTEM_FIRST}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as hunt:
            assert hunt.stdout
            shown = "".join(iter(hunt.stdout.readline, "\n"))
            hunt.terminate()
        self.assertRegex(shown, r"(?s)No verdict yet.*  2 \| while n:\n.*Input:\n  1\n  1\n$")


if __name__ == "__main__":
    unittest.main()
