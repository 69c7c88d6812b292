"""The contests' own data, which is kept outside the project, in ../shared."""

import unittest

from support import ROOT, Case, puri, skip_all, slugs

SHARED = ROOT.parent / "shared"
COUNTED = {"ncpc2005.in"}


class Published(Case):
    def test_every_file_gets_its_published_answer(self):
        for slug in slugs():
            inputs = sorted(SHARED.glob(f"*/{slug}/*.in"))
            self.assertTrue(inputs, slug)
            for path in inputs:
                with self.subTest(path):
                    self.check_file(slug, path)

    def check_file(self, slug, path):
        is_counted = path.name in COUNTED
        result = puri("solve", slug, path, *(["--cases"] if is_counted else []))
        self.assert_status(result, 0)
        if not is_counted:
            self.assert_status(puri("validate", slug, path), 0)
        published = path.with_suffix(".ans")
        if slug != "crane":
            self.assertEqual(result.stdout, published.read_text())
            return
        self.assert_status(puri("check", slug, path, "-", stdin=result.stdout), 0)
        verdict = puri("check", slug, path, published)
        if path.name == "3.in":
            self.assert_status(verdict, 1)
            self.assertIn("sorted, but 29 commands where 28 suffice", verdict.stdout)
        else:
            self.assert_status(verdict, 0)


if __name__ == "__main__":
    if not (SHARED / "samples").is_dir():
        skip_all("there is no ../shared/samples")
    unittest.main()
