"""How judge and hunt word a mistake."""

import json
import unittest

from gallery_mistakes import named_in
from judging import MAZE, JudgingCase, right_except
from support import GALLERY

ONE_IS_THE_WALL = MAZE / "WA_one_is_the_wall.c"
SUSHI = GALLERY / "sushi"


class Mistakes(JudgingCase):
    def said(self, *arguments):
        result = self.run_puri(*arguments)
        self.assert_status(result, 1)
        return " ".join(result.stdout.split())

    def test_judge_and_hunt_give_the_evidence_and_the_name(self):
        for command in "judge", "hunt":
            self.assertRegex(
                self.said(command, "maze", ONE_IS_THE_WALL),
                r"On all \d+ small inputs tried, \d+ of which it gets wrong, your program answers "
                r"like one with this mistake: - White rooms are counted in place of black ones\. ",
            )
        korean = self.said("judge", "maze", "--lang", "ko", ONE_IS_THE_WALL)
        self.assertIn("- 검은 방 대신 흰 방을 셉니다. ", korean)

    def test_json_is_in_english(self):
        report = json.loads(self.said("hunt", "maze", "--json", "--lang", "ko", ONE_IS_THE_WALL))
        self.assertEqual(list(report["mistake"]), ["id", "title", "advice"])
        self.assertEqual(named_in(report), ["colours-swapped"])
        self.assertTrue(report["mistake"]["advice"].startswith("Here 1 is a white room"))

    def test_two_mistakes_are_named_together(self):
        source = (SUSHI / "WA_no_wrap.c").read_text().replace("(pieces[coupon] == 0)", "1")
        (report,) = self.reports(self.write("both.c", source), problem="sushi")
        self.assertEqual(named_in(report), ["coupon-twice", "no-wrap"])

    def test_a_case_that_is_right_alone_is_the_evidence_for_leftovers(self):
        said = self.said("judge", "prime-path", GALLERY / "prime-path/WA_marks_not_cleared.c")
        self.assertIn("right on its own: - Something is left over from the previous case.", said)

    def test_an_unknown_slip_is_described_but_not_named(self):
        path = self.write("slip.c", right_except("side > 6 && side % 2 == 0", 'printf("9");'))
        said = self.said("judge", "maze", path)
        self.assertIn("- Each wrong number was too large.", said)
        self.assertIn("- It failed only where the side of the grid is even.", said)
        self.assertRegex(said, r'found on the kind of input called "[a-z-]+" \(')
        self.assertIsNone(self.reports(path)[0]["mistake"])

    def test_other_verdicts_have_no_mistake(self):
        (report,) = self.reports(self.write("crash.c", right_except("side == 2", "abort();")))
        self.assertEqual((report["verdict"], report["mistake"]), ("RE", None))


if __name__ == "__main__":
    unittest.main()
