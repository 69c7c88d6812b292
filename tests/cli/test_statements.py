"""From a pasted page to a folder that hunts."""

import json
import re
import unicodedata
import unittest
from pathlib import Path

from support import ROOT, Case, puri

PAGES = ROOT / "tests" / "pages"


def page(words: str, *examples: str) -> str:
    shown = (f"예제 입력 {n}\n{text}\n예제 출력 {n}\n0\n" for n, text in enumerate(examples, 1))
    return f"입력\n{words}\n출력\n수를 출력한다.\n" + "".join(shown)


class Statements(Case):
    def draft(self, text: str | bytes) -> Path:
        number = len(list(self.folder.iterdir()))
        source, folder = self.folder / f"{number}.txt", self.folder / f"problem{number}"
        source.write_bytes(text.encode() if isinstance(text, str) else text)
        self.assert_status(puri("new", folder, "--statement", source), 0)
        return folder

    def rules(self, folder: Path) -> str:
        lines = (folder / "input.format").read_text().splitlines()[1:]
        return "; ".join(filter(None, (re.sub(r"(^| )# .*", "", line).strip() for line in lines)))

    def test_each_site_gives_its_limits_examples_and_bounds(self) -> None:
        for site, settings, answer, rules in [
            (
                "baekjoon",
                "name: '우체통 돌기'\nvalidator_flags: case_sensitive float_tolerance 1e-06\n"
                "limits:\n  time_limit: 1.5\n  memory: 128\n",
                "11.0\n",
                "N:2..10^5 M:1..200000; A[N]:1..1000000000; graph N M loopless w:0..499",
            ),
            (
                "codeforces",
                "name: 'B. Stacked Plates'\nlimits:\n  time_limit: 2\n  memory: 512\n",
                "4\n2\n",
                "t:1..10^4; repeat t; n:1..2*10^5; require sum(n) <= 2*10^5; a[n]:0..10^9; end",
            ),
            (
                "atcoder",
                "name: 'C - Lamp Posts'\nlimits:\n  time_limit: 3\n  memory: 1024\n",
                "7\n",
                "N:1..2*10^5; repeat N; L:1..10^9-1 R:L+1..10^9; end",
            ),
        ]:
            text = (PAGES / f"{site}.txt").read_text()
            for saved in text.encode(), text.replace("\n", "\r\n").encode("utf-16"):
                with self.subTest(site=site):
                    folder = self.draft(saved)
                    self.assertEqual((folder / "problem.yaml").read_text(), settings)
                    self.assertEqual((folder / "data/sample/1.ans").read_text(), answer)
                    self.assertEqual(self.rules(folder), rules)

    def test_a_function_gets_the_bounds_of_its_arguments(self) -> None:
        self.assertEqual(
            self.rules(self.draft((PAGES / "programmers.txt").read_text())),
            "function solution; let boxes_length:1..5000; boxes[boxes_length]:0..300; k:2..70",
        )

    def test_lines_cite_their_sentences_and_the_rest_are_listed(self) -> None:
        text = (self.draft((PAGES / "baekjoon.txt").read_text()) / "input.format").read_text()
        self.assertRegex(text, r"A\[N\]\S+ +# “무게는 10억 이하의 자연수이다.”")
        self.assertRegex(text, r"# not understood: “.*항상 비어 있다.”")

    def test_phrases(self) -> None:
        for words, example, rules in [
            ("첫 줄에 a와 b가 주어진다. (1 ≤ b ≤ a ≤ 40)", "5 2", "a:1..40 b:1..a"),
            ("첫 줄에 X가 주어진다. X는 2만5천 이상 1억 5천만 이하이다.", "30000", "X:25000..150000000"),
            ("첫 줄에 X가 주어진다. (1 ≤ X ≤ 1e9) 비가 올 때 X는 5 이하이다.", "3", "X:1..1000000000"),
            ("첫 줄에 X와 Y가 주어진다. (1 ≤ X ≤ 108, 1 ≤ Y ≤ 10²)", "3 1", "X:1..108 Y:1..10^2"),
            (unicodedata.normalize("NFD", "X가 주어진다. X는 9 이하의 자연수이다."), "3", "X:1..9"),
            ("첫 줄에 X가 주어진다. X는 절댓값이 70을 넘지 않는다.", "3", "X:-70..70"),
            ("첫 줄에 K가 주어진다. K는 2 이상 60 미만의 짝수이다.", "4", "K:2..59; require K%2 == 0"),
            ("첫 줄에 길이가 30 이하인 소문자 단어가 주어진다.", "ab", "A:[a-z]{1,30}"),
            (
                "첫 줄에 열 C와 행 R이 주어진다. (1 ≤ C, R ≤ 9) 다음 R개의 줄에 '.'과 'x'가 주어진다.",
                "2 2\n..\n..",
                "C:1..9 R:1..9; grid R C [.x]",
            ),
            (
                "첫 줄에 n(1~8)이 주어진다. 둘째 줄에 서로 다른 20 이하의 자연수 n개가 오름차순으로 주어진다.",
                "3\n2 5 6",
                "n:1..8; A[n]:1..20 distinct sorted",
            ),
        ]:
            with self.subTest(words=words):
                self.assertEqual(self.rules(self.draft(page(words, example))), rules)

    def test_several_samples_settle_the_layout(self) -> None:
        samples = [self.write("1.txt", "2 2\n.#\n#.\n"), self.write("2.txt", "3 1\n#..\n")]
        folder = self.folder / "both"
        self.assert_status(puri("new", folder, "--sample", samples[0], "--sample", samples[1]), 0)
        self.assertIn("grid M N [.#]", self.rules(folder))
        self.assertEqual((folder / "data/sample/2.in").read_text(), "3 1\n#..\n")

    def test_a_page_with_no_words_on_its_input_says_so(self) -> None:
        bare = "Sample Input 1\n2\n4 5\nSample Output 1\n9\n"
        result = puri("new", self.folder / "bare", "--statement", "-", stdin=bare)
        self.assertIn("rests on the examples alone", result.stdout)
        for text, complaint in ("입력\n없다.\n", "no example"), ("가 " * 60000, "200 KB"):
            result = puri("new", self.folder / "none", "--statement", "-", stdin=text)
            self.assert_status(result, 2)
            self.assertIn(complaint, result.stderr)
            self.assertFalse((self.folder / "none").exists())

    def test_a_hunt_keeps_the_examples_patterns_first_and_then_widens(self) -> None:
        words = "첫 줄에 N이 주어진다. (1 ≤ N ≤ 6) 둘째 줄에 9 이하의 자연수가 N개 주어진다."
        folder = self.draft(page(words, "3\n4 1 2"))
        reads = "input()\nA = input().split()\n"
        right = self.write("right.py", reads + "print(0)\n")
        for test, is_doubted in ("len(set(A)) < len(A) or len(A) > 4", False), (
            "len(set(A)) < len(A)",
            True,
        ):
            wrong = self.write("wrong.py", f"{reads}print(int({test}))\n")
            result = puri("hunt", folder, "--json", "--reference", right, wrong)
            self.assert_status(result, 1)
            guesses = json.loads(result.stdout).get("guesses", [])
            expected = ["A[N]:1..9 distinct"] if is_doubted else []
            self.assertEqual([guess["text"] for guess in guesses], expected)
        self.assert_status(puri("judge", folder, "--reference", right, wrong), 1)


if __name__ == "__main__":
    unittest.main()
