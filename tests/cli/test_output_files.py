"""No command writes over a file that it reads, or over a source file."""

import os
import unittest

from support import EXAMPLES, Case, puri

FILES = {
    "t.in": "2\n10\n01\n",
    "mine.txt": "DESNO\n",
    "my.c": "int main(void) { return 0; }\n",
    "Other.KT": "fun main() {}\n",
    "bin/mine": "#!/bin/sh\necho 9\n",
}


class OutputFiles(Case):
    def setUp(self):
        super().setUp()
        for name, content in FILES.items():
            self.write(name, content)
        (self.folder / "bin/mine").chmod(0o755)
        os.link(self.folder / "t.in", self.folder / "hard")
        os.symlink("t.in", self.folder / "soft")
        os.symlink("Other.KT", self.folder / "to-source")

    def assert_refused(self, reason, *arguments, **options):
        env = {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        result = puri(*arguments, cwd=self.folder, env=env, **options)
        self.assert_status(result, 2)
        self.assertEqual(result.stdout, "")
        self.assertIn(reason, result.stderr)
        self.assertEqual({name: (self.folder / name).read_text() for name in FILES}, FILES)

    def test_what_is_read_is_kept(self):
        for arguments in [
            ("explain", "maze", "t.in", "--html", "t.in"),
            ("explain", "maze", "t.in", "--svg", "bin/../hard"),
            ("explain", "maze", "t.in", "--svg", "soft"),
            ("explain", "maze", "soft", "--html", "t.in"),
            ("explain", "crane", EXAMPLES / "crane.in", "--replay=mine.txt", "--svg=mine.txt"),
            ("hunt", "maze", "my.c", "--out", "my.c"),
            ("hunt", "maze", "--out", "bin/mine", "--", "sh", "bin/mine"),
            ("hunt", "maze", "--out", "bin/mine", "--", "mine"),
            ("hunt", "maze", "--out", "mine.txt", "--", "grep", "--file=mine.txt"),
        ]:
            with self.subTest(arguments):
                self.assert_refused("which this command reads", *arguments)

    def test_standard_input_is_kept(self):
        def read_from_the_file():
            os.dup2(os.open(self.folder / "t.in", os.O_RDONLY), 0)

        arguments = ("explain", "maze", "--html", "t.in")
        self.assert_refused("which this command reads", *arguments, preexec_fn=read_from_the_file)

    def test_a_problem_folder_is_kept(self):
        parts = {"problem.yaml": "", "input.format": "A:1..9\n", "data/sample/1.ans": "1\n"}
        others = {"data/sample/1.in": "1\n", "submissions/accepted/a.py": "print(input())"}
        for name, content in {**parts, **others, "found.in": ""}.items():
            self.write(f"pk/{name}", content)
        for name in parts:
            self.assert_refused("this command reads", "hunt", "pk", "my.c", "--out", f"pk/{name}")
        result = puri("hunt", "pk", "--out", "pk/found.in", "--", "echo", "x", cwd=self.folder)
        self.assert_status(result, 1)
        self.assertNotEqual((self.folder / "pk/found.in").read_text(), "")

    def test_any_source_is_kept(self):
        self.assert_refused("a source file", "hunt", "maze", "my.c", "--out", "Other.KT")
        self.assert_refused("a source file", "explain", "maze", "t.in", "--svg", "to-source")

    def test_an_earlier_result_is_replaced_and_a_device_is_written(self):
        for target in ("mine.txt", "/dev/null"):
            result = puri("explain", "maze", "t.in", "--svg", target, cwd=self.folder)
            self.assert_status(result, 0)
        self.assertIn("<svg", (self.folder / "mine.txt").read_text())


if __name__ == "__main__":
    unittest.main()
