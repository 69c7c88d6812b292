// The page, in the browser that the first argument names: chromium or firefox.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { DESKTOP, SIDEWAYS, Tab, UPRIGHT, findBrowser, puri } from "./tab.mjs";

const BROWSER = process.argv[2];
const SKIPPED = 77;
const MOST_BYTES = 10_000_000;
const WHITE = 0xffffffff;
const tab = new Tab();

if (!findBrowser(BROWSER)) {
    console.log(`no ${BROWSER} was found; ${BROWSER.toUpperCase()} may name one that is not a snap`);
    process.exit(process.env.CI === "true" ? 1 : SKIPPED);
}

async function expectFitForFingers(screen) {
    await tab.expect("document.documentElement.scrollWidth <= innerWidth");
    await tab.expect(`byId("player").offsetHeight < ${screen.height / 5 + 1}`);
    await tab.expect(`all("button, input").filter((each) => each.offsetParent &&
        Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.id)`, []);
}

async function expectToStepBothWays(fewestFrames) {
    assert.ok(statSync(tab.path).size <= MOST_BYTES);
    await tab.expect(`lastFrame() > ${fewestFrames}`);
    const start = await tab.ask('byId("follow").click(); picture()');
    const middle = await tab.ask("slide(lastFrame() >> 1); picture()");
    assert.notDeepEqual(middle, start);
    await tab.ask("slide(lastFrame()); slide((lastFrame() >> 1) + 1)");
    await tab.press("ArrowLeft");
    await tab.expect("picture()", middle);
    await tab.press("Home");
    await tab.expect("picture()", start);
}

async function expectToFollow() {
    await tab.expect(`byId("follow").click(); new Set([1, 2, 3, 4].map((part) => {
        slide(lastFrame() * part / 4);
        return String(places());
    })).size > 1`);
}

/** The middle of the first view, as parts of the whole grid. */
const MIDDLE = `((view) => [(view.scrollLeft + view.clientWidth / 2) / view.scrollWidth,
    (view.scrollTop + view.clientHeight / 2) / view.scrollHeight])(all(".viewport")[0])`;

async function expectMiddleNear(parts) {
    const middle = await tab.ask(MIDDLE);
    assert.ok(middle.every((part, i) => Math.abs(part - parts[i]) < 0.02), `${middle}, ${parts}`);
}

