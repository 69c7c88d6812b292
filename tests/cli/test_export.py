"""How `export` treats its folder. test_packages.py runs what is in it."""

import resource
import signal
import subprocess
import time
import unittest

from support import PURI, Case, puri


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


class Export(Case):
    def test_is_the_same_in_every_language_and_into_an_empty_folder(self):
        self.assert_status(puri("export", "crane", self.folder / "new" / "crane"), 0)
        empty = self.folder / "empty"
        empty.mkdir()
        self.assert_status(puri("export", "3171", ".", "--lang", "ko", cwd=empty), 0)
        self.assertIn("problem.yaml", contents(empty))
        self.assertEqual(contents(empty), contents(self.folder / "new" / "crane"))
        self.assertEqual([path.name for path in empty.glob(".*")], [])

    def test_refuses_a_folder_that_is_not_empty(self):
        self.write("maze/.mine", "precious")
        result = puri("export", "maze", self.folder / "maze")
        self.assert_status(result, 2)
        self.assertIn("not empty", result.stderr)
        self.assertEqual(contents(self.folder), {"maze/.mine": b"precious"})

    def test_refuses_a_file(self):
        self.assert_status(puri("export", "maze", self.write("maze", "precious")), 2)
        self.assertEqual(contents(self.folder), {"maze": b"precious"})

    def test_warns_of_a_name_that_the_format_forbids(self):
        result = puri("export", "maze", self.folder / "내 maze; $(x)")
        self.assert_status(result, 0)
        self.assertIn("a-z and 0-9", result.stderr)

    def test_leaves_nothing_after_a_failed_write(self):
        def allow_only_small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

        for folder in (self.folder / "crane", self.folder):
            result = puri("export", "crane", folder, preexec_fn=allow_only_small_files)
            self.assert_status(result, 3)
            self.assertEqual(list(self.folder.iterdir()), [])

    def test_leaves_nothing_when_interrupted(self):
        with subprocess.Popen([PURI, "export", "wall-regions", self.folder / "walls"]) as process:
            while not any(self.folder.iterdir()) and process.poll() is None:
                time.sleep(0.001)
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
