// The page at its full breadth: every language and problem, and what goes wrong.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { puri } from "../browser/tab.mjs";
import { BROWSER, launch, PHONE, Site, Visitor } from "./visitor.mjs";

const gallery = (name) => readFileSync(`tests/gallery/${name}`, "utf8");

/** A wrong program, one that does not compile and one that crashes, each at its line "here". */
const LANGUAGES = [
    ["python", "python", "maze/WA_right_and_down.py", "n = int(input())\nif n # here\n",
        "n = int(input())\nprint([][n]) # here\n"],
    ["c", "clang", "robots/WA_no_ok.c", "#include <stdio.h>\nint main(void) {\n    return n; // here\n}\n",
        "#include <assert.h>\nint main(void) {\n    assert(0); // here\n}\n"],
    ["c++", "clang", "forklift/WA_corner_contact.cpp", "#include <vector>\nvector<int> v; // here\n",
        "#include <cassert>\nint main() {\n    assert(false); // here\n}\n"],
];

describe(`the whole page in ${BROWSER}`, () => {
    let browser, site;

    /** At a site that the browser has never seen. */
    const visit = (name, work, options) => it(name, async () => {
        site = await Site.start();
        try {
            const visitor = await Visitor.arrive(browser, site.url, options);
            await work(visitor);
            await visitor.leave();
        } finally {
            site.stop();
        }
    });

    before(async () => browser = await launch());
    after(() => browser?.close());

    for (const [language, runtime, wrong, refused, crashing] of LANGUAGES) {
        visit(`fetches ${language} at its first press, and then has it offline`, async (visitor) => {
            const runtimes = () => new Set(site.requests.flatMap((path) => /runtimes\/(\w+)/.exec(path)?.[1] ?? []));
            await visitor.sees("#offline");
            await visitor.pick(wrong.split("/")[0]);
            await visitor.paste(gallery(wrong));
            assert.deepEqual([await visitor.language(), runtimes()], [language, new Set()]);
            await visitor.press();
            assert.match(await visitor.text("#result"), /^Wrong answer/);
            assert.deepEqual(runtimes(), new Set([runtime]));
            await site.whileDown(async () => {
                await visitor.reload();
                await visitor.pick("maze");
                for (const [program, heading] of [[refused, /^Compile error/], [crashing, /^Runtime error/]]) {
                    await visitor.paste(program);
                    await visitor.press();
                    assert.match(await visitor.text("#result"), heading);
                    assert.match(await visitor.text("#program .marked-line"), /here$/);
                }
            });
        });
    }

    visit("passes the first screen's program once it is fixed", async (visitor) => {
        await visitor.paste((await visitor.code()).replace("fires = [[r, c]]", "fires.push([r, c])"));
        await visitor.press();
        // On a busy machine, the largest mazes may be too close to tell.
        assert.match(await visitor.text("#result"), /^(No failure found|Too close to tell)/);
    });

    visit("can be typed in during an endless loop, and outlives a flood", async (visitor) => {
        await visitor.paste("for (;;) {}\n");
        await visitor.page.click("#run");
        await visitor.sees("#stage", /\d/);
        await visitor.page.type("#program .cm-content", "// ");
        await visitor.click("Stop");
        assert.equal(await visitor.outcome(), "stopped");
        await visitor.reload();
        assert.equal(await visitor.code(), "// for (;;) {}\n");
        await visitor.paste('for (;;) console.log("flood");\n');
        await visitor.press();
        assert.match(await visitor.text("#result"), /^Output limit/);
    });

    visit("shows all 19 on a phone, in the browser's Korean, with Java's inputs", async (visitor) => {
        await visitor.page.select("#program select", "java");
        for (const { slug, number } of JSON.parse(puri(["list", "--json"]))) {
            await visitor.pick(`${number}번`);
            assert.match(await visitor.text("#rules"), new RegExp(`${number} · 시간 제한[^\`]*예제 입력`));
            assert.deepEqual(await visitor.overflowing(), [], slug);
            await visitor.click("입력 해설");
            await visitor.player();
            assert.equal(await visitor.copied("복사", "#explanation"), puri(["solve", slug, `examples/${slug}.in`]));
            await visitor.press();
            await visitor.page.type(".trial textarea", puri(["solve", slug], await visitor.copied("복사", ".trial")));
            await visitor.sees(".trial .passed");
            assert.deepEqual(await visitor.overflowing(), [], slug);
        }
    }, { screen: { ...PHONE, ...BROWSER === "chromium" && { hasTouch: true, isMobile: true } },
        prepare: () => Object.defineProperty(navigator, "languages", { value: ["ko-KR", "en"] }) });

    visit("takes the keyboard through every control in the order of the screen", async (visitor) => {
        const names = [];
        await visitor.page.focus("#search");
        while (names.length < 10) {
            await visitor.keys("Escape", "Tab");
            names.push(await visitor.page.evaluate(() =>
                document.activeElement.ariaLabel ?? (document.activeElement.id || document.activeElement.innerText)));
        }
        assert.deepEqual(names, ["locale", "Light or dark", "Language", "Starter", "Open file", "Your program", "run",
            "problem-tab", "problem-panel", "BOJ 4179"]);
        await visitor.page.focus("#problem-tab");
        await visitor.keys("ArrowLeft");
        await visitor.sees("#explanation .box");
        await visitor.page.focus("#search");
        await visitor.keys("ArrowDown", "ArrowDown", "Enter");
        await visitor.sees("#rules", /BOJ 5427/);
    });

    visit("works with a warning where storage is forbidden", async (visitor) => {
        await visitor.sees(".notice", /not saving your drafts/);
        assert.equal(await visitor.press(), "failed");
    }, { prepare: () => Object.defineProperty(window, "localStorage", { get() { throw new Error("forbidden"); } }) });

    visit("refuses a file that is no program, and reads one saved as CP949", async (visitor) => {
        const before = await visitor.code();
        await visitor.drop("a.out", [0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0]);
        await visitor.sees("#program .note", /a\.out cannot be read as text/);
        assert.equal(await visitor.code(), before);
        await visitor.drop("b.py", [0x23, 0xba, 0xd2, 0x0d, 0x0a]);
        await visitor.sees("#program .note", /Recognised as Python/);
        assert.equal(await visitor.code(), "#불\n");
    });

    visit("indents a new line as the program is indented", async (visitor) => {
        for (const indent of ["\t", "  ", "    "]) {
            const program = `def main():\n${indent}if input():`;
            await visitor.paste(program);
            await visitor.sees("#program [data-language=python]");
            await visitor.keys("Control+End", "Enter");
            assert.equal(await visitor.code(), `${program}\n${indent}${indent}`);
        }
    });

    visit("has examples of descriptions that the core accepts", async (visitor) => {
        const lines = await visitor.page.$$eval("#syntax dt", (all) => all.map((each) => each.textContent));
        assert.ok(lines.length > 0);
        await visitor.pick("another");
        for (const line of lines) {
            await visitor.paste("?", "description");
            await visitor.sees("#description .complaint", /./);
            const counted = line.includes("count(") ? 'A[N]:0..1\ngrid R C "01"\n' : "";
            const names = line.startsWith("N:") ? "" : `N:2..5 M:4..4 R:2..3 C:2..3\n${counted}`;
            await visitor.paste(`format 1\n${names}${line}\n`, "description");
            await visitor.sees("#samples pre");
        }
    });

    visit("serves the licences of what it holds", async (visitor) => {
        const text = await visitor.page.$eval("footer a", async ({ href }) => (await fetch(href)).text());
        for (const part of ["@codemirror/view", "comlink", "Petri Lehtinen", "PYTHON SOFTWARE FOUNDATION LICENSE",
            "Mozilla Public License Version 2.0", "LLVM Exceptions to the Apache"]) {
            assert.ok(text.includes(part), part);
        }
    });
});
