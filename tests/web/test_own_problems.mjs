// Problems that a visitor describes: each keeps its own work, in every tab and through every link.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { BROWSER, launch, PHONE, Site, Visitor } from "./visitor.mjs";

const READS = 'const n = Number(require("fs").readFileSync(0, "utf8"));\n';
const DOUBLES = `${READS}console.log(2 * n); // 두 배\n`;
const SQUARES = `${READS}console.log(n * n);\n`;
const FAULTY = `${READS}console.log(n === 7 ? 0 : 2 * n);\n`;

describe(`problems of one's own in ${BROWSER}`, () => {
    let browser, site, visitor, link;

    const texts = (who = visitor) =>
        Promise.all(["example", "description", "reference", "program"].map((id) => who.code(id)));
    const value = (selector, who = visitor) => who.page.$eval(selector, (field) => field.value);

    async function write(...all) {
        for (const [index, id] of ["description", "example", "reference", "program"].entries()) {
            await visitor.paste(all[index], id);
        }
    }

    async function listed(who = visitor) {
        await who.page.click("#search");
        return who.page.$$eval("#choices li:has(button) > :nth-child(2)", (all) => all.map((each) => each.innerText));
    }

    before(async () => {
        [browser, site] = await Promise.all([launch(), Site.start()]);
        visitor = await Visitor.arrive(browser, site.url);
    });

    after(async () => {
        site?.stop();
        await browser?.close();
        assert.deepEqual(visitor.errors, []);
    });

    it("starts one for each unknown number, with its own texts, limits and counterexamples", async () => {
        await visitor.pick("1002", /^1002$/);
        await write("N:1..9\n", "3\n", DOUBLES, FAULTY);
        await visitor.fill("[name=seconds]", "0.5 초");
        await visitor.sees(".allowance", /^JavaScript gets 3.5 s and 512 MB/);
        assert.equal(await visitor.press(), "failed");
        await visitor.page.evaluate(() => void (location.hash = "problem=7576"));
        await visitor.opens(/^7576$/);
        assert.deepEqual(await texts(), ["", "", "", ""]);
        assert.deepEqual([await value("[name=seconds]"), await visitor.text("#found")], ["", null]);
        await write("N:10..19\n", "12\n", SQUARES, SQUARES);
        assert.equal(await visitor.press(), "passed");
    });

    it("goes Back and Forward, to the results that were left", async () => {
        await visitor.page.evaluate(() => history.back());
        await visitor.sees("#result", /^Wrong answer/);
        assert.deepEqual(await texts(), ["3\n", "N:1..9\n", DOUBLES, FAULTY]);
        assert.equal(await visitor.text("#outdated"), null);
        await visitor.click("한국어");
        await visitor.sees("#result", /^틀렸습니다/);
        await visitor.click("English");
        await visitor.sees("#result", /^Wrong answer/);
        link = await visitor.copied("Copy link", "#result");
        await visitor.page.evaluate(() => history.forward());
        await visitor.sees("#result", /^No failure found/);
    });

    it("judges by the tolerance, and not at all by a limit that is no number", async () => {
        await visitor.paste(`${READS}console.log(n * n + 1e-5);\n`);
        assert.equal(await visitor.press(), "trouble");
        await visitor.sees("#result", /^Undecided: the outputs differ only in the last digits/);
        await visitor.click("Problem");
        assert.equal(await visitor.text("#found"), null);
        await visitor.fill("[name=tolerance]", "small");
        await visitor.page.click("#run");
        await visitor.sees("#limits .complaint", /“small” is not a number/);
        await visitor.sees("#run[aria-disabled=false]");
        await visitor.fill("[name=tolerance]", "10⁻⁶");
        assert.equal(await visitor.press(), "passed");
    });

    it("undoes a new draft, a paste and a dropped file", async () => {
        await visitor.click("Problem");
        for (const replace of [
            () => visitor.click("Draft it again"),
            () => visitor.paste("M:1..20\n", "description"),
            () => visitor.drop("input.format", Buffer.from("K:1..20\n"), "#description .cm-line"),
        ]) {
            await replace();
            await visitor.click("Undo", "#description");
            assert.equal(await visitor.code("description"), "N:10..19\n");
        }
    });

    it("renames and deletes from the picker, and undoes that", async () => {
        assert.deepEqual(await listed(), ["1002", "7576"]);
        await visitor.click("Rename", "#choice-1");
        await visitor.sees("#own-name:focus");
        await visitor.page.keyboard.type("7576 <토마토>\n");
        await visitor.visit(`${site.url}#problem=7576`);
        assert.deepEqual(await listed(), ["1002", "7576 <토마토>"]);
        const before = await texts();
        await visitor.click("Delete", "#choice-1");
        await visitor.opens(/Fire!/);
        assert.deepEqual(await listed(), ["1002"]);
        assert.doesNotMatch(await visitor.page.evaluate(() => JSON.stringify(localStorage)), /N:10/);
        await visitor.click("Undo", "#notices");
        await visitor.opens(/토마토/);
        assert.deepEqual([await texts(), await value("[name=tolerance]")], [before, "10⁻⁶"]);
    });

    it("opens a link beside the visitor's problem of that name, and holds its reference", async () => {
        await visitor.pick("1002번", /^1002$/);
        await visitor.paste(SQUARES, "reference");
        await visitor.visit(link);
        await visitor.sees(".notice", /here as “1002 \(2\)”/);
        assert.deepEqual(await texts(), ["3\n", "N:1..9\n", DOUBLES, ""]);
        assert.deepEqual([await value("[name=seconds]"), await visitor.text("#found pre")], ["0.5 초", "7"]);
        await visitor.paste(FAULTY);
        await visitor.visit(link);
        await visitor.page.click("#run");
        await visitor.sees("#held:focus");
        await visitor.click("Result");
        await visitor.sees("#result .empty");
        await visitor.click("Problem");
        await visitor.click("Allow it to run");
        assert.equal(await visitor.press(), "failed");
        assert.match(await visitor.text("#result"), /earlier counterexample/);
        await visitor.pick("1002", /^1002$/);
        assert.deepEqual(await texts(), ["3\n", "N:1..9\n", SQUARES, FAULTY]);
    });

    it("shares without the reference if asked, and refuses a link that was cut short", async () => {
        await visitor.copied("Copy link", "#share-own");
        assert.doesNotMatch(await visitor.copied("Copy it without the reference"), /reference/);
        await visitor.visit(link.slice(0, -25));
        await visitor.sees(".notice", /cut short/);
        assert.deepEqual(await listed(), ["1002", "1002 (2)", "7576 <토마토>"]);
    });

    it("tells a tab what another has changed or deleted, and lets it undo that", async () => {
        const other = await Visitor.arrive(browser, `${site.url}#problem=1002`);
        await other.paste("N:1..5\n", "description");
        await visitor.page.bringToFront();
        await visitor.sees("#description .note", /another tab/);
        await visitor.click("Undo", "#description");
        await other.page.bringToFront();
        await other.sees("#description", /N:1\.\.9/);
        await other.page.click("#delete-own");
        await other.leave();
        await visitor.page.bringToFront();
        await visitor.sees(".notice", /“1002” was deleted in another tab/);
        await visitor.click("Undo", "#notices");
        await visitor.opens(/^1002$/);
        assert.deepEqual(await texts(), ["3\n", "N:1..9\n", SQUARES, FAULTY]);
    });

    it("shrinks an earlier counterexample on which the reference now crashes", async () => {
        await visitor.paste(`${DOUBLES}if (n > 3) null.x;\n`, "reference");
        assert.equal(await visitor.press(), "trouble");
        assert.equal(await visitor.text("#result .input pre"), "4");
        await visitor.click("Problem");
    });

    it("has the help beside the description, and on a phone leads to the button", async () => {
        const box = (selector) => visitor.page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
        assert.equal((await box("#help")).top, (await box("#description")).top);
        assert.match(await visitor.page.$eval("#manual", async ({ href }) => (await fetch(href)).text()),
            /<h2 id=[^]*<code>spaced<\/code>/);
        await visitor.page.setViewport(PHONE);
        await visitor.paste(`N:1..9 # ${"a long remark ".repeat(9)}\n`, "description");
        assert.deepEqual(await visitor.overflowing(), []);
        assert.ok((await box("#description .cm-line")).width < PHONE.width);
        assert.ok((await box("#reference")).bottom < (await box("#run")).top);
    });

    it("drafts a function from a pasted table, and holds a program to its rows", async () => {
        await visitor.page.evaluate(() => void (location.hash = "problem=1004"));
        await visitor.opens(/^1004$/);
        await visitor.paste("prices\tmost\tresult\n[5, 70]\t9\t[5]\n[9, 70]\t9\t[9]\n", "example");
        await visitor.sees("#description", /function solution/);
        await visitor.paste("var solution = function(prices, most) { return prices.filter((p) => p < most); };");
        assert.equal(await visitor.press(), "failed");
        await visitor.sees("#result", /Arguments \(prices, most\)/);
    });

    it("drafts all from a pasted page, and leads from an illegal input to its line", async () => {
        await visitor.page.evaluate(() => void (location.hash = "problem=90004"));
        await visitor.opens(/^90004$/);
        await visitor.paste("두 배\n시간 제한\t메모리 제한\n1 초\t64 MB\n입력\n첫째 줄에 n이 주어진다. " +
            "(1 ≤ n ≤ 9)\nn은 항상 행운의 수이다.\n예제 입력 1\n3\n예제 출력 1\n6\n", "statement");
        await visitor.sees("#summary", /^Examples: 1. Limits: 1 s and 64 MB/);
        assert.match(await visitor.code("description"), /^n:1\.\.9 /m);
        assert.deepEqual([await value("#own-name"), await value("[name=megabytes]")], ["90004 두 배", "64"]);
        await visitor.paste(DOUBLES, "reference");
        await visitor.paste(FAULTY);
        assert.equal(await visitor.press(), "failed");
        await visitor.page.click(".guesses summary");
        await visitor.click("Change line 4");
        assert.ok(await visitor.page.evaluate(() => document.activeElement.closest("#description") !== null));
    });

    it("takes the layout that the reference reads", async () => {
        const reads = 'const [head, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n' +
            'const [m, n] = head.split(" ").map(Number);\nrows[n - 1].split(" ")[m - 1].trim();\n';
        await visitor.page.evaluate(() => void (location.hash = "problem=90006"));
        await visitor.opens(/^90006$/);
        await visitor.paste("3 3\n15 22 31\n44 50 62\n71 80 93\n", "example");
        await visitor.sees("#description", /# or else/);
        await visitor.paste(`${reads}console.log(n);\n`, "reference");
        await visitor.paste(`${reads}console.log(m);\n`);
        assert.equal(await visitor.press(), "failed");
        await visitor.sees("#result", /"# or else" lines, so they were used/);
    });
});
