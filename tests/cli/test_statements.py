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

    def assert_drafts(self, words: str, example: str, rules: str) -> None:
        with self.subTest(words=words):
            self.assertEqual(self.rules(self.draft(page(words, example))), rules)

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
            apart = unicodedata.normalize("NFD", text).encode()
            for saved in text.encode(), text.replace("\n", "\r\n").encode("utf-16"), apart:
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

    def test_arguments_get_alphabets_graphs_and_guarantees_too(self) -> None:
        limits = (
            "3 ≤ n ≤ 40\n1 ≤ ferries의 길이 ≤ 70\n"
            "ferries의 원소는 [u, v, fare] 형태로, 두 섬을 잇는 노선입니다.\n1 ≤ fare ≤ 500\n"
            "numbers는 1개 이상 9개 이하입니다.\n0 ≤ numbers의 원소 ≤ 30\nnumbers는 오름차순입니다.\n"
            "1 ≤ tags의 길이 ≤ 6\n2 ≤ tags의 원소의 길이 ≤ 5\ntags의 원소는 알파벳 대문자입니다."
        )
        table = (
            'n\tferries\tnumbers\ttags\tresult\n5\t[[1,2,9],[4,2,80]]\t[7]\t["AB","CDE","FG"]\t3'
        )
        self.assertEqual(
            self.rules(self.draft(f"제한사항\n{limits}\n입출력 예\n{table}\n")).split("; ")[1:],
            [
                "n:3..40",
                "let ferries_length:1..70",
                "ferries = graph n ferries_length fare:1..500",
                "let numbers_length:1..9",
                "numbers[numbers_length]:0..30 sorted",
                "let tags_length:1..6",
                "tags[tags_length]:[A-Z]{2,5}",
            ],
        )

    def test_limits_of_arguments(self) -> None:
        rows = 'tiles\tend_at\tresult\n["ab","ba","aa"]\t1\t3\n["abb","bba"]\t0\t1'
        for limits, rules in [
            (
                "2 ≤ tiles의 길이 = 세로 = h ≤ 8\n2 ≤ tiles[i]의 길이 (= 가로) ≤ 9\n0 ≤ end_at < h",
                "let h:2..8; let tiles_width:2..9; tiles = grid h tiles_width [ab]; end_at:0..h-1",
            ),
            (
                "tiles는 h x w 크기이고, 1 ≤ h, w ≤ 7입니다.\n0 ≤ end_at ≤ min {h, 5}\n"
                "테스트 케이스 구성 안내\n#1\t10%\th ≤ 3",
                "let h:1..7; let w:1..7; tiles = grid h w [ab]; end_at:0..min(h,5)",
            ),
            (
                "tiles 배열의 크기는 2 이상 6 이하입니다.\n1 ≤ tiles의 각 문자열의 길이 ≤ 4\n"
                "end_at은 0분 이상 30분 이하입니다.\n아무거나 하나를 집습니다.",
                "let tiles_length:2..6; let tiles_width:1..4; "
                "tiles = grid tiles_length tiles_width [ab]; end_at:0..30",
            ),
        ]:
            with self.subTest(limits=limits):
                folder = self.draft(f"[제한사항]\n{limits}\n[입출력 예]\n{rows}\n")
                self.assertEqual(self.rules(folder), f"function solution; {rules}")

    def test_english_phrases(self) -> None:
        cases = "The first line has t (1≤t≤9), the number of test cases.\n"
        for words, example, rules in [
            (
                f"{cases}Each test case is a line with w and n (1≤w,n≤50).\n"
                "The sum of n from all crates doesn't exceed 70. It is known that w is even.",
                "2\n4 3\n2 5",
                "t:1..9; repeat t; w:1..50 n:1..50; require sum(n) <= 70; require w%2 == 0; end",
            ),
            (
                "The first line contains r and c (1≤r,c; r⋅c≤600).",
                "4 3",
                "r:1..600 c:1..600; require r*c <= 600",
            ),
            (
                "The first line contains n (1≤n≤8), half the length of the string s.\n"
                "The second line contains a string s of length 2n, in which each mark is 0 or 1.",
                "2\n1011",
                "n:1..8; s:[01]{2*n,2*n}",
            ),
            (
                "The first line contains n (2≤n≤8).\n"
                "The second line contains n−1 integers p2,p3…pn (1≤pi<i).",
                "3\n1 1",
                "n:2..8; p[n-1]:1..i",
            ),
            (
                "N\nA1 A2 … AN\nS\nConstraints\nN is an integer between 1 and 7.\n0≤Ai<260\n"
                "S is a string of length 1 to 2×103 consisting of lowercase letters.",
                "2\n5 9000\nabc",
                "N:1..7; A[N]:0..2^60-1; S:[a-z]{1,2*10^3}",
            ),
            (
                "N\nX1 Y1\n⋮\nXN YN\nConstraints\n1≤N≤7\n0≤Xi,Yi≤30\n(Xi,Yi)≠(Xj,Yj)",
                "2\n5 9\n5 20",
                "N:1..7; repeat N distinct; X:0..30 Y:0..30; end",
            ),
        ]:
            self.assert_drafts(words, example, rules)

    def test_where_many_answers_are_right_no_output_is_wrong(self) -> None:
        text = page("첫 줄에 N이 주어진다. (2 ≤ N ≤ 9)", "4")
        right = self.write("right.py", "print(0 if input() == '4' else 1)\n")
        other = self.write("other.py", "print(0 if input() == '4' else 2)\n")
        for words, status in ("수를 출력한다.", 1), ("여러 개이면 아무거나 출력한다.", 2):
            folder = self.draft(text.replace("수를 출력한다.", words))
            result = puri("hunt", folder, "--seconds", "1", "--reference", right, other)
            self.assert_status(result, status)
        self.assertIn("many answers are right", result.stdout + result.stderr)

    def test_the_page_may_allow_either_case_or_any_answer_wherever_it_says_so(self) -> None:
        text = page("One line has n (2≤n≤9).", "4").replace("\n0\n", "\nYES\n")
        right = self.write("right.py", "print('YES')\n")
        other = self.write("other.py", "print('Yes')\n")
        for page_text, status in [
            (text, 1),
            (text.replace("수를 출력한다.", "You can output the answer in any case."), 0),
            ("문제\nIf there are several answers, print any of them.\n" + text, 2),
        ]:
            folder = self.draft(page_text)
            result = puri("hunt", folder, "--fix-seconds=0", "--reference", right, other)
            self.assert_status(result, status)

    def test_a_rule_that_is_not_read_is_listed(self) -> None:
        for words in [
            "One line has n and m (1≤n,m≤9), and it is guaranteed that they are coprime.",
            "첫 줄에 n과 m이 주어지고 (1 ≤ n, m ≤ 9), 둘은 서로소임이 보장된다.",
            "One line has n and m (1≤n,m≤9).\nConstraints\nn and m are coprime.",
        ]:
            with self.subTest(words=words):
                text = (self.draft(page(words, "4 3")) / "input.format").read_text()
                self.assertRegex(text, "# not understood: .*(coprime|서로소)")

    def test_an_input_with_no_answer_is_no_counterexample(self) -> None:
        words = "첫 줄에 N이 주어진다. (1 ≤ N ≤ 9) 답이 존재하는 입력만 주어진다."
        folder = self.draft(page(words, "4"))
        right = self.write("right.py", "print({1: 987654325, 2: -1, 9: 5}.get(int(input()), 0))\n")
        wrong = self.write("wrong.py", "print(0)\n")
        result = puri("hunt", folder, "--json", "--reference", right, wrong)
        self.assertEqual(json.loads(result.stdout)["input"], "9\n")

    def test_shrinking_keeps_each_pattern_that_the_input_has(self) -> None:
        folder = self.draft(page("첫 줄에 a와 b가 주어진다. (1 ≤ a, b ≤ 50)", "1 2"))
        lines = "a:1..50\n# try first: a:1..5\nb:1..50\n# try first: b:30..50\n"
        (folder / "input.format").write_text(lines)
        (folder / "data/sample/1.in").write_text("1\n40\n")
        reads = "a, b = int(input()), int(input())\n"
        right = self.write("right.py", reads + "print(0)\n")
        wrong = self.write("wrong.py", reads + "print(int(a > 20 and (b >= 30 or a == 21)))\n")
        result = puri("hunt", folder, "--json", "--reference", right, wrong)
        self.assertEqual(json.loads(result.stdout)["input"], "21\n30\n")

    def test_lines_cite_their_sentences_and_the_rest_are_listed(self) -> None:
        text = (self.draft((PAGES / "baekjoon.txt").read_text()) / "input.format").read_text()
        self.assertRegex(text, r"A\[N\]\S+ +# “무게는 10억 이하의 자연수이다.”")
        self.assertRegex(text, r"# not understood: “.*항상 비어 있다.”")

    def test_phrases(self) -> None:
        for words, example, rules in [
            ("첫 줄에 a와 b가 주어진다. (1 ≤ b ≤ a ≤ 40)", "5 2", "a:1..40 b:1..a"),
            ("첫 줄에 X가 주어진다. X는 2만5천 이상 1억 5천만 이하이다.", "30000", "X:25000..150000000"),
            ("X가 주어진다. (1 ≤ X ≤ 1e9) 비가 올 때 X는 5 이하이다.", "3", "X:1..1000000000"),
            ("X가 주어진다. X는 백만 이하이고, 0이 아닌 자연수이다.", "3", "X:1..1000000; require X != 0"),
            ("X가 주어진다. X는 오천 이상 1만 5000 이하이다.", "7000", "X:5000..15000"),
            ("X가 주어진다. X는 1, 5, 10 중 하나이다.", "5", 'X:"1"|"5"|"10"'),
            ("One line has X (1≤X≤50). X is a multiple of 4.", "8", "X:1..50; require X%4 == 0"),
            ("One line has A and B (1≤A,B≤9). A is not a multiple of B.", "3 2", "A:1..9 B:1..9"),
            (
                "첫 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 간선이 주어진다.\n" "항상 연결 그래프인 것은 아니다.",
                "3 2\n1 2\n3 2",
                "N:2..9 M:2..9; graph N M",
            ),
            (
                "첫 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 단방향 간선이 주어진다.\n"
                "1번 정점에서 N번 정점으로 항상 갈 수 있다.",
                "3 2\n1 2\n2 3",
                "N:2..9 M:2..9; graph N M directed; require reaches(1, N)",
            ),
            (
                "첫 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 N개의 정수가 주어진다.\n"
                "0은 길, 1은 벽, 2는 집이다. 집의 개수는 3개 이하이다.",
                "3\n0 1 2\n2 0 0\n1 1 0",
                "N:2..9; grid N N 0..2; require count(grid, 2) <= 3",
            ),
            ("X가 주어진다. X는 3, 4, 5 중 하나이다.", "3", "X:3..5"),
            ("첫 줄에 n과 m이 주어진다. (1 ≤ n ≤ 7, 0 ≤ m ≤ n2)", "3 8", "n:1..7 m:0..n^2"),
            ("첫 줄에 min과 s_x가 주어진다. (2 ≤ min ≤ s_x ≤ 7)", "3 4", "min:2..7 s_x:min..7"),
            ("첫 줄에 6글자의 대문자 단어가 주어진다.", "ABCDEF", "A:[A-Z]{6,6}"),
            (
                "첫 줄에 n(5~30)이 주어진다. 둘째 줄에 n자리 숫자가 주어진다. 0으로 시작하지 않는다.",
                "7\n2047193",
                "n:5..30; A:[1-9][0-9]{n-1}",
            ),
            (
                "첫 줄에 돌의 수 n(1~9)이 주어진다. 둘째 줄에 돌의 수가 주어진다. 돌의 수는 -5 이상 5 이하이다.",
                "2\n-1 4",
                "n:1..9; A[n]:-5..5",
            ),
            (
                "첫 줄에 n과 q가 주어진다. (1 ≤ n, q ≤ 9) 다음 q개의 줄에 명령이 주어진다.\n"
                "1 p x : p번을 x로 칠한다. (1 ≤ p ≤ n, 0 ≤ x ≤ 50)\n2 l r : 센다. (1 ≤ l ≤ r ≤ n)",
                "4 3\n1 2 3\n2 1 4\n1 4 1",
                "n:1..9 q:1..9; repeat q; "
                'either; "1" p:1..n x:0..50; or; "2" l:1..n r:l..n; end; end',
            ),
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
            self.assert_drafts(words, example, rules)

    def test_named_cells_binary_trees_and_positive_reals(self) -> None:
        count = "첫 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 "
        for words, example, rules in [
            (
                "0과 1이 N개씩 주어진다. (1, 2)와 (N, 1)은 항상 막혀 있다.",
                "3\n0 1 0\n0 0 0\n1 0 1",
                "grid N N 0..1; require cell(1,2) == 1; require cell(N,1) == 1",
            ),
            ("노드와 두 자식이 주어진다.", "4\n2 1 4\n1 -1 -1\n4 3 -1\n3 -1 -1", 'tree N binary "-1"'),
            ("노드와 두 자식이 주어진다.", "4\nA B C\nB . .\nC D .\nD . .", 'tree N binary "." letters'),
            ("x가 주어진다. x는 5 이하의 양의 실수이다.", "2\n1.25\n3.00", "repeat N; x:0.01..5.00; end"),
            (
                "i번째 신호는 i, N+i초에 켜지고, 그 값 A_i와 B_i가 주어진다. (1 ≤ A_i, B_i ≤ 70)",
                "2\n15 25\n35 5",
                "repeat N; A:1..70 B:1..70; end",
            ),
        ]:
            self.assert_drafts(count + words, example, f"N:2..9; {rules}")

    def test_layouts(self) -> None:
        count = "첫 줄에 N이 주어진다. (1 ≤ N ≤ 9) "
        for words, example, rules in [
            (
                "둘째 줄에 [x1,...,xN] 꼴의 배열이 주어진다. (1 ≤ xi ≤ 50)",
                "3\n[4,1,20]",
                '"[" & x[N]:1..50 by "," & "]"',
            ),
            (
                "다음 N개의 줄에 무게와 이웃이 주어진다. 각 줄은 -1로 끝난다.",
                "3\n15 -1\n20 1 -1\n7 1 2 -1",
                'repeat N; let B:0..100; A:1..100 C[B]:1..N "-1"; end',
            ),
            (
                "둘째 줄부터 a와 b가 주어진다. (1 ≤ a, b ≤ N) 마지막 줄에는 -1이 두 개 주어진다.",
                "5\n1 2\n2 3\n5 4\n-1 -1",
                'until "-1 -1"; a:1..N b:1..N; end',
            ),
            (
                "각 테스트 케이스는 50 이하의 자연수가 한 줄에 하나씩 주어지며, 0은 마지막을 나타낸다.",
                "2\n7\n2\n0\n20\n29\n31\n0",
                'repeat N; until "0"; A:1..50; end; end',
            ),
            (
                "다음 N개의 줄에 명령이 주어진다.\nput X: 넣는다. (1 ≤ X ≤ 99)\ntake: 뺀다.\n"
                "drop K: 버린다. (1 ≤ K ≤ 5)",
                "3\nput 3\nput 9\ntake",
                'repeat N; either; "put" X:1..99; or; "take"; or; "drop" K:1..5; end; end',
            ),
            (
                "다음 N개의 줄에 연산이 주어진다. 더하기는 0 a b로, 빼기는 1 a b로 주어진다. (0 ≤ a, b ≤ 7)",
                "4\n0 1 3\n1 1 7\n0 7 6\n1 7 1",
                'repeat N; either; "0" a:0..7 b:0..7; or; "1" a_:0..7 b_:0..7; end; end',
            ),
            (
                "둘째 줄부터 a와 b가 주어진다. (1 ≤ a, b ≤ N) 마지막 줄에는 0이 두 개 주어진다.",
                "5\n1 2\n2 3\n5 4\n2 4\n0  0",
                'until "0 0"; a:1..N b:1..N; end',
            ),
            (
                "다음 N개의 줄에 명령이 주어진다.\nput S: 넣는다.\ntake: 뺀다.\nfind S: 찾는다.\nNote: 없음.",
                "3\nput ab\nput ba\ntake",
                'repeat N; either; "put" S:[ab]{1,100}; or; "take"; end; end',
            ),
            ("다음 N개의 줄에 날이 주어진다.", "1\n2024-01", 'repeat N; A:2024..2024 & "-" & A_2:01..12; end'),
            (
                "다음 N개의 줄에 N+1개의 정수 a가 주어진다. (1 ≤ a ≤ 70)",
                "2\n30 9 41\n8 8 12",
                "grid N N+1 1..70",
            ),
            (
                "다음 두 줄에 각각 N개의 서로 다른 정수 a가 주어진다. (1 ≤ a ≤ 70)",
                "4\n30 9 41 5\n8 9 12 5",
                "repeat 2; a[N]:1..70 distinct; end",
            ),
            (
                "다음 N개의 줄에 명령이 주어진다.\nU x: 올린다. (1 ≤ x ≤ 70)\nW y: 쉰다. (1 ≤ y ≤ 5)",
                "3\nU 30\nW 2\nU 41",
                'repeat N; either; "U" x:1..70; or; "W" y:1..5; end; end',
            ),
            (
                "다음 N개의 줄에 점수가 주어진다.",
                "2\n10:20\n15:75",
                'repeat N; A:1..100 & ":" & A_2:1..100; end',
            ),
            ("다음 N개의 줄에 식이 주어진다.", "1\n55-50", "repeat N; A:[\\-05]{1,100}; end"),
            (
                "다음 N개의 줄에 날짜가 주어진다.",
                "2\n2021-03\n2024-11",
                'repeat N; A:2021..2024 & "-" & A_2:01..12; end',
            ),
        ]:
            self.assert_drafts(count + words, example, f"N:1..9; {rules}")
        self.assert_drafts(
            "첫 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N-2개의 줄에 x가 주어진다. (1 ≤ x ≤ 70)",
            "5\n30\n9\n41",
            "N:2..9; repeat N-2; x:1..70; end",
        )

    def test_a_count_and_its_words_are_not_taken_for_lines_of_one_kind(self) -> None:
        self.assert_drafts(
            "입력은 여러 테스트 케이스이다. 첫 줄에 N이 주어지고 (1 ≤ N ≤ 9), " "N개의 줄에 5자 이하의 소문자 단어가 주어진다.",
            "2\nab\ncde\n3\nf\ngh\nij",
            "until eof; N:1..9; repeat N; A:[a-z]{1,5}; end; end",
        )

    def test_more_phrases(self) -> None:
        grid = "첫 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 N개의 줄에 N개의 정수가 주어진다.\n0은 길, 1은 벽, 2는 집이다. "
        cells = "3 2\n0 1 2\n2 0 0\n0 1 1"
        head = "N:2..9 M:2..9; grid N N 0..2; require "
        for words, example, rules in [
            (grid + "2의 개수는 M 이상이다.", cells, head + "M <= count(grid, 2)"),
            (grid + "1이면 M 번 막힌다. 돌의 개수 M은 5 이하이다.", cells, "N:2..9 M:2..5; grid N N 0..2"),
            (grid + "왼쪽 아래 칸은 항상 비어 있다.", cells, head + "cell(N,1) == 0"),
            ("X가 주어진다. (1 ≤ X ≤ 99) X는 3의 거듭제곱이다.", "27", "X:1..99; require 3^19%X == 0"),
            (
                "첫 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N개의 줄에 0부터 센 자리가 주어지며, 끝 자리는 N-1이다.",
                "3\n0\n1\n1",
                "N:2..9; repeat N; A:0..N-1; end",
            ),
            (
                "배열이 주어진다. 배열의 길이는 1 이상 50 이하이고, 원소는 0 이상 99 이하이다.",
                "[3, 1, 4, 1, 5]",
                'let N:1..50; "[" & A[N]:0..99 by ", " & "]"',
            ),
            ("The first line has X (1≤X≤9). The second has k (2≤k≤5).", "8\n3", "X:1..9; k:2..5"),
            ("One line has X (1≤X≤9) \\", "8", "X:1..9"),
            ("One line has X. X is in the range [3, 40].", "8", "X:3..40"),
            ("소문자 단어가 주어진다. 단어의 최대 길이는 20, 최소 길이는 2이다.", "abc", "A:[a-z]{2,20}"),
            ("첫 줄에 사탕의 수(2 ≤ c ≤ 30)와 컵의 수(1 ≤ k ≤ 7)가 주어진다.", "5 3", "c:2..30 k:1..7"),
            ("실수 V가 주어진다. (1 < V ≤ 9)", "2.5", "V:1.0..9.0; require 1 < V"),
            (
                "소문자와 공백으로 이루어진 30자 이하의 문장이 주어진다. 단어는 공백 하나로 구분된다.",
                "ab cd e",
                "A:[a-z ]{1,30} trimmed single",
            ),
            (
                "두 낱말이 주어진다. 모두 go-on, stop 중 하나이다.",
                "2\ngo-on\nstop",
                'N:1..100; repeat N; A:"go-on"|"stop"; end',
            ),
        ]:
            self.assert_drafts(words, example, rules)

    def test_an_optimum_before_many_answers_is_judged(self) -> None:
        text = page("첫 줄에 N이 주어진다. (2 ≤ N ≤ 9)", "4").replace("\n0\n", "\n4\n1 2\n")
        right = self.write("right.py", "print(input())\nprint(1, 2)\n")
        other = self.write("other.py", "print(input())\nprint(2, 1)\n")
        wrong = self.write("wrong.py", "print(4)\nprint(1, 2)\n")
        for first, program, status in [
            ("비용의 최솟값을", wrong, 1),
            ("비용의 최솟값을", other, 2),
            ("쓴 개수를", wrong, 2),
            ("최댓값을 갖는 원소의 번호를", wrong, 2),
            ("최단 경로에서 처음 지나는 도로의 길이를", wrong, 2),
            ("최대 9개의 쓴 개수를", wrong, 2),
        ]:
            with self.subTest(first=first, program=program):
                words = f"첫째 줄에 {first} 출력한다. 둘째 줄에 방법을 아무거나 출력한다."
                folder = self.draft(text.replace("수를 출력한다.", words))
                flags = "--seconds=1", "--fix-seconds=0", "--reference", right
                self.assert_status(puri("hunt", folder, *flags, program), status)

    def test_changed_examples_keep_a_rule_that_was_not_read(self) -> None:
        words = "첫 줄에 N이 주어진다. (1 ≤ N ≤ 6) 둘째 줄에 99 이하의 자연수가 N개 주어진다. 모두 삼각수임이 보장된다."
        folder = self.draft(page(words, "4\n28 10 45 21"))
        reads = "input()\nA = list(map(int, input().split()))\n"
        right = self.write("right.py", reads + "print(0)\n")
        wrong = self.write("wrong.py", reads + "print(int(A[0] == min(A)))\n")
        flags = "--json", "--seconds=100", "--fix-seconds=0"
        result = puri("hunt", folder, *flags, "--reference", right, wrong)
        report = json.loads(result.stdout)
        self.assertLessEqual(set(report["input"].split()[1:]), {"28", "10", "45", "21"})
        self.assertEqual((report["minimal"], report["shrunk_from"]), (False, None))

    def test_the_reference_chooses_between_two_layouts(self) -> None:
        sample = self.write("sample.txt", "3 3\n15 22 31\n44 50 62\n71 80 93\n")
        folder = self.folder / "table"
        self.assert_status(puri("new", folder, "--sample", sample), 0)
        script = "ORDER = map(int, input().split())\n"
        script += (
            "last = [list(map(int, input().split()))[m - 1] for _ in range(n)]\nprint(ANSWER)\n"
        )
        for order, is_other in ("n, m", None), ("m, n", True):
            with self.subTest(order=order):
                text = script.replace("ORDER", order)
                right = self.write("right.py", text.replace("ANSWER", "n"))
                wrong = self.write("wrong.py", text.replace("ANSWER", "m"))
                result = puri(
                    "hunt", folder, "--json", "--fix-seconds=0", "--reference", right, wrong
                )
                report = json.loads(result.stdout)
                self.assertEqual(report.get("other_layout"), is_other)
                self.assertEqual(report["input"].count("\n") - 1, int(report["expected"]))
                self.assertIn("which layout", str(report["guesses"]))
                saved = self.write("failing.in", report["input"])
                again = puri("judge", folder, "--input", saved, "--reference", right, wrong)
                self.assert_status(again, 1)
        refusing = self.write("refusing.py", "n, m = input().split()\nassert n == m\nprint(3)\n")
        result = puri("hunt", folder, "--json", "--seconds=1", "--reference", refusing, refusing)
        self.assertNotIn("other_layout", json.loads(result.stdout))

    def test_a_first_column_that_differs_throughout_is_tried_first(self) -> None:
        text = page("여섯 줄이 주어진다.", "7 up\n3 down\n9 up\n1 up\n4 down\n8 up")
        draft = (self.draft(text) / "input.format").read_text()
        self.assertRegex(draft, "try first: A:1..9 distinct B")

    def test_an_explanation_is_no_part_of_the_answer_above_it(self) -> None:
        text = page("N이 주어진다.", "3") + "\n3은 홀수이므로 답은 0이다.\n"
        for form in "NFC", "NFD":
            folder = self.draft(unicodedata.normalize(form, text))
            self.assertEqual((folder / "data/sample/1.ans").read_text(), "0\n")
        folder = self.draft(page("N이 주어진다.", "3") + "합은 3입니다.\n")
        self.assertEqual((folder / "data/sample/1.ans").read_text(), "0\n합은 3입니다.\n")

    def test_words_on_the_answer_may_be_spaced_either_way(self) -> None:
        def said(words: str) -> Path:
            return self.draft(page("N이 주어진다.", "3").replace("수를 출력한다.", words))

        for one in "그중 하나", "그 중 하나":
            self.assertIn("many answers", self.rules(said(f"여럿이면 {one}만 출력한다.")))
        for error in "절대 오차", "절대오차":
            settings = said(f"{error}는 10^-4까지 허용한다.") / "problem.yaml"
            self.assertIn("float_tolerance 0.0001", settings.read_text())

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
