"""Problems whose solutions are functions: their descriptions, and the calls."""

import json
import unittest

from functions import FunctionCase
from support import puri

EVERY_FORM = """function
n:1..5 x:0.00..9.99 flag:true|false s:[ -~]{0,5}
let r:1..4 c:1..4 m:0..8 q:0..5
maps = grid r c ".#S" once "S"
cells = grid r c "01" spaced
edges = graph n m W:1..9
ragged = repeat q
  let k:0..3
  row[k]:[a-c]{1,2}
end
records = repeat q
  either
    string "Enter" id:[a-z]{2} H:00..23 & ":" & M:00..59
  or
    string "Leave" id:[a-z]{2}
  end
end
"""
SUM = "function solution\nlet n:1..50\nprices[n]:1..100\nmost:1..100\n"


class Descriptions(FunctionCase):
    def test_each_argument_is_a_line_of_json(self):
        path = self.write("input.format", EVERY_FORM)
        for seed in range(1, 21):
            made = puri("gen", "--format", path, "--shape=mixed", "--size=4", "--seed", seed).stdout
            self.assert_status(puri("validate", "--format", path, stdin=made), 0)
            values = [json.loads(line) for line in made.splitlines()]
            self.assertEqual(list(map(type, values)), [int, float, bool, str] + [list] * 5)
            maps, cells, edges, ragged, records = values[4:]
            self.assertEqual([len(row) for row in maps], [len(row) for row in cells])
            self.assertTrue(all(len(edge) == 3 for edge in edges))
            self.assertEqual(len(ragged), len(records))
            for record in records:
                self.assertRegex(record, r"^(Enter [a-z]{2} \d\d:\d\d|Leave [a-z]{2})$")

    def test_bad_arguments_are_placed(self):
        path = self.write("input.format", SUM)
        for arguments, complaint in {
            "[]\n5\n": "1:2: the list is too short",
            f"[{'1,' * 50}1]\n5\n": "the list is too long",
            "[1,101]\n5\n": '1:4: expected "prices" from 1 to 100',
            "1\n5\n": "1:1: expected a list",
        }.items():
            result = puri("validate", "--format", path, stdin=arguments)
            self.assertIn(complaint, result.stdout + result.stderr)

    def test_what_no_argument_can_be_is_refused(self):
        for lines, complaint in {
            "function\ngrid 2 2 0..1": "2:1: name this argument",
            "function\nn:1..9\nrest = until eof\nk:1..9\nend": "cannot take this form",
            "n:1..9\nfunction": "comes before",
        }.items():
            self.assertIn(complaint, puri("gen", "--format", self.write("f", lines)).stderr)

    def test_quotes_and_backslashes_are_escaped_and_count_as_one(self):
        lines = r"""function
            s:["\\]{2} t:["]{0,0} mark:'"'|'\'
            rows = grid 1 2 ["\\]
            path = string A:[a]{1} & '\' & B:[b]{1}"""
        path = self.write("input.format", lines)
        seen = set()
        for seed in range(1, 13):
            made = puri("gen", "--format", path, "--shape=random", "--seed", seed).stdout
            self.assert_status(puri("validate", "--format", path, stdin=made), 0)
            s, t, mark, (row,), joined = map(json.loads, made.splitlines())
            self.assertEqual((len(s), t, len(mark), len(row), joined), (2, "", 1, 2, "a\\b"))
            seen |= {*s}
        self.assertLessEqual({'"', "\\"}, seen)

    def test_function_is_still_a_name(self):
        path = self.write("input.format", "function:3..3 string:4..4")
        self.assertEqual(puri("gen", "--format", path).stdout, "3 4\n")


