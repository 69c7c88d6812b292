"""Every command reads a pasted or Windows-made file as it reads the clean one."""

import unittest

from support import EXAMPLES, Case, puri, slugs


def as_powershell_saves(text):
    return text.replace("\n", "\r\n").encode("utf-16")


class SavedFiles(Case):
    def saved_example(self, slug):
        given, answer = ((EXAMPLES / f"{slug}.{kind}").read_text() for kind in ("in", "ans"))
        return (
            self.write(f"{slug}/입력1.txt", as_powershell_saves(f"예제 입력 1 복사\n{given}")),
            self.write(f"{slug}/출력1.txt", as_powershell_saves(f"예제 출력 1 복사\n{answer}")),
        )

    def test_solve_check_and_explain_read_them_and_validate_does_not(self):
        for slug in slugs():
            given, answer = self.saved_example(slug)
            clean = EXAMPLES / f"{slug}.in"
            for command in (["solve", slug], ["explain", slug, "--json"]):
                result = puri(*command, given)
                self.assert_status(result, 0)
                self.assertEqual(result.stdout, puri(*command, clean).stdout)
            result = puri("check", slug, given, answer)
            self.assert_status(result, 0)
            self.assertIn("a program must not print it", result.stderr)
            self.assert_status(puri("validate", slug, given), 1)

    def test_an_output_saved_by_powershell_is_right_without_a_warning(self):
        for saved in (as_powershell_saves("2\n"), "2\r\n".encode("utf-8-sig")):
            result = puri("check", "maze", EXAMPLES / "maze.in", self.write("out", saved))
            self.assertEqual((result.stdout, result.stderr), ("right\n", ""))

    def test_another_encoding_is_named_by_every_command(self):
        text = "예제 입력 1\n" + (EXAMPLES / "maze.in").read_text()
        self.write("tests/1.ans", "2\n")
        for saved in text.encode("cp949"), "1\n1\n".encode("utf-16-le"):
            given = self.write("tests/1.in", saved)
            for words in (
                *([command, "maze", given] for command in ("solve", "validate", "explain")),
                ["check", "maze", given, EXAMPLES / "maze.ans"],
                ["check", "maze", EXAMPLES / "maze.in", given],
                ["judge", "maze", "--input", given, "--", "cat"],
                ["judge", "--tests", given.parent, "--", "cat"],
            ):
                result = puri(*words)
                self.assert_status(result, 2)
                self.assertIn("1.in is not text in UTF-8", result.stderr)

    def test_places_count_the_title(self):
        result = puri("check", "maze", EXAMPLES / "maze.in", "-", stdin="Sample Output\n3\n")
        self.assertEqual(result.stdout, '<stdin>:2:1: expected "2", found "3"\n')
        wide = self.write("wide.in", "Input\n2\n2 1\n@ .\n1001 1\n@" + "." * 1000)
        result = puri("judge", "fire", "--input", wide, "--", "true")
        self.assertRegex(result.stderr, "wide.in:5:1: .* found 1001")

    def test_commands_are_replayed(self):
        given, answer = self.saved_example("crane")
        self.assert_status(puri("explain", "crane", given, "--replay", answer), 0)

    def test_a_judged_program_gets_the_clean_input_and_may_print_no_title(self):
        given, _ = self.saved_example("maze")
        for tests in (["--tests", given.parent], ["--input", given]):
            result = puri("judge", "maze", *tests, "--", "sh", "-c", "read n; [ $n = 6 ] && echo 2")
            self.assert_status(result, 0)
            self.assertEqual(result.stderr, "")
            self.assert_status(puri("judge", "maze", *tests, "--", "printf", "Output\\n2\\n"), 1)


if __name__ == "__main__":
    unittest.main()
