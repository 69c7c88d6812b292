"""Downloaded tests of any problem, as people really save them."""

import json
import unittest

from judging import EXAMPLE, JudgingCase


class SavedTests(JudgingCase):
    def judge(self, given, answer, *words, status=0):
        self.write("tests/1.in", given)
        self.write("tests/1.ans", answer)
        result = self.run_puri("judge", "--json", "--tests", "tests", *words, cwd=self.folder)
        self.assert_status(result, status)
        return result

    def test_pasted_inputs_and_answers_are_as_clean_ones(self):
        clean = "2\n1 2\n"
        for pasted in (
            "2\r1 2\r",
            "2\n1\u00a02",
            "예제 입력 1 복사\r\n2\r\n1 2",
            "Input\nCopy\n" + clean,
        ):
            with self.subTest(pasted):
                self.judge(pasted, clean, "--", "cat")
                self.judge(clean, pasted, "--", "cat")

    def test_a_pasted_sample_is_described_as_a_clean_one(self):
        self.write("clean.txt", "3\n-1 2 3\n")
        self.write("pasted.txt", "예제 입력 1 복사\r\n３\r\n\u22121\u00a02 3")
        drafts = []
        for name in ("clean", "pasted"):
            self.run_puri("new", name, "--sample", f"{name}.txt", cwd=self.folder)
            drafts.append((self.folder / name / "input.format").read_text())
        self.assertEqual(drafts[0], drafts[1])
        words = "solve --format clean/input.format --reference echo.py pasted.txt".split()
        self.write("echo.py", "print(open(0).read(), end='')")
        self.assertEqual(self.run_puri(*words, cwd=self.folder).stdout, "3\n-1 2 3\n")

    def test_a_described_title_is_data(self):
        self.write("titled.format", '"Sample Input" N:1..9\nM:1..9\n')
        self.write("echo.py", "print(input())")
        words = "solve --format titled.format --reference echo.py".split()
        result = self.run_puri(*words, cwd=self.folder, stdin="Sample Input 1\n2\n")
        self.assertEqual(result.stdout, "Sample Input 1\n")

    def test_data_is_not_taken_for_a_title(self):
        for data in ("Output #1:\n3\n", "test\nabc\n", "input\n1\n"):
            with self.subTest(data):
                self.judge("1\n", data, "--", "printf", data)
                self.judge(data, "2\n", "--", "wc", "-l")

    def test_an_empty_first_line_is_pointed_out(self):
        result = self.judge("1\n", "\n1\n", "--", "cat", status=1)
        self.assertIn("1.ans opens with an empty line", result.stderr)

    def test_a_file_beside_a_test_is_no_test(self):
        for name in ("1", "1.txt", "1.json", "readme.txt"):
            self.write(f"tests/{name}", "other\n")
        self.write("tests/readme.in", "5\n")
        self.write("tests/readme.ans", "5\n")
        self.assertEqual(json.loads(self.judge("1\n", "1\n", "--", "cat").stdout)["cases"], 2)

    def test_an_answer_file_keeps_its_input_as_it_is_spelt(self):
        self.write("digits.format", "N:0..9999\n")
        self.judge("0012", "2100", "--format", "digits.format", "--", "rev")

    def test_one_input_brings_its_answer_file(self):
        self.write("one.in", "1\n")
        self.write("one.ans", "2\n")
        self.write("digit.format", "N:0..9\n")
        words = "judge --format digit.format --input one.in -- cat".split()
        self.assert_status(self.run_puri(*words, cwd=self.folder), 1)

    def test_one_input_with_its_answer_is_a_problem(self):
        program = self.write("echo.py", "print(input())")
        for number, (given, answer) in enumerate(
            [
                ("1.in", "1.ans"),
                ("1.in", "1.out"),
                ("입력1.txt", "출력1.txt"),
                ("in/1.txt", "out/1.txt"),
            ]
        ):
            path = self.write(f"saved{number}/{given}", "1\n")
            for text, status in ("1\n", 0), ("2\n", 1):
                self.write(f"saved{number}/{answer}", text)
                self.assert_status(self.run_puri("judge", "--input", path, program), status)
        self.assert_status(self.run_puri("judge", "--input", path, "--", "cat"), 1)
        named = self.write("2665.py", "print(input())")
        self.assertIn("maze", self.run_puri("judge", "--input", EXAMPLE, named).stdout)

    def test_utf16_keeps_every_character(self):
        self.judge("가😀\n".encode("utf-16"), "가😀\n", "--", "cat")

    def test_words_in_cp949_are_refused_and_comments_are_not(self):
        self.write("says.py", 'print("예")'.encode("cp949"))
        self.write("notes.py", 'print("1")  # 풀이 "끝'.encode("cp949"))
        self.assertIn("says.py is not", self.judge("", "예", "says.py", status=2).stderr)
        self.assertIn(
            "1.ans is not", self.judge("", "예".encode("cp949"), "notes.py", status=2).stderr
        )
        self.judge("", "1", "notes.py")

    def test_the_edges_of_a_tolerance(self):
        for tolerance, answer, output, status in (
            ("0", "0.5", "0.50", 0),
            ("0", "0.5", "0.51", 1),
            ("0.1", "0.3", "0.4", 0),
            ("1e-9", "1" + "0" * 320, "7", 1),
        ):
            with self.subTest(output):
                self.judge(
                    "", answer, "--tolerance", tolerance, "--", "echo", output, status=status
                )


if __name__ == "__main__":
    unittest.main()