describe(`the page in ${BROWSER}`, () => {
    before(() => tab.start(BROWSER));
    after(() => tab.stop());

    for (const { slug } of JSON.parse(puri(["list", "--json"]))) {
        it(`heads ${slug} with its answer, and steps to the end on a phone`, async () => {
            await tab.open(slug, { screen: UPRIGHT });
            const { answer, witness } = JSON.parse(
                puri(["explain", slug, `examples/${slug}.in`, "--json"]));
            const isFirstCase = witness.cases ?? witness.paths;
            await tab.expect('byId("answer").textContent',
                isFirstCase ? answer.split("\n")[0] : answer);
            await tab.expect('isInSight(byId("answer"))');
            await tab.expect("walk().every(Boolean) && frame() === lastFrame()");
            await tab.expect("new Set(pixels(canvases()[0])).size > 2");
            await expectFitForFingers(UPRIGHT);
        });
    }

    it("tells what the terminal tells", async () => {
        const source = tab.generate("crane", "--size", "13");
        const told = puri(["explain", "crane", source]).match(/(?<=^- ).*/gm);
        await tab.open("crane", { source });
        const captions = await tab.ask("walk()");
        assert.deepEqual(captions.slice(0, 30), told.slice(0, 30));
        assert.deepEqual(captions.slice(-10), told.slice(-10));
    });

    it("spreads the frontier to the goal, and takes it back", async () => {
        await tab.open("maze", { source: tab.write("small.in", "2\n10\n01\n") });
        const costs = "canvases()[0].textContent";
        const start = "white room, black room.\nblack room, white room";
        await tab.expect(costs, start);
        await tab.expect(`slide(1); ${costs}`, "0, black room.\nblack room, white room");
        await tab.expect(`slide(lastFrame()); ${costs}`, "0, 1.\n1, G1");
        await tab.expect(`slide(0); ${costs}`, start);
    });

    it("steps by the keys", async () => {
        await tab.open("crane");
        for (const [key, frame] of [["ArrowLeft", 0], ["ArrowRight", 1], ["End", 15],
            ["ArrowRight", 15], ["ArrowLeft", 14], ["Home", 0]]) {
            await tab.press(key);
            await tab.expect('byId("step").value', String(frame));
        }
        await tab.page.keyboard.down("Shift");
        await tab.press("ArrowRight");
        await tab.page.keyboard.up("Shift");
        await tab.expect("frame()", 10);
    });

    it("gives Space and the arrows to the player, whatever was clicked last", async () => {
        await tab.open("maze", { source: tab.generate("maze", "--shape", "maximum") });
        const rest = `[document.documentElement.dataset.theme, byId("speed").textContent,
            byId("follow").getAttribute("aria-pressed"), all(".viewport")[0].scrollWidth]`;
        for (const id of ["theme", "zoom-in", "follow", "speed", "first", "back", "slider", "step",
            "answer"]) {
            await tab.page.click(`#${id}`);
            const untouched = await tab.ask(`slide(5); ${rest}`);
            await tab.press("ArrowRight");
            await tab.expect("frame()", 6);
            await tab.press(" ");
            await tab.expect("isPlaying() || frame() === lastFrame()");
            await tab.expect(rest, untouched);
            await tab.ask("slide(0)");
        }
    });

    it("goes to a step that is typed", async () => {
        await tab.open("crane");
        for (const [typed, frame] of [["12", 12], ["x", 12], ["3", 3], ["999", 15]]) {
            await tab.page.click("#step");
            await tab.page.keyboard.type(typed);
            await tab.press("Enter");
            await tab.expect('[frame(), byId("step").value]', [frame, String(frame)]);
        }
    });

    it("pauses, and stops at the end", async () => {
        await tab.open("crane");
        await tab.expect('[0, 1].map(() => byId("play").click() ?? isPlaying())', [true, false]);
        await tab.expect('[0, 1].map(() => byId("speed").click() ?? byId("speed").textContent)',
            ["2/s", "5/s"]);
        await tab.ask("slide(lastFrame() - 3)");
        await tab.press(" ");
        await tab.page.waitForFunction("!isPlaying()");
        await tab.expect("frame() === lastFrame()");
    });

    it("turns dark, and keeps white rooms white", async () => {
        await tab.open("maze");
        const look = "[getComputedStyle(document.body).backgroundColor, String(picture())]";
        const light = await tab.ask(look);
        const dark = await tab.ask(`byId("theme").click(); ${look}`);
        assert.ok(dark.every((part, i) => part !== light[i]));
        await tab.expect('keyColour("white room")', WHITE);
        await tab.expect(`count(canvases()[0], ${WHITE}) > pixels(canvases()[0]).length / 4`);
        // Firefox cannot be told the system's setting.
        if (BROWSER === "chromium") {
            await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
            await tab.open("maze");
            await tab.expect(look, dark);
            await tab.page.emulateMediaFeatures();
        }
    });

    it("speaks Korean", async () => {
        await tab.open("maze", { flags: ["--lang", "ko"] });
        await tab.expect("document.documentElement.lang", "ko");
        await tab.expect(`["answer-label", "summary", "caption", "play", "legend"]
            .filter((id) => !/[가-힣]/.test(byId(id).textContent))`, []);
    });

    it("keeps a file's name as text", async () => {
        const name = "<b id=\"bold\">&amp;'{{notes}}<!--<script>.in";
        await tab.open("maze", { source: tab.write(name, "1\n1\n") });
        await tab.expect('[byId("subtitle").textContent, byId("bold")]',
            [`BOJ 2665 · ${name}`, null]);
    });

    it("keeps the crane and its table in sight at the failing step", async () => {
        const source = tab.write("row.in", `12\n${"BC ".repeat(11)}BC\n`);
        const commands = `${"DESNO\nLIJEVO\n".repeat(15)}${"DESNO\n".repeat(12)}`;
        const flags = ["--replay", tab.write("mine.txt", commands)];
        for (const screen of [DESKTOP, UPRIGHT, SIDEWAYS]) {
            await tab.open("crane", { source, flags, screen });
            await tab.press("End");
            await tab.expect(`canvases().map((canvas) => isInSight(canvas) &&
                count(canvas, keyColour("the crane, stopped by a bad command")) > 100)`,
            [true, true]);
        }
        await expectFitForFingers(SIDEWAYS);
    });

    it("scrolls paired grids together, and keeps its place through a zoom", async () => {
        await tab.open("colorblind", { source: tab.generate("colorblind", "--shape", "maximum") });
        await tab.ask('byId("zoom-in").click(); byId("zoom-in").click()');
        await tab.ask('all(".viewport")[1].scrollTo(700, 400); painted()');
        await tab.expect("places()", [[700, 400], [700, 400]]);
        const middle = await tab.ask(MIDDLE);
        for (const id of ["zoom-in", "theme", "zoom-out"]) {
            await tab.ask(`byId("${id}").click(); painted()`);
            await expectMiddleNear(middle);
        }
        await tab.page.click("#overview");
        await expectMiddleNear([0.5, 0.5]);
        await tab.expect("String(places()[0]) === String(places()[1])");
    });

    it("shows the largest grid in the legend's colours, and follows its story", async () => {
        await tab.open("fire-escape", { source: tab.generate("fire-escape", "--shape", "maximum") });
        await expectToStepBothWays(400);
        const inLegendsColours = (canvas) => `["open cell", "wall", "reached first, and burnt since"]
            .reduce((sum, name) => sum + count(${canvas}, keyColour(name)), 0) /
            pixels(${canvas}).filter((pixel) => pixel !== 0).length > 0.95`;
        await tab.expect(`slide(lastFrame() >> 1); ${inLegendsColours("canvases()[0]")}`);
        await tab.expect('byId("focus-key").hidden', false);
        await tab.ask('for (let i = 0; i < 5; i++) byId("zoom-in").click()');
        await tab.expect(inLegendsColours('byId("overview")'));
        await tab.expect('byId("view-key").hidden', false);
        await expectToFollow();
        for (const screen of [UPRIGHT, SIDEWAYS]) {
            await tab.page.setViewport(screen);
            await tab.ask("painted().then(() => slide(7))");
            await tab.expect('[canvases()[0], byId("tools")].map(isInSight)', [true, true]);
            await expectFitForFingers(screen);
        }
    });

    it("follows the longest list of the crane", async () => {
        await tab.open("crane", { source: tab.generate("crane", "--shape", "mixed-boxes") });
        await expectToStepBothWays(50_000);
        await expectToFollow();
        await tab.page.click("#overview");
        await tab.expect(`all(".viewport").map((view) =>
            Math.round((10 * (view.scrollTop + view.clientHeight / 2)) / view.scrollHeight))`, [5]);
    });

    it("keeps the board of snakes legible on a short phone", async () => {
        await tab.open("snakes", { screen: { width: 360, height: 500 } });
        await tab.expect("canvases().map((canvas) => canvas.clientWidth > 280)", [true, true]);
    });

    it("heads the largest grid of wall-regions with all of its answer", async () => {
        const source = tab.generate("wall-regions", "--shape", "maximum");
        await tab.open("wall-regions", { source });
        const answer = puri(["solve", "wall-regions"], readFileSync(source));
        assert.ok(`${await tab.ask('byId("answer").textContent')}\n` === answer);
    });
});
