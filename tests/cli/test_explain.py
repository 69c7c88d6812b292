"""puri explain: its JSON, its three pictures, its cases and its replay."""

import json
import os
import pty
import re
import resource
import subprocess
import unittest
from xml.etree import ElementTree

from support import EXAMPLES, Case, is_sanitized, puri, slugs

MAZE = "3\n110\n000\n011\n"
ONE_FIRE_MAP = "3 1\n*.@\n"
SVG = "{http://www.w3.org/2000/svg}"


def texts_of(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def fire_maps(count):
    return f"{count}\n{ONE_FIRE_MAP * count}"


class EveryProblem(Case):
    def test_json_has_the_answer_of_solve_in_every_language(self):
        for slug in slugs():
            with self.subTest(slug):
                source = EXAMPLES / f"{slug}.in"
                result = puri("explain", slug, source, "--json")
                self.assert_status(result, 0)
                told = json.loads(result.stdout)
                self.assertEqual(list(told), ["problem", "answer", "witness"])
                self.assertEqual(told["problem"], slug)
                self.assertEqual(told["answer"] + "\n", puri("solve", slug, source).stdout)
                self.assertTrue(told["witness"])
                korean = puri("explain", slug, source, "--json", "--lang", "ko")
                self.assertEqual(korean.stdout, result.stdout)

    def test_terminal_and_svg_open_with_the_same_summary(self):
        for slug in slugs():
            for language in ("en", "ko"):
                with self.subTest(slug=slug, language=language):
                    words = ["explain", slug, EXAMPLES / f"{slug}.in", "--lang", language]
                    text, svg = puri(*words), puri(*words, "--svg", "-")
                    self.assert_status(text, 0)
                    self.assert_status(svg, 0)
                    self.assertNotIn("\033", text.stdout)
                    self.assertNotRegex(svg.stdout, r'[" ]-?(nan|inf)\b')
                    summary = ElementTree.fromstring(svg.stdout).find(f"{SVG}desc").text
                    self.assertIn(summary, " ".join(text.stdout.split()))

    @unittest.skipIf(is_sanitized(), "sizes are the same under the sanitizers, and slow to reach")
    def test_pictures_of_the_largest_inputs_are_bounded(self):
        for slug in slugs():
            with self.subTest(slug):
                source = self.write("large.in", puri("gen", slug, "--shape", "maximum").stdout)
                words = ["explain", slug, source, "--case", 1]
                for flags, most in [
                    ([], 40_000),
                    (["--svg", "-"], 2_000_000),
                    (["--html", "-"], 10_000_000),
                ]:
                    result = puri(*words, *flags)
                    self.assert_status(result, 0)
                    self.assertLess(len(result.stdout.encode()), most, flags)


class Answer(Case):
    def test_a_picture_opens_with_the_answer_as_printed(self):
        for slug, source, flags, answer in [
            ("digit-swap", "10 1\n", [], "-1"),
            ("wall-break", "1 4 1\n0110\n", [], "-1"),
            ("robots", "2 2\n1 1\n1 1 N\n1 L 1\n", [], "OK"),
            ("fire", f"2\n{ONE_FIRE_MAP}3 3\n###\n#@#\n###\n", ["--case", 2], "IMPOSSIBLE"),
            ("wall-regions", "2 3\n101\n010\n", [], "303\n040"),
        ]:
            with self.subTest(slug):
                text, svg, page = (
                    puri("explain", slug, *flags, *form, stdin=source).stdout
                    for form in ([], ["--svg", "-"], ["--html", "-"])
                )
                self.assertRegex(text, rf"\A(==.*\n)?Answer:\s{answer}\n")
                self.assertIn(f"Answer:\n{answer}\n", "\n".join(texts_of(svg)))
                self.assertIn(f">{answer}</pre>", page)

    def test_a_long_answer_is_cut_and_counted(self):
        lines = puri("explain", "crane", EXAMPLES / "crane.in").stdout.splitlines()
        first = (EXAMPLES / "crane.ans").read_text().splitlines()[:3]
        self.assertEqual(lines[:5], ["One right output:", *first, "... 15 lines in all"])

    @unittest.skipIf(is_sanitized(), "the sanitizers reserve more than any limit")
    def test_json_holds_one_case_at_a_time(self):
        """As Jansson's values, the witnesses of these maps take over twice the limit."""
        winding = puri("gen", "fire-escape", "--shape", "winding", "--size", 100).stdout
        height, width, rows = winding.translate(str.maketrans("FJ", "*@")).split(maxsplit=2)
        source = self.write("maps.in", "100\n" + 100 * f"{width} {height}\n{rows}")

        def limit_memory():
            resource.setrlimit(resource.RLIMIT_AS, (32 << 20, 32 << 20))

        words = ["explain", "fire", source, "--json"]
        self.assert_status(puri(*words, stdout=subprocess.DEVNULL, preexec_fn=limit_memory), 0)


class Terminal(Case):
    def on_terminal(self, env):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        result = puri("explain", "maze", stdin=MAZE, stdout=theirs, env={"TERM": "xterm", **env})
        os.write(theirs, b"\0")
        os.close(theirs)
        self.assert_status(result, 0)
        shown = b""
        while not shown.endswith(b"\0"):
            shown += os.read(ours, 1 << 16)
        return shown[:-1].decode().replace("\r\n", "\n")

    def test_colour_adds_nothing_but_colour_to_the_picture(self):
        plain = puri("explain", "maze", stdin=MAZE).stdout
        self.assertEqual(self.on_terminal({"NO_COLOR": "1"}), plain)
        coloured = self.on_terminal({"NO_COLOR": ""})
        self.assertIn("\033[48;5;", coloured)
        picture, plain_picture = (text.split("\n\n")[1] for text in (coloured, plain))
        self.assertEqual(re.sub("\033.*?m", "", picture).split(), plain_picture.split())

    def test_a_large_scene_is_cropped_and_says_so(self):
        source = puri("gen", "fire-escape", "--shape", "winding", "--size", 300).stdout
        lines = puri("explain", "fire-escape", stdin=source).stdout.splitlines()
        self.assertLessEqual(max(map(len, lines)), 100)
        self.assertTrue(any(line.startswith("Cropped to rows") for line in lines))
        self.assertIn("--html", lines[-1])


class Cases(Case):
    def headings(self, result):
        return re.findall("^== Case (.*) ==$", result.stdout, re.MULTILINE)

    def test_the_terminal_shows_the_first_ten_and_says_so(self):
        result = puri("explain", "fire", stdin=fire_maps(12))
        self.assertEqual(self.headings(result), [f"{i} of 12" for i in range(1, 11)])
        self.assertIn("the first 10 cases of 12", result.stdout)

    def test_case_picks_one(self):
        result = puri(
            "explain", "fire", "--case", 2, stdin=f"2\n{ONE_FIRE_MAP}3 3\n###\n#@#\n###\n"
        )
        self.assertEqual(self.headings(result), ["2 of 2"])
        self.assertIn("no escape", result.stdout)

    def test_a_file_shows_the_first_and_says_so(self):
        result = puri("explain", "fire", "--svg", "-", stdin=fire_maps(2))
        self.assertIn("BOJ 5427 · Case 1 of 2", texts_of(result.stdout))
        self.assertIn("--case", result.stderr)


class Replay(Case):
    def replay(self, commands, *flags):
        self.commands = self.write("mine.txt", commands)
        return puri("explain", "crane", EXAMPLES / "crane.in", "--replay", self.commands, *flags)

    def test_a_right_list_is_accepted(self):
        commands = (EXAMPLES / "crane.ans").read_text()
        self.assert_status(self.replay(commands), 0)
        self.assertNotIn("error", json.loads(self.replay(commands, "--json").stdout))

    def test_it_stops_at_the_first_illegal_command(self):
        result = self.replay("DESNO\nLIJEVO\nLIJEVO\nDESNO\n")
        self.assert_status(result, 1)
        self.assertIn("LIJEVO", result.stdout)
        self.assertTrue(result.stdout.splitlines()[-1].startswith(f"{self.commands}:3:1: "))

    def test_json_gives_the_error_in_english(self):
        result = self.replay("LIJEVO\n", "--json", "--lang", "ko")
        self.assert_status(result, 1)
        self.assertRegex(json.loads(result.stdout)["error"], "^1:1: [ -~]+$")

    def test_the_picture_is_still_written_and_its_words_stay_text(self):
        for flag in ("--svg", "--html"):
            result = self.replay(b"DESNO\n</script><b>\x1b\n", flag, "-")
            self.assert_status(result, 1)
            self.assertIn(f"{self.commands}:2:1: ", result.stderr)
            self.assertIn("mine.txt:2:1: ", result.stdout)
            self.assertNotIn("<b>", result.stdout)
            self.assertNotIn("\033", result.stdout)


class Files(Case):
    def test_any_file_name_stays_text(self):
        source = self.write(os.fsdecode(b"<a>&\"'\x1b\xff\xef\xbf\xbf]]>.in"), MAZE)
        result = puri("explain", "maze", source, "--svg", "-")
        self.assertIn("BOJ 2665 · <a>&\"'\\x1B\\xFF\\uFFFF]]>.in", texts_of(result.stdout))

    def test_a_picture_goes_to_its_file_alone(self):
        out = self.folder / "out.svg"
        result = puri("explain", "maze", "--svg", out, stdin=MAZE)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))
        self.assertIn("Making a maze", texts_of(out.read_text()))

    def test_bad_input_leaves_nothing(self):
        result = puri("explain", "maze", "--html", self.folder / "out.html", stdin="2\n10\n0x\n")
        self.assert_status(result, 2)
        self.assertTrue(result.stderr.startswith("<stdin>:3:2: expected"))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_failed_write_is_a_fault(self):
        nowhere = self.folder / "absent" / "out.svg"
        self.assert_status(puri("explain", "maze", "--svg", nowhere, stdin=MAZE), 3)
        with open("/dev/full", "w") as full:
            for flags in ([], ["--json"], ["--html", "-"]):
                self.assert_status(puri("explain", "maze", *flags, stdin=MAZE, stdout=full), 3)

    def test_an_input_too_large_to_draw_is_refused(self):
        source = "400\n" + ("1" * 400 + "\n") * 400
        self.assert_status(puri("solve", "maze", stdin=source), 0)
        self.assert_status(puri("explain", "maze", stdin=source), 2)

    def test_wrong_usage(self):
        for words, hint in [
            (["maze", "--json", "--svg", "-"], "choose one"),
            (["maze", "--svg", "-", "--html", "-"], "choose one"),
            (["maze", "--json", "--case", 1], "every case"),
            (["maze", "--case", 2], "from 1 to 1"),
            (["maze", "--replay", "mine.txt"], "no commands"),
            (["crane", "--replay", "-"], "only one file"),
            (["crane", EXAMPLES / "crane.in", "--replay", self.folder / "no"], "cannot read"),
        ]:
            with self.subTest(words):
                result = puri("explain", *words, stdin=MAZE)
                self.assert_status(result, 2)
                self.assertEqual(result.stdout, "")
                self.assertIn(hint, result.stderr)


if __name__ == "__main__":
    unittest.main()
