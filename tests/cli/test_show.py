"""Tests that `show` helps in steps, and gives nothing away before it is asked to."""

import json
import re
import unittest

from support import Case, puri, slugs

TOOLCHAINS = ("c", "c++", "java", "python")
HANGUL = "[가-힣]"
COMMENT = re.compile(r"^ *(?://|#) .*\n", re.MULTILINE)
TECHNIQUES = re.compile(
    r"breadth|depth.first|bfs|dfs|dijkstra|queue|deque|\bheap|visited|sliding|greedy|matching|sieve"
    r"|backtrack|doubling|flood|simulat|recurs|search|탐색|큐|덱|힙|방문|슬라이딩|그리디|매칭"
    r"|에라토스테네스|백트래킹|분할 정복|시뮬레이션|재귀",
    re.IGNORECASE,
)


class Show(Case):
    def show(self, *arguments):
        result = puri("show", *arguments)
        self.assert_status(result, 0)
        return result.stdout

    def test_the_rules_and_the_first_hint_name_no_technique_but_the_last_hint_does(self):
        for slug in slugs():
            for language in ("--lang=en", "--lang=ko"):
                with self.subTest(slug=slug, language=language):
                    _title, rules = self.show(slug, language).split("\n", 1)
                    hints = [
                        self.show(slug, language, "--hint", number).split("\n\n")[1]
                        for number in (1, 2, 3)
                    ]
                    self.assertNotRegex(rules + hints[0], TECHNIQUES)
                    self.assertRegex(hints[2], TECHNIQUES)
                    self.assertEqual(len(set(hints)), 3)
                    self.assertNotIn("details>", rules + "".join(hints))
                    for hint in hints:
                        self.assertEqual(bool(re.search(HANGUL, hint)), language == "--lang=ko")

    def test_each_step_names_the_next(self):
        self.assertIn("puri show maze --hint 1", self.show("2665"))
        self.assertIn("puri show maze --hint 3", self.show("maze", "--hint=2"))
        self.assertIn("puri show maze --solution", self.show("maze", "--hint=3"))

    def test_the_list_names_techniques_only_when_asked(self):
        plain, spoiling = puri("list").stdout, puri("list", "--techniques").stdout
        for problem in json.loads(puri("list", "--json").stdout):
            self.assertIn(f"  {problem['technique']}", spoiling)
            self.assertNotIn(f"  {problem['technique']}", plain)

    def test_korean_changes_every_comment_and_nothing_else(self):
        for slug in slugs():
            for toolchain in TOOLCHAINS:
                for part in ("--solution", "--starter"):
                    with self.subTest(slug=slug, toolchain=toolchain, part=part):
                        english = self.show(slug, part, "--toolchain", toolchain)
                        korean = self.show(slug, part, "--toolchain", toolchain, "--lang=ko")
                        code = COMMENT.sub("", english)
                        self.assertEqual(COMMENT.sub("", korean), code)
                        self.assertNotRegex(code, r"/\*|  # |\"\"\"|[;{},>] +//")
                        self.assertNotRegex(english, f"spoiler|{HANGUL}")
                        self.assertEqual(bool(COMMENT.match(english)), part == "--solution")
                        for comment in re.findall(f"(?:{COMMENT.pattern})+", korean, re.MULTILINE):
                            self.assertRegex(comment, HANGUL)

    def test_a_starter_leaves_one_function_to_write_and_names_no_technique(self):
        for slug in slugs():
            for toolchain in TOOLCHAINS:
                with self.subTest(slug=slug, toolchain=toolchain):
                    starter = self.show(slug, "--starter", "--toolchain", toolchain)
                    self.assertEqual(starter.count("Write your solution here."), 1)
                    self.assertNotRegex(starter, TECHNIQUES)

    def test_other_names_of_a_language_give_its_program(self):
        def program(toolchain):
            return self.show("maze", "--solution", "--toolchain", toolchain)

        self.assertEqual(self.show("maze", "--solution"), program("c"))
        for alias, name in ("gcc", "c"), ("cpp", "c++"), ("C++20", "c++"), ("pypy3", "python"):
            self.assertEqual(program(alias), program(name))

    def test_wrong_usage_is_explained(self):
        for arguments, message in (
            ("--hint 0", "from 1 to 3"),
            ("--hint 4", "from 1 to 3"),
            ("--hint 1 --solution", "choose one of"),
            ("--starter --solution", "choose one of"),
            ("--toolchain java", "goes with --starter or --solution"),
            ("--solution --toolchain rust", 'c, c++, java and python, but none in "rust"'),
            ("--starter --toolchain cobol", 'c, c++, java and python, but none in "cobol"'),
        ):
            result = puri("show", "maze", *arguments.split())
            self.assert_status(result, 2)
            self.assertEqual(result.stdout, "")
            self.assertIn(message, result.stderr)


if __name__ == "__main__":
    unittest.main()