class Drafts(FunctionCase):
    def draft(self, pasted):
        """The description's lines, and the saved examples."""
        folder = self.folder / str(len(list(self.folder.iterdir())))
        self.assert_status(puri("new", folder, "--sample", "-", stdin=pasted), 0)
        lines = (folder / "input.format").read_text().splitlines()[2:]
        saved = [path.read_text() for path in sorted(folder.glob("data/sample/*"))]
        return list(filter(None, (line.split("#")[0].strip() for line in lines))), saved

    def test_a_table_however_it_was_copied(self):
        table = "d\tbudget\tresult\n[1, 3]\t9\t2\n[2,2,3]\t1,000\t3\n"
        lines = ["function solution", "let d_length:1..100", "d[d_length]:1..100", "budget:1..1000"]
        expected = (lines, ["2\n", "[1,3]\n9\n", "3\n", "[2,2,3]\n1000\n"])
        plain = table.replace("1,000", "1000")
        for pasted in (
            table,
            f"Examples\n{table}\nIn the first, 2 are paid.\n".replace("\n", "\r\n"),
            plain.replace("\t", "    ").replace("[2,", "[2,\n"),
            "".join(f"| {row} |\n" for row in plain.replace("\t", "\t| ").splitlines()),
            plain.replace("\t", " | ").replace("result\n", "result\n--- | --- | ---\n"),
        ):
            self.assertEqual(self.draft(pasted), expected, pasted)

    def test_no_example_is_left_out_in_silence(self):
        header, row = "d\tbudget\tresult\n", "[1]\t9\t2\n"
        for pasted, complaint in {
            f"{header}{row}[7 7}}\t9\t2\n{row}": "[7 7}",
            f"{header}[7]\t9\n{row}": "[7]",
            f"{header}{row}[7]\t9\n".replace("\t", "  "): "[7]",
            "Input: n = 1\nOutput: 2\nInput: n = seven\nOutput: 3\n": "seven",
            header + row * 33: "32 examples",
        }.items():
            result = puri("new", self.folder / "unmade", "--sample", "-", stdin=pasted)
            self.assert_status(result, 2)
            self.assertIn(complaint, result.stderr)
        self.assertEqual(len(self.draft((header + row) * 2)[1]), 4)

    def test_a_table_that_has_been_through_a_spreadsheet(self):
        _, saved = self.draft('s\twords\tresult\n"""a"""\t"[""b"", """"]"\tyes\n')
        self.assertEqual(saved, ['"yes"\n', '"a"\n["b",""]\n'])

    def test_a_string_keeps_its_quotes_and_backslashes(self):
        rows = ["s\tresult", r'"a\"\\"' "\t1", r"""'b"\''""" "\t2", r'"c\d"' "\t3"]
        _, saved = self.draft("\n".join(rows))
        self.assertEqual(list(map(json.loads, saved[1::2])), ['a"\\', "b\"'", "c\\d"])

    def test_strings_that_are_records(self):
        lines, _ = self.draft(
            'log\tresult\n["09:10 IN", "23:59 OUT", "07:00 IN", "07:01 IN", "08:00 OUT"]\t1'
        )
        self.assertIn('string log_1:00..23 & ":" & log_1_m:00..59 log_2:"IN"|"OUT"', lines)

    def test_times_in_a_list(self):
        lines, _ = self.draft('plans\tresult\n[["a", "09:10", 7], ["b", "23:59", 8]]\t1')
        self.assertIn('string plans_2:00..23 & ":" & plans_2_m:00..59', lines)

    def test_labelled_lines_with_every_kind_of_value(self):
        lines, saved = self.draft(
            """Example 1:
            Input: board = [["a","b"],
              ["b","b"]], pairs = [[0,"x"]], rows = [[1.50000],[]], s = "a, b = c", on = true
            Output: [0, 1]
            Explanation: none."""
        )
        self.assertEqual(saved[0], "[0,1]\n")
        self.assertEqual(saved[1].splitlines()[2:], ["[[1.5],[]]", '"a, b = c"', "true"])
        self.assertEqual(lines[0], "function")
        for line in (
            "board = grid board_length board_length [ab] spaced",
            "pairs_1:0..100 pairs_2:[x]{1,100}",
            "rows_row[rows_row_length]:0.0..100.0",
            "on:true|false",
        ):
            self.assertIn(line, lines)


