"""The page, in headless Chromium."""

import os
import sys
import unittest

from chromium import SHIFT, Browser, find_chromium
from support import EXAMPLES, Case, puri, skip_all, slugs

MOST_BYTES = 10_000_000
PHONE = {"width": 360, "height": 740}

HELPERS = """
    var byId = (id) => document.getElementById(id);
    var frame = () => Number(byId("slider").value);
    var lastFrame = () => Number(byId("slider").max);
    var canvases = () => [...document.querySelectorAll("#panels canvas")];
    var pixels = (canvas) => {
        // Chromium warns if one canvas is read back often.
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    };
    var picture = () => canvases().map((canvas) =>
        pixels(canvas).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0));
    var slide = (to) => {
        byId("slider").value = to;
        byId("slider").dispatchEvent(new Event("input"));
    };
    var until = (isSo) => new Promise((resolve) => {
        const look = () => (isSo() ? resolve(true) : setTimeout(look, 20));
        look();
    });
"""

WALK_TO_THE_END = """(() => {
    const captions = [byId("caption").textContent];
    for (let step = 0; step < lastFrame(); step++) {
        byId("forward").click();
        captions.push(byId("caption").textContent);
    }
    return captions;
})()"""


class Page(Case):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(find_chromium())
        cls.addClassCleanup(cls.browser.close)

    def open(self, slug, source=None, flags=(), **screen):
        self.page = self.folder / f"{slug}.html"
        source = source or EXAMPLES / f"{slug}.in"
        self.assert_status(puri("explain", slug, source, "--html", self.page, *flags), 0)
        self.browser.open(self.page, **screen)
        self.ask(HELPERS)

    def generate(self, slug, shape):
        return self.write("large.in", puri("gen", slug, "--shape", shape).stdout)

    def ask(self, expression):
        return self.browser.evaluate(expression)

    def text_of(self, element):
        return self.ask(f'byId("{element}").textContent')

    def assert_quiet(self):
        self.assertEqual(self.browser.complaints, [])
        requests = [url for url in self.browser.requests if not url.startswith("data:")]
        self.assertEqual(requests, [self.page.as_uri()])

    def test_every_problem_steps_to_its_end_at_phone_width(self):
        for slug in slugs():
            with self.subTest(slug):
                self.open(slug, **PHONE)
                captions = self.ask(WALK_TO_THE_END)
                self.assertTrue(all(captions))
                self.assertEqual(self.ask("frame()"), len(captions) - 1)
                self.assertGreater(self.ask("new Set(pixels(canvases()[0])).size"), 2)
                self.assertEqual(self.ask("document.documentElement.scrollWidth"), PHONE["width"])
                self.assert_quiet()

    def test_the_page_tells_what_the_terminal_tells(self):
        source = self.write("long.in", puri("gen", "crane", "--size", 13).stdout)
        told = puri("explain", "crane", source).stdout.splitlines()
        told = [line[2:] for line in told if line.startswith("- ")]
        self.open("crane", source)
        captions = self.ask(WALK_TO_THE_END)
        self.assertEqual(captions[:30], told[:30])
        self.assertEqual(captions[-10:], told[-10:])

    def test_cells_go_forward_and_back(self):
        self.open("maze", self.write("small.in", "2\n10\n01\n"))
        start = "S, black room.\nblack room, G"
        self.assertEqual(self.ask("canvases()[0].textContent"), start)
        self.browser.press("End")
        self.assertIn(
            self.ask("canvases()[0].textContent"),
            ["S, X.\nblack room, G", "S, black room.\nX, G"],
        )
        self.browser.press("Home")
        self.assertEqual(self.ask("canvases()[0].textContent"), start)
        legend = self.ask('[...document.querySelectorAll("#legend span")].map((e) => e.innerText)')
        self.assertIn("black room turned white", legend)
        self.assertNotIn("white room", legend)

    def test_keys_and_slider(self):
        self.open("crane")
        last = self.ask("lastFrame()")
        for key, modifiers, frame in [
            ("ArrowLeft", 0, 0),
            ("ArrowRight", 0, 1),
            ("ArrowRight", SHIFT, 11),
            ("ArrowLeft", 0, 10),
            ("End", 0, last),
            ("ArrowRight", 0, last),
            ("Home", 0, 0),
        ]:
            self.browser.press(key, modifiers)
            self.assertEqual(self.text_of("count"), f"{frame} / {last}")
        self.ask('slide(4); byId("slider").focus()')
        self.browser.press("ArrowRight")
        self.assertEqual(self.text_of("count"), f"5 / {last}")
        self.assert_quiet()

    def test_playing_pauses_and_stops_at_the_end(self):
        self.open("crane")
        self.assertEqual(
            self.ask(
                '[0, 1].map(() => { byId("play").click(); return byId("play").textContent; })'
            ),
            ["Pause", "Play"],
        )
        self.ask('slide(lastFrame() - 3); byId("speed").value = 5')
        self.browser.press(" ")
        self.ask('until(() => byId("play").textContent === "Play")')
        self.assertEqual(self.ask("frame()"), self.ask("lastFrame()"))
        self.assert_quiet()

    def test_light_and_dark(self):
        look = "[getComputedStyle(document.body).backgroundColor, picture()]"
        self.open("maze")
        light = self.ask(look)
        self.open("maze", scheme="dark")
        for dark_part, light_part in zip(self.ask(look), light):
            self.assertNotEqual(dark_part, light_part)
        self.ask('byId("theme").click()')
        self.assertEqual(self.ask(look), light)

    def test_korean(self):
        self.open("maze", flags=["--lang", "ko"])
        self.assertEqual(self.ask("document.documentElement.lang"), "ko")
        for element in ("summary", "caption", "play", "legend"):
            self.assertRegex(self.text_of(element), "[가-힣]")

    def test_a_file_name_stays_text(self):
        name = '<b id="bold">&amp;\'{{notes}}<!--<script>.in'
        self.open("maze", self.write(name, "1\n1\n"))
        self.assertTrue(self.text_of("subtitle").endswith(name))
        self.assertIsNone(self.ask('byId("bold")'))
        self.assert_quiet()

    def assert_large_story_steps_both_ways(self, fewest_frames):
        self.assertLessEqual(self.page.stat().st_size, MOST_BYTES)
        self.assertGreater(self.ask("lastFrame()"), fewest_frames)
        self.ask('byId("follow").click()')
        start = self.ask("picture()")
        middle = self.ask("slide(lastFrame() >> 1); picture()")
        self.assertNotEqual(middle, start)
        self.browser.press("End")
        self.ask("slide((lastFrame() >> 1) + 1)")
        self.browser.press("ArrowLeft")
        self.assertEqual(self.ask("picture()"), middle)
        self.browser.press("Home")
        self.assertEqual(self.ask("picture()"), start)

    def assert_view_follows(self):
        self.ask('byId("follow").click(); slide(1)')
        place = '((view) => [view.scrollLeft, view.scrollTop])(canvases()[0].closest(".viewport"))'
        places = {tuple(self.ask(f"slide(lastFrame() * {i} / 7); {place}")) for i in range(8)}
        self.assertGreater(len(places), 1)
        self.assert_quiet()

    def test_the_largest_fire(self):
        self.open("fire-escape", self.generate("fire-escape", "maximum"))
        self.assert_large_story_steps_both_ways(400)
        self.ask('for (let i = 0; i < 5; i++) byId("zoom-in").click()')
        self.assert_view_follows()

    def test_the_longest_crane_list(self):
        self.open("crane", self.generate("crane", "mixed-boxes"))
        self.assert_large_story_steps_both_ways(50_000)
        self.assert_view_follows()


if __name__ == "__main__":
    if not find_chromium():
        if os.environ.get("CI") == "true":
            sys.exit("Chromium is missing, and CI must test the page")
        skip_all("no Chromium was found; CHROMIUM may name one that is not a snap")
    unittest.main()
