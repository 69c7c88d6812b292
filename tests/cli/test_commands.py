"""list, show, solve, validate, check and gen, as a user meets them."""

import json
import os
import re
import resource
import unicodedata
import unittest

from support import EXAMPLES, ROOT, Case, is_sanitized, puri, slugs

HANGUL = "[가-힣]"


def width(text):
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in text)


class Problems(Case):
    def test_every_example_gets_its_answer_by_slug_and_by_number(self):
        problems = json.loads(puri("list", "--json").stdout)
        self.assertEqual(len(problems), len(list(ROOT.glob("src/problems/*/show"))))
        for problem in problems:
            slug = problem["slug"]
            for path in [EXAMPLES / f"{slug}.in", *EXAMPLES.glob(f"{slug}-[0-9].in")]:
                answer = path.with_suffix(".ans")
                self.assertEqual(puri("solve", slug, path).stdout, answer.read_text(), path)
                piped = puri("solve", problem["number"], "-", stdin=path.read_text())
                self.assertEqual(piped.stdout, answer.read_text())
                self.assert_status(puri("validate", slug, path), 0)
                self.assert_status(puri("check", slug, path, answer), 0)

    def test_a_problem_is_named_by_its_title_or_its_address(self):
        lesson = "https://school.programmers.co.kr/learn/courses/30/lessons/388353?language=java"
        names = {
            "fire": ["불", "FIRE", "5427번", "boj.kr/5427", "백준 5427"],
            "fire-escape": ["불!", "불！", "fire!", "fire_escape", "4179번: 불!", "4179.\u2005불！"],
            "maze": ["미로 만들기", "https://www.acmicpc.net/problem/2665/", "BOJ_2665"],
            "wall-break": [unicodedata.normalize("NFD", "벽\u2005부수고\u2005이동하기\u20052")],
            "forklift": [lesson, "프로그래머스 388353"],
        }
        for language in ("en", "ko"):
            for row in puri("list", "--lang", language).stdout.splitlines()[1:]:
                slug, _, title = re.split("  +", row)[:3]
                names.setdefault(slug, []).append(title)
        for slug, spellings in names.items():
            shown = puri("show", slug).stdout
            for name in spellings:
                self.assertEqual(puri("show", name).stdout, shown, name)

    def test_show_has_the_example_and_the_bounds_in_both_languages(self):
        for slug in slugs():
            answer = (EXAMPLES / f"{slug}.ans").read_text().splitlines()[0]
            english, korean = puri("show", slug).stdout, puri("show", slug, "--lang=ko").stdout
            self.assertIn(f"Output:\n    {answer}\n", english)
            self.assertIn(f"출력:\n    {answer}\n", korean)
        self.assertRegex(puri("show", "maze").stdout, r"1\.\.50 +1\.\.3,000 +1\.\.100")

    def test_gen_repeats_itself_and_follows_its_seed(self):
        for slug in slugs():
            first, again, *others = (puri("gen", slug, "--seed", s).stdout for s in (7, 7, 8, 9))
            self.assertEqual(first, again)
            self.assertNotEqual([first, first], others, slug)
            self.assert_status(puri("validate", slug, stdin=first), 0)

    def test_cases_reads_a_leading_count_unless_the_format_has_one(self):
        self.assertEqual(
            puri("solve", "maze", "--cases", stdin="2\n1\n1\n2\n10\n01").stdout, "0\n1\n"
        )
        self.assertEqual(puri("solve", "fire", "--cases", stdin="1\n1 1\n@\n").stdout, "1\n")

    def test_check_says_where_an_output_goes_wrong(self):
        result = puri("check", "maze", EXAMPLES / "maze.in", "-", stdin="\n3\n")
        self.assert_status(result, 1)
        self.assertEqual(result.stdout, '<stdin>:2:1: expected "2", found "3"\n')

    def test_check_accepts_untidy_output_but_warns(self):
        result = puri("check", "maze", EXAMPLES / "maze.in", "-", stdin=" 2\r\n")
        self.assert_status(result, 0)
        self.assertIn("PE", result.stderr)