class Calls(FunctionCase):
    def test_each_language_gets_the_types_that_it_declares(self):
        self.assert_called(["py", "js", "c", "cpp", "java"])

    def test_values_are_compared_and_not_their_text(self):
        sources = {
            "AC_tuple.py": "(3.0, 0.1 + 0.2, 'a  b', 10**18)",
            "WA_blank.py": "[3, 0.3, 'a b', 10**18]",
            "WA_large.py": "[3, 0.3, 'a  b', 10**18 + 1]",
            "WA_real.py": "[3, 0.301, 'a  b', 10**18]",
            "WA_short.py": "[3]",
            "WA_string.py": "'3'",
        }
        sources = {name: f"solution = lambda a, b: {value}" for name, value in sources.items()}
        answer = '[3, 0.3, "a  b", 1000000000000000000]'
        reports = self.judge(SUM, "prices = [1, 2], most = 3", answer, sources)
        self.assertIn("too short", reports["WA_short.py"]["reason"])
        self.assertIn("expected a list, found a string", reports["WA_string.py"]["reason"])

    def test_no_value_is_not_zero(self):
        sources = {
            "WA_gone.py": "def solution(a, b): exit()",
            "AC_0.py": "solution = lambda a, b: 0",
        }
        self.judge(SUM, "[1]\n1\n", "0", sources)

    def test_a_method_comes_before_an_import_of_its_name(self):
        source = "from heapq import *\nclass Solution:\n def merge(self, n): return n"
        self.judge("function\nn:1..9", "3", "3", {"AC_merge.py": source})

    def test_a_method_may_be_inherited(self):
        source = "class Base:\n def solution(self, n): return n\nclass Solution(Base): pass"
        self.judge("function\nn:1..9", "3", "3", {"AC_heir.py": source})

    def test_any_order_is_taken_only_as_deep_as_is_stated(self):
        values = {"outer": "[[3], [1, 2]]", "inner": "[[2, 1], [3]]", "moved": "[[1], [2, 3]]"}
        for words, verdicts in {
            "": "WA WA WA",
            "unordered": "AC WA WA",
            "unordered 2": "AC AC WA",
        }.items():
            sources = {
                f"{verdict}_{name}.py": f"def groups(n): return {value}"
                for verdict, (name, value) in zip(verdicts.split(), values.items())
            }
            reports = self.judge(f"function {words}\nn:3..3", "3", "[[1,2],[3]]", sources)
            self.assertNotIn("order", reports["WA_moved.py"]["reason"])
            self.assertTrue(words or "only the order" in reports["WA_outer.py"]["reason"])

    def test_rows_of_a_fixed_width_in_c(self):
        source = "int solution(int v[][2], int rows, int columns) { return v[rows - 1][0]; }"
        self.judge("function\nv = grid 2 2 1..4", "[[1,2],[3,4]]", "3", {"AC_rows.c": source})

    def test_a_wrong_name_or_parameter_is_said_plainly(self):
        sources = {
            "CE_name.py": "def solve(prices, most): return 1",
            "RE_count.py": "def solution(prices): return 1",
            "RE_type.c": "int solution(int prices, int most) { return 1; }",
        }
        reports = self.judge(SUM, "[1]\n1\n", "1", sources)
        self.assertIn("solution(prices, most)", reports["CE_name.py"]["stderr"])
        self.assertEqual(reports["RE_count.py"]["cause"], "wrong parameters")
        self.assertEqual(reports["RE_type.c"]["cause"], "wrong parameters")

    def test_what_only_the_site_has_is_no_fault_of_the_program(self):
        flags = [
            "--format",
            self.write("f", "function\nn:1..9"),
            "--input",
            self.write("1.in", "1"),
        ]
        self.write("1.ans", "1")
        for name, source in {
            "TreeNode.py": "class Solution:\n def depth(self, root: Optional[TreeNode]): return 1",
            "Queue.js": "var count = function(n) { return new Queue([n]).size(); };",
            "lodash.js": "var count = function(n) { return _.sum([n]); };",
        }.items():
            result = self.run_puri("judge", *flags, self.write(name, source))
            self.assert_status(result, 2)
            self.assertIn(f"LeetCode's {name.split('.')[0]}", result.stderr)
        own = "class Queue { size() { return 1; } }\nvar count = (n) => new Queue(_).size();"
        self.assert_status(self.run_puri("judge", *flags, self.write("own.js", own)), 0)

    def test_a_hunt_shrinks_the_arguments_against_another_language(self):
        right = "function solution(prices, most) { return prices.filter((p) => p <= most); }"
        wrong = "def solution(prices, most):\n return [p for p in prices if p < most or p == 1]"
        flags = ["--format", self.write("f", SUM), "--reference", self.write("right.js", right)]
        result = self.run_puri("hunt", *flags, self.write("wrong.py", wrong))
        self.assertIn("Arguments (prices, most):\n  [2]\n  2\n", result.stdout)


if __name__ == "__main__":
    unittest.main()
