"""From a sample or a description to a shrunk counterexample, as a user would."""

import json
import unittest

from support import GALLERY, ROOT, Case, puri

FORMATS = ROOT / "examples" / "formats"


def hunt(name, reference, program):
    description = FORMATS / f"{name}.format"
    return puri("hunt", "--json", "--format", description, "--reference", reference, program)


def hunt_gallery(case, program):
    """With only the description, and the plain solution as the reference."""
    slug = program.parent.name
    reference = case.write(f"{slug}.c", puri("show", slug, "--solution").stdout)
    return hunt(slug, reference, program)


class New(Case):
    def test_a_pasted_sample_gives_a_folder_that_accepts_it(self):
        sample = self.write("sample.txt", "\ufeff3 2 \r\n.#\r\n..\r\n#.")
        folder = self.folder / "it's mine"
        result = puri("new", folder, "--sample", sample)
        self.assert_status(result, 0)
        self.assertRegex(result.stdout, r"grid N M \[\.#\] +# guess")
        self.assertEqual((folder / "data/sample/1.in").read_text(), "3 2\n.#\n..\n#.\n")
        self.assertEqual((folder / "problem.yaml").read_text(), "name: 'it''s mine'\n")
        made = puri("gen", "--format", folder / "input.format", "--size", 4).stdout
        self.assertTrue(made.startswith("4 "), made)
        self.assert_status(puri("validate", "--format", folder / "input.format", stdin=made), 0)

    def test_nothing_is_overwritten_or_half_made(self):
        kept = self.write("old/problem.yaml", "name: old\n")
        self.assert_status(puri("new", kept.parent), 2)
        self.assertEqual(list(kept.parent.iterdir()), [kept])
        self.assertEqual(kept.read_text(), "name: old\n")
        self.assert_status(puri("new", self.folder / "empty", "--sample", "-", stdin=" \n"), 2)
        self.assertFalse((self.folder / "empty").exists())


class Hunt(Case):
    def test_crossed_brackets_are_caught_and_shrunk(self):
        folder = ROOT / "tests" / "formats" / "brackets"
        result = hunt("brackets", folder / "reference.py", folder / "WA_counts_each_kind.py")
        self.assert_status(result, 1)
        self.assertIn(json.loads(result.stdout)["input"], ("([)]\n", "[(])\n"))

    def test_a_sample_of_the_gallery_is_caught(self):
        for name in "fire/WA_queue_left_over.c", "sushi/WA_no_wrap.c", "robots/WA_last_cell_only.c":
            with self.subTest(name):
                result = hunt_gallery(self, GALLERY / name)
                self.assert_status(result, 1)
                self.assertLessEqual(len(json.loads(result.stdout)["input"]), 50)


if __name__ == "__main__":
    unittest.main()
