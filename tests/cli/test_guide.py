"""The guide's commands work as it shows them, and are the same in both languages.

--write runs them all, and puts what they print into the guides. Options after it go to `hunt`,
such as more --fix-seconds on a busy machine.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from support import ENVIRONMENT, EXAMPLES, PURI, ROOT, slow

GUIDES = {"en": ROOT / "docs/guide.md", "ko": ROOT / "docs/guide.ko.md"}
STEP = re.compile(r"^\$ (?P<command>.*)\n(?P<output>(?:(?!\$ |```).*\n)*)", re.MULTILINE)
FIX = re.compile(r"\A(?P<file>\S+): (?s:.*?)^-(?P<old>.*)\n\+(?P<new>.*)$", re.MULTILINE)


def follow(language: str, hunt_options: str) -> Iterator[tuple[re.Match[str], str]]:
    """Does what a guide says in a copy of its files, and yields each command with its output."""
    environment = {**ENVIRONMENT, "LC_ALL": language, "PATH": f"{PURI.parent}:{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory(prefix="test-of-puri-") as scratch:
        folder = shutil.copytree(EXAMPLES / "guide", Path(scratch, "guide"))
        for step in STEP.finditer(GUIDES[language].read_text()):
            command = step["command"].replace("puri hunt", f"puri hunt {hunt_options}")
            result = subprocess.run(
                ["sh", "-c", f"exec 2>&1; {command}"],
                cwd=folder,
                env=environment,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
            # The reader makes the change that the guide shows.
            if fix := FIX.match(step["output"]) or FIX.match(result.stdout):
                source = folder / fix["file"]
                source.write_text(source.read_text().replace(fix["old"], fix["new"]))
            yield step, result.stdout


def steady_lines(output: str) -> list[str]:
    """The headline, and the texts that are set off below it. The rest depends on the clock."""
    lines = output.splitlines()
    return lines[:1] if " TLE " in output else lines[:1] + re.findall(r"^  \S.*", output, re.M)


def rewrite(language: str, hunt_options: str) -> None:
    text = GUIDES[language].read_text()
    for step, output in reversed(list(follow(language, hunt_options))):
        text = text[: step.start("output")] + output + text[step.end("output") :]
    GUIDES[language].write_text(text)


class Guide(unittest.TestCase):
    def assert_true_to_life(self, language: str) -> None:
        # Whether a fix is found in time depends on the machine.
        steps = list(follow(language, "--fix-seconds 0"))
        self.assertTrue(steps)
        for step, output in steps:
            with self.subTest(step["command"]):
                self.assertEqual(steady_lines(output), steady_lines(step["output"]))

    def test_the_commands_print_what_the_guide_shows(self) -> None:
        self.assert_true_to_life("en")

    @slow
    def test_so_they_do_in_korean(self) -> None:
        self.assert_true_to_life("ko")

    def test_both_languages_have_the_same_commands(self) -> None:
        english, korean = (
            [step["command"] for step in STEP.finditer(guide.read_text())]
            for guide in GUIDES.values()
        )
        self.assertEqual(english, korean)

    def test_every_link_in_the_manual_leads_somewhere(self) -> None:
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
            prose = re.sub(r"^    .*|`[^`\n]+`", "", page.read_text(), flags=re.M)
            for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                        ids = [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
                        self.assertIn(anchor, ids)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        for language in GUIDES:
            rewrite(language, " ".join(sys.argv[2:]))
    else:
        unittest.main()
