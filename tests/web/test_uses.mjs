// The page's uses, as one learner goes through them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { puri } from "../browser/tab.mjs";
import { BROWSER, DESKTOP, launch, PHONE, Site, Visitor } from "./visitor.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";
const JAVA = "public class Main {\n    public static void main(String[] words) {}\n}\n";
const READS_NUMBERS = 'const [, ...all] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);\n';

const solve = (input) => puri(["solve", "fire-escape"], input);

describe(`the page's uses in ${BROWSER}`, () => {
    let browser, site, visitor, wrongProgram, counterexample;

    before(async () => {
        [browser, site] = await Promise.all([launch(), Site.start()]);
        visitor = await Visitor.arrive(browser, site.url);
        wrongProgram = await visitor.code();
    });

    after(async () => {
        site?.stop();
        await browser?.close();
        assert.deepEqual(visitor.errors, []);
    });

    it("finds a problem by number or title, with its rules, example and hints", async () => {
        await visitor.pick("2665", /Making a maze/);
        assert.equal(await visitor.copied("Copy", "#rules"), readFileSync("examples/maze.in", "utf8"));
        assert.equal(await visitor.text(".hints li"), null);
        await visitor.click("Show hint 1 of 3");
        assert.equal(await visitor.page.$$eval(".hints li", (hints) => hints.length), 1);
        await visitor.pick("불!", /Fire!/);
        assert.match(await visitor.text("#rules"), /number of rows R, from 1 to 1,000/);
    });

    it("breaks the first screen's program: verdict, mistake, input, outputs, picture", async () => {
        assert.equal(await visitor.press(), "failed");
        assert.match(await visitor.text("#result"), /^Wrong answer WA\s+Only one of the fires spreads/);
        counterexample = await visitor.copied("Copy", ".input");
        assert.match(counterexample, /^3 3\n/);
        assert.equal(await visitor.copied("Copy", ".expected"), solve(counterexample));
        assert.equal(await visitor.copied("Copy", ".actual"), "2\n");
        const player = await visitor.player();
        await player.$eval("#forward", (button) => button.click());
        assert.equal(await player.$eval("#step", (step) => step.value), "1");
        assert.equal(await player.evaluate(() => origin), "null");
        assert.deepEqual(site.requests.filter((path) => /runtimes|python|clang/.test(path)), []);
    });

    it("says it again in Korean, and in the dark", async () => {
        await visitor.click("한국어");
        await visitor.sees("#result", /^틀렸습니다 WA\s+불이 여러 개/);
        assert.equal(await visitor.text("#run"), "반례 찾기");
        await visitor.page.click("#theme");
        await (await visitor.player()).waitForSelector("[lang=ko][data-theme=dark]");
        await visitor.click("English");
        await visitor.sees("#result", /^Wrong answer/);
    });

    it("fits a phone", async () => {
        const desktop = visitor.page.viewport();
        await visitor.page.setViewport(PHONE);
        for (const tab of ["Problem", "Explain an input", "Result"]) {
            await visitor.click(tab);
            assert.deepEqual(await visitor.overflowing(), []);
        }
        await visitor.page.setViewport(desktop);
    });

    it("runs the earlier counterexample first", async () => {
        await visitor.paste(`${wrongProgram}// Not a fix.\n`);
        await visitor.sees("#outdated");
        assert.equal(await visitor.press(), "failed");
        assert.match(await visitor.text("#result"), /fails on an earlier counterexample[^]*on case 1,/);
        assert.equal(await visitor.copied("Copy", ".input"), counterexample);
    });

    it("shows progress on the fixed program, and stops, by keyboard alone", async () => {
        await visitor.paste(wrongProgram.replace("fires = [[r, c]]", "fires.push([r, c])"));
        await visitor.keys("Control+Enter");
        await visitor.sees("#stage", /\d/);
        await visitor.keys("Escape", "Tab", "Tab");
        assert.equal(await visitor.focused(), "stop");
        await visitor.keys("Enter");
        assert.equal(await visitor.outcome(), "stopped");
    });

    it("marks the line of a compile error and of a crash, whose words stay text", async () => {
        await visitor.paste("let a = 1;\nlet b = [;\nconsole.log(a);\n");
        await visitor.press();
        assert.match(await visitor.text("#result"), /^Compile error/);
        assert.equal(await visitor.text("#program .marked-line"), "let b = [;");
        await visitor.paste(`console.error("${MARKUP}");\nconst none = [];\nnone[0].x;\n`);
        await visitor.press();
        assert.match(await visitor.text("#result"), /^Runtime error/);
        assert.equal(await visitor.text("#program .marked-line"), "none[0].x;");
        assert.ok((await visitor.text(".message pre")).startsWith(MARKUP));
    });

    it("recognises what is pasted or dropped, and offers a starter", async () => {
        await visitor.paste("n = int(input())\nprint(n)\n");
        assert.equal(await visitor.language(), "python");
        await visitor.drop("풀이.cpp", Buffer.from("\uFEFF// 풀이\r\nint main() {}\r\n", "utf16le"));
        await visitor.sees("#program .note", /Recognised as C\+\+/);
        assert.equal(await visitor.code(), "// 풀이\nint main() {}\n");
        await visitor.click("Starter");
        await visitor.click("Starter");
        assert.match(await visitor.code(), /#include[^]*Write your solution here/);
        await visitor.click("Undo");
        assert.equal(await visitor.code(), "// 풀이\nint main() {}\n");
    });

    it("explains an input, or says where it is wrong", async () => {
        await visitor.click("Explain an input");
        await visitor.paste("2 2\nJ.\n.X\n", "input", "End");
        await visitor.sees("#input .complaint", /^Line 3: .*"X"/);
        assert.equal(await visitor.text("#input mark"), "X");
        await visitor.paste("3 4\n####\n#J..\n####\n", "input");
        await visitor.sees("#explanation pre", /^3$/);
        assert.match(await (await visitor.player()).$eval("#summary", (p) => p.textContent), /in 3 min/);
        const program = await visitor.code();
        await visitor.drop("input.txt", Buffer.from("\uFEFF1 1\r\nJ\r\n", "utf16le"), "#input .cm-line");
        await visitor.sees("#explanation pre", /^1$/);
        assert.deepEqual([await visitor.code("input"), await visitor.code()], ["1 1\nJ\n", program]);
    });

    it("takes one paste after another, and the player's keys, and brings the example back", async () => {
        await visitor.paste("1 2\nJ.\n", "input", "End");
        await visitor.paste("3 5\n#####\n#J...\n#####\n", "input", "End");
        await visitor.sees("#explanation pre", /^4$/);
        const player = await visitor.player();
        await visitor.keys("ArrowRight", "ArrowRight");
        await player.waitForFunction(() => document.getElementById("step").value === "2");
        await visitor.click("Use example");
        assert.equal(await visitor.code("input"), readFileSync("examples/fire-escape.in", "utf8"));
    });

    it("gives back the input that a link's has replaced", async () => {
        await visitor.paste("1 2\nJ.\n", "input");
        await visitor.visit(`${site.url}#problem=4179&input=1+1%0AJ%0A`);
        await visitor.sees("#input", /1 1/);
        await visitor.click("Undo", "#input");
        assert.equal(await visitor.code("input"), "1 2\nJ.\n");
    });

    it("draws the case that is chosen, with its controls in view", async () => {
        const other = await Visitor.arrive(browser, `${site.url}#problem=fire`);
        await other.click("Explain an input");
        const controls = await (await (await other.player()).$("#play")).boundingBox();
        assert.ok(controls.y + controls.height < DESKTOP.height);
        await other.page.select("#case", "Case 2 of 3: IMPOSSIBLE");
        await other.page.waitForFunction(() => document.querySelector("iframe[srcdoc*='no escape']"));
        await other.leave();
    });

    it("tells Kotlin, Go and Swift what to do, and each language its extra time", async () => {
        for (const [source, name, command] of [
            ["fun main() = println(1)\n", /^Kotlin/, /Main\.kt$/],
            ["package main\nfunc main() {}\n", /^Go/, /Main\.go$/],
            ["print(readLine()!)\n", /^Swift/, /^swiftc .* -- \.\/main$/],
        ]) {
            await visitor.paste(source);
            await visitor.sees("#trial-note", name);
            await visitor.press();
            assert.match(await visitor.text(".command pre"), command);
        }
        await visitor.page.select("#program select", "python");
        await visitor.click("Problem");
        await visitor.sees("#rules", /Limits: 1 s, 256 MB\.\s+Python gets 5 s and 544 MB/);
    });

    it("gives Java inputs to try, checks the outputs, and names the command", async () => {
        await visitor.paste(JAVA);
        await visitor.sees("#trial-note", /Java cannot run in a browser/);
        await visitor.press();
        const answer = solve(await visitor.copied("Copy", ".trial"));
        await visitor.page.type(".trial textarea", answer);
        await visitor.sees(".trial .passed");
        await visitor.page.type(".trial textarea", "7");
        await visitor.sees(".trial .failed", /Wrong answer/);
        assert.equal(await visitor.text(".command pre"), "puri hunt fire-escape Main.java");
    });

    it("hunts on another problem, described from its example", async () => {
        await visitor.pick("a problem that puri lacks", /puri lacks/);
        await visitor.click("Use it for this one");
        assert.equal(await visitor.code(), JAVA);
        await visitor.paste("예제 입력 1 복사\n3\n5 1 4\n", "example");
        await visitor.sees("#samples pre");
        const drafted = await visitor.code("description");
        assert.match(drafted, /^A\[N\]:1\.\.100/m);
        await visitor.paste(drafted.replace("A[N]:1..100", "A[N]:1..M"), "description");
        await visitor.sees("#description .complaint", /^Line 5: .*M/);
        await visitor.paste(drafted.replace("A[N]:1..100", "A[N]:-9..9"), "description");
        await visitor.sees("#samples", /-\d/);
        await visitor.paste(`${READS_NUMBERS}console.log(Math.max(...all));\n`, "reference");
        await visitor.paste(`${READS_NUMBERS}console.log(Math.max(0, ...all));\n`);
        assert.equal(await visitor.press(), "failed");
        // A slow machine comes sooner to the inputs that break the example's patterns.
        assert.match(await visitor.copied("Copy", ".input"), /^(2\n-1 |1\n)-1\n$/);
        assert.equal(await visitor.text("#outdated"), null);
        await visitor.click("Problem");
        await visitor.paste("console.log(0);\n", "reference");
        await visitor.click("Result");
        await visitor.sees("#outdated");
    });
});
