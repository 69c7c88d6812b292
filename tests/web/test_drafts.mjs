// What outlasts a visit: drafts, links, and the page itself.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { BROWSER, FOLDER, launch, Site, Visitor } from "./visitor.mjs";

/** As the first release stored them. Every later one must open these. */
const VERSION_1 = {
    "puri/page/problem": '{"format":1,"value":"maze"}',
    "puri/page/language": '{"format":1,"value":"c"}',
    "puri/page/locale": '{"format":1,"value":"ko"}',
    "puri/page/theme": '{"format":1,"value":"dark"}',
    "puri/maze/program.language": '{"format":1,"value":"node"}',
    "puri/maze/program.node": '{"format":1,"value":"console.log(0); // 미로\\n"}',
    "puri/maze/program.c++": '{"format":1,"value":"int main() {}\\n"}',
    "puri/maze/input": '{"format":1,"value":"2\\n10\\n01\\n"}',
    "puri/maze/earlier": '{"format":1,"value":["2\\n10\\n01\\n"]}',
    "puri/own/example": '{"format":1,"value":"7\\n"}',
    "puri/own/description": '{"format":1,"value":"N:1..9\\n"}',
    "puri/own/reference.language": '{"format":1,"value":"python"}',
    "puri/own/reference.python": '{"format":1,"value":"print(input())\\n"}',
    "puri/own/reference.c": '{"format":1,"value":"int main() {}\\n"}',
    "puri/own/program.language": '{"format":1,"value":"node"}',
    "puri/own/program.node": '{"format":1,"value":"console.log(7);\\n"}',
    "puri/own/earlier": '{"format":1,"value":["3\\n"]}',
};
const UNREADABLE = {
    "puri/laser/program.python": '{"format":3,"value":"print(2)"}',
    "puri/laser/program.c": '{"format":1,"value":"int ma',
    "puri/laser/program.node": '{"format":1,"value":["a list"]}',
};

/** Changes one file of the folder as a build would. */
function release(folder) {
    const edit = (name, change) => {
        const before = readFileSync(join(folder, name), "utf8");
        writeFileSync(join(folder, name), change(before));
        return [before, change(before)].map((text) => createHash("sha256").update(text).digest("hex"));
    };
    const digests = edit("index.html", (text) => text.replace("<footer>", "<footer>Second release"));
    edit("service_worker.js", (text) => text.replace(...digests));
}

