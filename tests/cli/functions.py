"""Functions in each language, for the tests that have its toolchain."""

import json

from judging import JudgingCase

# Each of these returns its second argument, if the others have arrived.
TABLE = """function solution
n:3000000000..3000000000
table = grid 2 3 -9..9
x:0.5..0.5 flag:true|false words[2]:[ -~]{0,3}
"""
TABLE_INPUT = '3000000000\n[[1,2,3],[4,5,-6]]\n0.5\ntrue\n[" \\"",""]\n'
TABLE_ANSWER = "[[1, 2, 3], [4, 5, -6]]\n"
PROGRAMMERS = {
    "py": """def solution(n, t, x, f, w):
        return (n, x, f, w) == (3e9, .5, True, [' "', '']) and t""",
    "js": """const solution = (n, t, x, f, w) =>
        n === 3e9 && x === .5 && f && w[0] === ' "' && t;""",
    "cpp": """#include <string>
        #include <vector>
        #define int long long
        using namespace std;
        typedef vector<vector<int>> table;
        int solution(int) { return 0; }
        table solution(int n, table &t, double x, bool f, const vector<string> w) {
            return n == 3e9 && x == .5 && f && w[0] == " \\"" && w[1] == "" ? t : table();
        }""",
    "c": """#include <stdbool.h>
        #include <string.h>
        int **solution(long long n, int **t, size_t rows, size_t columns, double x, bool f,
                       const char *w[], size_t count) {
            bool is_whole = rows == 2 && columns == 3 && count == 2 && !strcmp(w[0], " \\"");
            return is_whole && n == 3e9 && x == .5 && f ? t : 0;
        }""",
    "java": """class Solution { public int[][] solution(long n, int[][] t, double x, boolean f,
        String[] w) { return n == 3e9 && x == .5 && f && w[0].equals(" \\"") ? t : null; } }""",
    "kt": """class Solution { fun solution(n: Long, t: Array<IntArray>, x: Double, f: Boolean,
        w: List<String>) = if (n == 3000000000 && x == .5 && f && w[0] == " \\"") t else null }""",
    "go": """func main() {}
        func solution(n int64, t [][]int, x float64, f bool, w []string) [][]int {
            if n == 3e9 && x == .5 && f && w[0] == " \\"" && w[1] == "" { return t }
            return nil
        }""",
    "cs": """public class Solution { static void Main() {}
        public int[,] solution(long n, int[,] t, double x, bool f, string[] w) =>
            n == 3e9 && x == .5 && f && w[0] == " \\"" ? t : null; }""",
}

# Each of these sorts the first row in place, by way of a helper and an unimported library.
BOARD = "function\nboard = grid 2 2 [!-~] spaced\n"
BOARD_INPUT = r'[["\\","\""],["d","c"]]'
BOARD_ANSWER = r'[["\"","\\"],["d","c"]]'
LEETCODE = {
    "py": """class Solution:
        def order(self, board): heapify(board[0])
        def tidy(self, board: List[List[str]]) -> None: self.order(board)""",
    "js": """function order(board) { board[0].sort(); }
        var tidy = (board, depth = 0) => 0;
        /** @return {void} */
        var tidy = function(board, depth = 0) { order(board); };""",
    "cpp": """class Solution {
        void order(vector<char> &row) { sort(row.begin(), row.end()); }
        public: void tidy(vector<vector<char>> &board) { order(board[0]); } };""",
    "c": """int order(const void *a, const void *b) { return memcmp(a, b, 1); }
        void tidy(char **board, int rows, int *columns) { qsort(*board, *columns, 1, order); }""",
    "java": """class Solution { void order(List<Character> row) { Collections.sort(row); }
        public void tidy(List<List<Character>> board) { order(board.get(0)); } }""",
    "go": """func order(a []byte) { sort.Slice(a, func(i, j int) bool { return a[i] < a[j] }) }
        func tidy(board [][]byte) { order(board[0]) }""",
    "cs": """public class Solution { void Order(char[] row) { Array.Sort(row); }
        public void Tidy(char[][] board) { Order(board[0]); } }""",
}


class FunctionCase(JudgingCase):
    def judge(self, description, arguments, answer, sources, **options):
        """Each file is named VERDICT_what.EXT. Returns the reports by those names."""
        self.write("1.ans", answer)
        flags = ["--format", self.write("input.format", description), "--time-factor=5"]
        flags += ["--json", "--input", self.write("1.in", arguments)]
        paths = [self.write(name, source) for name, source in sources.items()]
        result = self.run_puri("judge", *flags, *paths, **options)
        reports = dict(zip(sources, map(json.loads, result.stdout.splitlines())))
        verdicts = {name: report["verdict"] for name, report in reports.items()}
        self.assertEqual(verdicts, {name: name.split("_")[0] for name in sources}, result)
        return reports

    def assert_called(self, extensions, **options):
        for problem, sources in (
            ((TABLE, TABLE_INPUT, TABLE_ANSWER), PROGRAMMERS),
            ((BOARD, BOARD_INPUT, BOARD_ANSWER), LEETCODE),
        ):
            chosen = {f"AC_right.{each}": sources[each] for each in extensions if each in sources}
            if chosen:
                self.judge(*problem, chosen, **options)
