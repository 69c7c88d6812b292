// The page's search for a fix: it follows the verdict, hides the change, and applies it undoably.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { BROWSER, launch, Site, Visitor } from "./visitor.mjs";

describe(`a fix on the page in ${BROWSER}`, () => {
    let browser, site, visitor;

    before(async () => {
        [browser, site] = await Promise.all([launch(), Site.start()]);
        visitor = await Visitor.arrive(browser, site.url);
    });

    after(async () => {
        site?.stop();
        await browser?.close();
        assert.deepEqual(visitor.errors, []);
    });

    it("finds a change, keeps it folded, applies it and can undo that", async () => {
        const right = (await visitor.code()).replace("fires = [[r, c]]", "fires.push([r, c])");
        const wrong = right.replace("minutes = 1", "minutes = 0");
        await visitor.paste(wrong);
        assert.equal(await visitor.press(), "failed");
        await visitor.sees("#fix", /Line 23 may be the mistake|No small change/);
        assert.match(await visitor.text("#fix"), /^Line 23 may be/);
        assert.doesNotMatch(await visitor.text("#fix"), /minutes/);
        await visitor.page.click("#fix summary");
        await visitor.sees("#fix", /-let minutes = 0;\s+\+let minutes = 1;/);
        await visitor.click("Apply it and run again");
        assert.equal(await visitor.code(), right);
        assert.equal(await visitor.outcome(), "passed");
        await visitor.click("Undo");
        assert.equal(await visitor.code(), wrong);
    });

    it("shows an endless loop and its input before the verdict, and Stop keeps them", async () => {
        await visitor.paste("let low = 0;\nwhile (low < 9) {\n    low = (low + 9) >> 1;\n}\n");
        await visitor.page.click("#run");
        await visitor.sees("#result", /^No verdict yet.*never ends, line 2/);
        await visitor.page.click("#stop");
        assert.equal(await visitor.outcome(), "stopped");
        assert.match(await visitor.text("#result"), /2 \| while \(low < 9\)[^]*Input\n\d/);
    });
});