describe(`what outlasts a visit in ${BROWSER}`, () => {
    const folder = mkdtempSync(join(tmpdir(), "test-of-puri-"));
    let browser, site, visitor;

    const stored = () => visitor.page.evaluate(() => ({ ...localStorage }));
    const store = (items) => visitor.page.evaluate((all) => void Object.assign(localStorage, all), items);

    before(async () => {
        cpSync(FOLDER, folder, { recursive: true, filter: (path) => !path.endsWith("runtimes") });
        [browser, site] = await Promise.all([launch(), Site.start(folder)]);
        visitor = await Visitor.arrive(browser, site.url);
    });

    after(async () => {
        site?.stop();
        await browser?.close();
        rmSync(folder, { recursive: true });
        assert.deepEqual(visitor.errors, []);
    });

    it("opens version 1, and with no network after one visit", async () => {
        await visitor.sees("#offline");
        await store(VERSION_1);
        await site.whileDown(async () => {
            await visitor.visit(site.url);
            await visitor.sees("[data-theme=dark] #rules h2", /미로만들기/);
            assert.equal(await visitor.code(), "console.log(0); // 미로\n");
            assert.equal(await visitor.code("input"), "2\n10\n01\n");
            assert.deepEqual(await stored(), {
                ...VERSION_1,
                "puri/page/problem": '{"format":2,"value":"maze"}',
                "puri/own/name": '{"format":2,"value":"내 문제"}',
            });
            await visitor.click("English");
            assert.equal(await visitor.press(), "failed");
            assert.match(await visitor.text("#result"), /fails on an earlier counterexample/);
            await visitor.page.select("#program select", "c++");
            assert.equal(await visitor.code(), "int main() {}\n");
            await visitor.paste("print(1)\n");
            assert.equal(await visitor.press(), "trouble");
            assert.match(await visitor.text("#result"), /^Python could not be downloaded/);
        });
        await visitor.visit(`${site.url}#problem=own`);
        await visitor.opens(/^내 문제$/);
        assert.deepEqual(await Promise.all(["example", "description", "reference", "program"].map((id) =>
            visitor.code(id))), ["7\n", "N:1..9\n", "print(input())\n", "console.log(7);\n"]);
        await visitor.page.click("#found summary");
        assert.equal(await visitor.text("#counterexamples pre"), "3");
        await visitor.page.select("#reference select", "c");
        assert.equal(await visitor.code("reference"), "int main() {}\n");
    });

    it("lets an untouched description follow its example after a reload", async () => {
        await visitor.click("Draft it again");
        await visitor.sees("#description", /guess/);
        await visitor.reload();
        await visitor.sees("#samples pre");
        await visitor.paste("abc\n", "example");
        await visitor.sees("#description", /\[abc\]/);
    });

    it("moves a program that was typed as another language, and outlasts cleared storage", async () => {
        await visitor.page.select("#program select", "node");
        await visitor.pick("median", /middle|median/i);
        await visitor.page.type("#program .cm-content", "import java.util.*;");
        await visitor.press();
        const now = await stored();
        assert.deepEqual(["node", "java"].map((each) => JSON.parse(now[`puri/median/program.${each}`]).value),
            ["", "import java.util.*;"]);
        await visitor.page.evaluate(() => [localStorage.clear(), dispatchEvent(new Event("focus"))]);
        assert.equal(await visitor.code(), "import java.util.*;");
    });

    it("keeps two tabs' drafts, and shows each what the other typed", async () => {
        await visitor.pick("sushi", /sushi/);
        await visitor.paste("print('sushi')\n");
        const other = await Visitor.arrive(browser, site.url);
        assert.equal(await other.code(), "print('sushi')\n");
        await other.paste("print('more sushi')\n");
        await other.pick("snakes", /Snakes/);
        await other.paste("print('snakes')\n");
        await other.leave();
        await visitor.page.bringToFront();
        await visitor.sees("#program .cm-content", /more sushi/);
        await visitor.pick("snakes", /Snakes/);
        assert.equal(await visitor.code(), "print('snakes')\n");
    });

    it("asks before saving over a change that it has not heard of", async () => {
        const key = "puri/snakes/program.python";
        for (const [choice, theirs, kept] of [["Use the other tab's", "1", "1"], ["Keep this tab's", "2", "pass"]]) {
            await visitor.page.focus("#program .cm-content");
            await store({ [key]: JSON.stringify({ format: 2, value: theirs }) });
            await visitor.fill("#program .cm-content", "pass");
            assert.equal(JSON.parse((await stored())[key]).value, theirs);
            await visitor.click(choice);
            assert.deepEqual([JSON.parse((await stored())[key]).value, await visitor.code()], [kept, kept]);
        }
    });

    it("overwrites a newer or damaged draft only when told to", async () => {
        await store(UNREADABLE);
        await visitor.pick("laser", /Laser/);
        for (const [language, warning] of [["python", /newer puri/], ["c", /\.c is damaged/], ["node", /node is damaged/]]) {
            await visitor.page.select("#program select", language);
            await visitor.sees(".notice", warning);
            await visitor.page.type("#program .cm-content", "x");
        }
        const now = await stored();
        assert.deepEqual(Object.keys(UNREADABLE).map((key) => now[key]), Object.values(UNREADABLE));
        for (const key of Object.keys(UNREADABLE)) {
            await visitor.click("Overwrite it");
            assert.equal((await stored())[key], '{"format":2,"value":"x"}');
        }
    });

    it("warns while storage is full, and saves when there is room again", async () => {
        await visitor.page.evaluate(() => {
            for (let size = 1 << 23; size > 0; size >>= 1) {
                try {
                    localStorage.setItem(`filler ${size}`, "x".repeat(size));
                } catch { /* A smaller one may fit. */ }
            }
        });
        const long = `console.log(1); // ${"long ".repeat(40)}\n`;
        await visitor.paste(long);
        await visitor.sees(".notice", /storage is full/);
        await visitor.page.evaluate(() => Object.keys(localStorage)
            .forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
        await visitor.pick("robots", /Robot/);
        assert.equal(await visitor.text(".notice"), null);
        assert.equal(JSON.parse((await stored())["puri/laser/program.node"]).value, long);
    });

    it("opens a link's problem and input, and runs nothing", async () => {
        await visitor.click("Explain an input");
        const input = "5 4\n1 1\n1 1 E\n1 F 7\n";
        await visitor.paste(input, "input");
        const link = await visitor.copied("Copy link", "#explain-panel");
        await visitor.paste("another input", "input");
        await visitor.paste("console.log('a draft');\n");
        await visitor.visit(`${link}&program=console.log(1)&run=1`);
        await visitor.sees("#explanation pre", /^Robot 1 crashes into the wall$/);
        assert.deepEqual([await visitor.code("input"), await visitor.code()], [input, "console.log('a draft');\n"]);
        assert.equal(await visitor.page.$("#result[aria-busy]"), null);
        await visitor.page.evaluate(() => void (location.hash = "problem=<b>9"));
        await visitor.sees(".notice p", /does not have: <b>9$/);
    });

    it("replaces the cached release with a new one, once no other tab uses it", async () => {
        release(folder);
        await visitor.reload();
        await visitor.sees(".notice", /new release/);
        assert.doesNotMatch(await visitor.text("footer"), /Second release/);
        await site.whileDown(async () => {
            const other = await Visitor.arrive(browser, site.url);
            await other.sees(".notice", /Close its other tabs/);
            await other.leave();
            await visitor.page.bringToFront();
            await visitor.click("Reload");
            await visitor.sees("footer", /Second release/);
        });
        assert.equal(await visitor.code(), "console.log('a draft');\n");
        const cached = await visitor.page.evaluate(async () =>
            (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
        assert.equal(cached.filter((url) => url.includes("index.html")).length, 1);
    });
});