class Failures(Case):
    def assert_refused(self, result, message):
        self.assert_status(result, 2)
        self.assertEqual(result.stdout, "")
        self.assertIn(message, result.stderr)

    def test_wrong_usage_names_the_cause(self):
        for arguments, message in [
            ((), "Usage"),
            (("solv",), "nearest: solve"),
            (("solve",), "solve needs PROBLEM"),
            (("solve", "fire-escap"), "nearest: fire-escape (4179)"),
            (("solve", "4178"), "4178 is not among the 19 problems"),
            (("solve", "https://www.acmicpc.net/problem/388353"), "not among the 19"),
            (("solve", "programmers.co.kr/learn/courses/30/lessons/4179"), "not among the 19"),
            (("solve", "2206번: 벽 부수고 이동하기"), "not among the 19"),
            (("solve", "벽 부수고 이동하기"), "nearest: wall-regions (16946), wall-break"),
            (("solve", "4179. 불"), "no problem is called"),
            (("solve", "4179.py"), "no problem is called"),
            (("solve", "boj/4179"), "no problem is called"),
            (("solve", "./maze"), "no problem is called"),
            (("solve", "미로"), "maze"),
            (("solve", "maze", "a", "b"), "one argument too many: b"),
            (("solve", "maze", "--fast"), "unknown option --fast"),
            (("solve", "maze", "--lang", "fr"), "ko or en"),
            (("solve", "maze", self.folder / "absent"), "no such file"),
            (("solve", "maze", self.folder), "it is a folder"),
            (("check", "maze", "-", "-"), "only one file"),
            (("gen", "maze", "--seed"), "--seed needs a value"),
            (("gen", "maze", "--seed", "-1"), "whole number"),
            (("gen", "maze", "--size", "51"), "from 1 to 50"),
            (("gen", "maze", "--shape", "blob"), "--list"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(puri(*arguments), message)

    def test_a_bad_later_case_leaves_no_output(self):
        result = puri("solve", "maze", "--cases", stdin="2\n1\n1\n2\n1x\n01\n")
        self.assert_refused(result, '<stdin>:5:2: expected a room (0 or 1), found "x"\n')

    def test_validate_rejects_with_status_1(self):
        result = puri("validate", "maze", self.write("crlf.in", "1\r\n1\r\n"))
        self.assert_status(result, 1)
        self.assertIn("crlf.in:1:2: expected the end of the line, found a carriage", result.stderr)

    def test_names_and_contents_cannot_drive_a_terminal(self):
        result = puri("solve", "maze", self.write("미로 \x1b[2J.in", "\x1b]0;x\x07"))
        self.assert_refused(result, "미로 \\x1B[2J.in:1:1: ")
        self.assertNotRegex(result.stderr, "[\x1b\x07]")

    def test_a_file_past_the_cap_is_refused(self):
        huge = self.write("huge.in", "")
        os.truncate(huge, (1 << 30) + 1)
        self.assert_refused(puri("solve", "maze", huge), "1024 MiB")

    def test_a_full_disk_is_status_3(self):
        crane = EXAMPLES / "crane.in"
        for arguments in (["solve", "crane", crane], ["gen", "maze"], ["list"], ["--help"]):
            with open("/dev/full", "w") as full:
                result = puri(*arguments, stdout=full)
            self.assert_status(result, 3)
            self.assertIn("no space left", result.stderr)

    @unittest.skipIf(is_sanitized(), "AddressSanitizer cannot start in so little address space")
    def test_memory_is_taken_only_for_what_is_there_and_its_lack_is_status_3(self):
        def allow_32_megabytes():
            resource.setrlimit(resource.RLIMIT_AS, (32 << 20, 32 << 20))

        for slug, header in [("wall-regions", "10000 10000\n"), ("median", "10000000\n1\n")]:
            result = puri("solve", slug, stdin=header, preexec_fn=allow_32_megabytes)
            self.assert_refused(result, "found the end of the input")
        large = self.write("large.in", "3000\n" + ("1" * 3000 + "\n") * 3000)
        result = puri("solve", "maze", large, preexec_fn=allow_32_megabytes)
        self.assert_status(result, 3)
        self.assertEqual((result.stdout, result.stderr), ("", "puri: out of memory\n"))


class Languages(Case):
    def speaks_korean(self, *flags, **variables):
        env = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "", **variables}
        return bool(re.search(HANGUL, puri("solve", "maze", *flags, env=env).stderr))

    def test_the_locale_decides_unless_the_flag_does(self):
        self.assertTrue(self.speaks_korean(LANG="ko_KR.UTF-8"))
        self.assertTrue(self.speaks_korean(LANG="en_US.UTF-8", LC_MESSAGES="ko_KR"))
        self.assertFalse(self.speaks_korean(LC_MESSAGES="ko_KR", LC_ALL="C"))
        self.assertFalse(self.speaks_korean(LANG="kok_IN"))
        self.assertTrue(self.speaks_korean("--lang", "ko", LC_ALL="C"))
        self.assertFalse(self.speaks_korean("--lang=en", LC_ALL="ko_KR.UTF-8"))

    def test_korean_words_each_fault_of_an_output(self):
        maze = self.write("maze.in", "1\n1\n")
        for output, wording in [
            ("3\n", '정답: "0", 내 출력: "3"'),
            ("", '정답: "0", 내 출력: 여기서 끝'),
            ("0 3\n", '정답: 여기서 끝, 내 출력: "3"'),
            (" 0\n", "불필요한 문자가 있습니다: 공백"),
        ]:
            result = puri("check", "maze", maze, self.write("maze.out", output), "--lang", "ko")
            self.assertIn(wording, result.stdout + result.stderr)

    def test_every_command_has_help_in_both(self):
        commands = re.findall(r"^  ([a-z]+) ", puri("--help").stdout, re.MULTILINE)
        self.assertEqual(len(commands), 11)
        for command in commands:
            self.assertNotRegex(puri(command, "--help").stdout, HANGUL)
            self.assertIn(f"사용법: puri {command}", puri(command, "--help", "--lang", "ko").stdout)
        self.assertRegex(puri("--version").stdout, r"^puri \d+\.\d+\.\d+\n$")

    def test_json_does_not_change(self):
        self.assertEqual(puri("list", "--json", "--lang=ko").stdout, puri("list", "--json").stdout)

    def test_korean_columns_line_up(self):
        rows = puri("list", "--lang=ko").stdout.splitlines()
        self.assertEqual(len({width(row.rsplit("  ", 1)[0]) for row in rows}), 1)


class Layout(Case):
    def test_file_names_are_unique_so_that_packages_can_be_flat(self):
        files = [path for top in ("src", "include") for path in (ROOT / top).rglob("[!.]*.*")]
        self.assertEqual(len({path.name for path in files}), len(files))

    def test_the_manual_lists_every_problem_with_its_real_caps(self):
        rows = (ROOT / "docs/problems.md").read_text().splitlines()
        for slug in slugs():
            row = next(row for row in rows if f"(../src/problems/{slug}/show/{slug}.en.md)" in row)
            bounds = puri("show", slug).stdout.split("## Bounds")[1]
            for cap in re.findall(r"\d[\d,]*\d(?!-bit)", row.split("|")[-2]):
                self.assertIn(f"..{cap} ", bounds, slug)


if __name__ == "__main__":
    unittest.main()
