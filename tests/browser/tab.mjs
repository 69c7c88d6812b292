// One tab of a headless browser, showing what `puri explain --html` writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const DESKTOP = { width: 1000, height: 800 };
export const UPRIGHT = { width: 360, height: 640 };
export const SIDEWAYS = { width: 740, height: 340 };

const PURI = resolve(process.env.PURI ?? "build/puri");
const AS_ROOT = process.getuid() === 0 ? ["--no-sandbox"] : [];
const LAUNCHES = {
    chromium: { args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...AS_ROOT] },
    firefox: { browser: "firefox" },
};

/** What the tests' expressions may use. */
const HELPERS = `
    var byId = (id) => document.getElementById(id);
    var all = (selector) => [...document.querySelectorAll(selector)];
    var frame = () => Number(byId("slider").value);
    var lastFrame = () => Number(byId("slider").max);
    var isPlaying = () => byId("play").textContent === byId("play").dataset.pause;
    var canvases = () => all("#panels canvas");
    var places = () => all(".viewport").map((view) => [view.scrollLeft, view.scrollTop]);
    var pixels = (canvas) => {
        // Chromium warns if one canvas is read back often.
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    };
    var picture = () => canvases().map((canvas) =>
        pixels(canvas).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0));
    var keyColour = (name) => {
        const key = all("#legend li").find((item) => item.innerText.trim() === name).firstChild;
        return pixels(key)[4 * key.width + 4];
    };
    var count = (canvas, colour) => pixels(canvas).filter((pixel) => pixel === colour).length;
    var slide = (to) => {
        byId("slider").value = to;
        byId("slider").dispatchEvent(new Event("input"));
    };
    var walk = () => Array.from({ length: lastFrame() + 1 }, (_, step) => {
        step === 0 || byId("forward").click();
        return byId("caption").textContent;
    });
    var painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    var isInSight = (element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top > -1 && bottom < byId("player").getBoundingClientRect().top + 1;
    };`;

export function puri(words, input = "") {
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    const result = spawnSync(PURI, words, { input, env, encoding: "utf8", maxBuffer: Infinity });
    assert.ok(result.status <= 1, result.stderr);
    return result.stdout;
}

/** A snap cannot read the tests' files, so it does not count. */
export function findBrowser(name) {
    const others = { chromium: "google-chrome", firefox: "firefox-esr" };
    return [process.env[name.toUpperCase()] ?? name, others[name]]
        .map((each) => spawnSync("which", [each], { encoding: "utf8" }).stdout.trim())
        .find((path) => path !== "" && !path.startsWith("/snap/"));
}

export function launch(name = process.env.BROWSER ?? "chromium") {
    // Puppeteer would keep a sandboxed frame in the page's process, unlike a user's Chrome.
    const ignoreDefaultArgs = puppeteer.defaultArgs().filter((word) => /IsolateSandboxed/.test(word));
    return puppeteer.launch(
        { executablePath: findBrowser(name), timeout: 120_000, ignoreDefaultArgs, ...LAUNCHES[name] });
}

export class Tab {
    async start(name) {
        this.folder = mkdtempSync(join(tmpdir(), "test-of-puri-"));
        this.opened = 0;
        this.browser = await launch(name);
        this.page = await this.browser.newPage();
        this.page.on("pageerror", (error) => this.complaints.push(error.message));
        this.page.on("console", (message) => this.complaints.push(message.text()));
        this.page.on("request", (request) => /^(data|file):/.test(request.url()) ||
            this.complaints.push(request.url()));
    }

    async stop() {
        await this.browser?.close();
        rmSync(this.folder, { recursive: true });
    }

    write(name, content) {
        writeFileSync(join(this.folder, name), content);
        return join(this.folder, name);
    }

    generate(slug, ...flags) {
        return this.write("made.in", puri(["gen", slug, ...flags]));
    }

    async open(slug, { source = `examples/${slug}.in`, flags = [], screen = DESKTOP } = {}) {
        this.path = join(this.folder, `${++this.opened}.html`);
        puri(["explain", slug, source, "--html", this.path, ...flags]);
        await this.page.setViewport(screen);
        this.complaints = [];
        await this.page.goto(pathToFileURL(this.path).href);
        await this.ask(HELPERS);
    }

    /** Fails if the page has complained or made a request. */
    async ask(expression) {
        const answer = await this.page.evaluate(expression);
        assert.deepEqual(this.complaints, []);
        return answer;
    }

    async expect(expression, value = true) {
        assert.deepEqual(await this.ask(expression), value, expression);
    }

    async press(key) {
        await this.page.keyboard.press(key);
    }
}
