"""The toolchains that scripts/install-packages.sh takes from conda-forge, inside the sandbox."""

import os
import unittest
from pathlib import Path

from functions import FunctionCase
from judging import NODE_PROGRAMS, SYSTEM_FIRST
from support import EXAMPLES, skip_all, slow

PREFIX = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "puri/toolchains"
# As `conda activate` leaves them.
ACTIVE = {
    "PATH": f"{PREFIX}/lib/dotnet:{PREFIX}/bin:{SYSTEM_FIRST['PATH']}",
    "CONDA_PREFIX": str(PREFIX),
}
PATIENT = "--time-factor=5"

OLD_C = """static count;
compare(int *a, int *b) { return *a - *b; }
void done() { return 0; }
int rest() { return; }
main() {
    int items[] = {3, 2}, *none = count;
    qsort(items, 2, sizeof(int), (void *)compare);
    int (*order)(const void *, const void *) = compare;
    printf("%d\\n", items[strlen("")]);
}"""

KOTLIN = """package boj.silver

import java.io.*
import kotlin.system.exitProcess

var runs = 0

fun main() {
    val word = BufferedReader(InputStreamReader(System.`in`)).readLine().trim()
    val size = word.count { it == 'a' }
    val swaps = word.indices.minOf { i -> (word + word).substring(i, i + size).count { it == 'b' } }
    println(swaps * ++runs)
    exitProcess(0)
}"""
KOTLIN_OBJECT = """object Maze {
    fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 1

    @JvmStatic
    fun main(words: Array<String>) = println(depth(1000000) / 500000 + readln().toInt() - SIDE)
}"""

GO = """package main

import (
    "bufio"
    "fmt"
    "os"
)

func main() {
    var side int
    fmt.Fscan(bufio.NewReader(os.Stdin), &side)
    fmt.Println(%s)
}"""

CSHARP = """using System;
using System.IO;
using System.Linq;

namespace Boj {
    class Program {
        static int Depth(int n) => n == 0 ? 0 : Depth(n - 1) + 1;

        static void Main(string[] words) {
            var input = new StreamReader(Console.OpenStandardInput());
            int side = input.ReadLine().Split().Select(int.Parse).First();
            for (int i = 0; i < 5000; i++) GC.KeepAlive(new int[20000]);
            using var output = new StreamWriter(Console.OpenStandardOutput());
            output.WriteLine(Depth(1000000) / 500000 + side - SIDE);
        }
    }
}"""


class Conda(FunctionCase):
    def assert_verdicts(self, sources, **options):
        """SIDE stands for maze's side."""
        side = (EXAMPLES / "maze.in").read_text().split()[0]
        sources = {name: text.replace("SIDE", side) for name, text in sources.items()}
        return super().assert_verdicts(sources, PATIENT, env=ACTIVE, **options)

    def test_a_new_gcc_takes_old_c(self):
        sources = {"AC_old.c": f"#if __GNUC__ >= 14\n{OLD_C}\n#endif", "CE_syntax.c": "if ("}
        self.assert_verdicts(sources)

    def test_a_new_node(self):
        is_new = "console.log(parseInt(process.versions.node) > 22 ? 2 : 0)"
        self.assert_verdicts({**NODE_PROGRAMS, "AC_new.js": is_new})

    def test_kotlin_passes_a_whole_suite(self):
        (report,) = self.reports(self.write("1522.kt", KOTLIN), problem="string-swap", env=ACTIVE)
        self.assertEqual((report["verdict"], report["passed"]), ("AC", report["suite_cases"]))
        self.assertIn("package line", report["advice"])

    @slow
    def test_kotlin_in_an_object(self):
        report = self.assert_verdicts({"AC_object.kt": KOTLIN_OBJECT})["AC_object.kt"]
        self.assertNotIn("advice", report)

    def test_go(self):
        reports = self.assert_verdicts(
            {
                "AC_plain.go": GO % "side - SIDE + 2",
                "AC_package.go": GO.replace("main", "maze", 1) % "2",
                "RE_index.go": GO % "os.Args[side]",
                "CE_download.go": GO.replace('"os"', '"os"\n_ "example.invalid/absent"') % "2",
            }
        )
        self.assertIn("index out of range", reports["RE_index.go"]["stderr"])
        self.assertIn("package maze to main", reports["AC_package.go"]["advice"])

    def test_csharp(self):
        self.assert_verdicts(
            {
                "AC_classic.cs": CSHARP,
                "AC_top_level.cs": "Console.WriteLine(new[] { int.Parse(Console.ReadLine()), 2 }"
                ".Sum() - SIDE);",
                "MLE_heap.cs": "Console.WriteLine(new long[100000000].Length);",
                "CE_syntax.cs": "if (",
            }
        )

    @slow
    def test_functions(self):
        self.assert_called(["kt", "go", "cs"], env=ACTIVE)


if __name__ == "__main__":
    if not (PREFIX / "installed").exists():
        skip_all("with micromamba on PATH, `scripts/install-packages.sh test` installs its needs")
    unittest.main()
