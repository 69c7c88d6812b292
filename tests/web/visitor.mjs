// Someone at the built page, in a headless browser. The page is served under a sub-path.
import assert from "node:assert/strict";
import { once } from "node:events";
import { resolve } from "node:path";
import { serve } from "../../web/serve.mjs";

export { launch } from "../browser/tab.mjs";

export const BROWSER = process.env.BROWSER ?? "chromium";
export const FOLDER = resolve(process.env.PURI_WEB ?? "build/web");
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

const PATIENCE = { timeout: 120_000, polling: 30 };

/** A site has a port of its own, and so its own storage and its own service worker. */
export class Site {
    /** The paths that it was asked for. */
    requests = [];

    static async start(folder = FOLDER) {
        const site = Object.assign(new Site(), await serve(folder, { port: 0, base: "/tools/puri/" }));
        site.server.on("request", ({ url }) => site.requests.push(url));
        return site;
    }

    stop() {
        this.server.close();
        this.server.closeAllConnections();
    }

    async whileDown(work) {
        const { port } = this.server.address();
        this.stop();
        try {
            await work();
        } finally {
            await once(this.server.listen(port, "127.0.0.1"), "listening");
        }
    }
}

export class Visitor {
    errors = [];

    /** `prepare` runs in the page before its own script. */
    static async arrive(browser, url, { prepare, screen = DESKTOP } = {}) {
        const visitor = Object.assign(new Visitor(), { page: await browser.newPage() });
        visitor.page.setDefaultTimeout(PATIENCE.timeout);
        // Firefox counts a failed download as one, though the page has dealt with it.
        visitor.page.on("pageerror", ({ message }) =>
            message.startsWith("Failed to load") || visitor.errors.push(message));
        await visitor.page.setViewport(screen);
        if (prepare) {
            await visitor.page.evaluateOnNewDocument(prepare);
        }
        await visitor.page.goto(url);
        await visitor.sees("#run");
        return visitor;
    }

    async leave() {
        await this.page.close();
        assert.deepEqual(this.errors, []);
    }

    /** Afresh, even if the address differs only after its #. */
    async visit(url) {
        await this.page.evaluate((wanted) => history.replaceState(null, "", wanted), url);
        await this.reload();
    }

    async reload() {
        await this.page.reload();
        await this.sees("#run");
    }

    /** The text of the first element in sight that the selector matches, or null. */
    text(selector) {
        return this.page.evaluate((wanted) => [...document.querySelectorAll(wanted)]
            .find((element) => element.checkVisibility())?.innerText ?? null, selector);
    }

    /** Waits for such an element, with such a text. */
    async sees(selector, pattern = /(?:)/) {
        await this.page.waitForFunction((wanted, source) => [...document.querySelectorAll(wanted)]
            .some((element) => element.checkVisibility() && new RegExp(source).test(element.innerText)),
        PATIENCE, selector, pattern.source).catch(async (error) => {
            assert.fail(`no ${selector} with ${pattern} (${error.message}) in: ${await this.text("body")}`);
        });
    }

    /** Clicks the button that is so named, inside what the selector matches. */
    async click(name, within = "body") {
        const found = await this.page.waitForFunction((wanted, parent) =>
            [...document.querySelectorAll(`${parent} button`)].find((button) =>
                button.checkVisibility() && [button.textContent, button.title].includes(wanted)),
        PATIENCE, name, within);
        await found.click();
    }

    async keys(...chords) {
        for (const chord of chords) {
            const keys = chord.split("+");
            for (const key of keys) {
                await this.page.keyboard.down(key);
            }
            for (const key of keys.reverse()) {
                await this.page.keyboard.up(key);
            }
        }
    }

    async fill(selector, typed) {
        await this.page.focus(selector);
        await this.keys("Control+a");
        await this.page.keyboard.type(typed);
    }

    /** Waits for a problem with such a title. */
    async opens(title = /(?:)/) {
        await this.page.waitForFunction((source) => [...document.querySelectorAll("#rules h2, #own-name")]
            .some((each) => each.checkVisibility() && new RegExp(source).test(each.value ?? each.innerText) &&
                document.title.includes(each.value ?? each.innerText)), PATIENCE, title.source);
    }

    async pick(typed, title) {
        await this.fill("#search", typed);
        await this.keys("Enter");
        await this.page.waitForFunction(() => document.title.startsWith(`${document.activeElement.value} ·`), PATIENCE);
        await this.opens(title);
    }

    /** What is in the editor of that id, beyond the lines that it has drawn. */
    code(id = "program") {
        return this.page.$eval(`#${id} .cm-content`, (content) =>
            content.cmTile.root.view.state.doc.toString());
    }

    /** Until it is all that is there. Firefox lets no script fill a real event's clipboard. */
    async paste(text, id = "program", chord = "Control+a") {
        await this.page.focus(`#${id} .cm-content`);
        await this.keys(chord);
        await this.page.evaluate((pasted) => document.activeElement.dispatchEvent(Object.assign(
            new Event("paste", { bubbles: true, cancelable: true }),
            { clipboardData: { getData: () => pasted } })), text);
        await this.page.waitForFunction((wanted, pasted) =>
            document.querySelector(`#${wanted} .cm-content`).cmTile.root.view.state.doc.toString() === pasted,
        PATIENCE, id, text);
    }

    drop(name, bytes, target = "#side") {
        return this.page.evaluate((fileName, content, selector) => {
            const dataTransfer = { files: [new File([new Uint8Array(content)], fileName)] };
            document.querySelector(selector).dispatchEvent(Object.assign(
                new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
        }, name, [...bytes], target);
    }

    /** What the button hands to the clipboard. */
    async copied(name, within) {
        await this.page.evaluate(() => {
            window.copied = undefined;
            navigator.clipboard.writeText = async (text) => window.copied = text;
        });
        await this.click(name, within);
        return (await this.page.waitForFunction(() => window.copied, PATIENCE)).jsonValue();
    }

    /** Waits for the press to end, and gives the result's kind. */
    async outcome() {
        await this.sees("#result[aria-busy=false] > *");
        return this.page.$eval("#result > *", (banner) => banner.classList[1] ?? null);
    }

    async press() {
        await this.page.click("#run");
        return this.outcome();
    }

    language() {
        return this.page.$eval("#program select", (menu) => menu.value);
    }

    /** The frame of the picture that is on show. */
    async player() {
        await this.sees(".picture.ready");
        return (await this.page.$("[role=tabpanel]:not([hidden]) iframe")).contentFrame();
    }

    /** What reaches past the side of the screen, unless it is in something that scrolls. */
    overflowing() {
        return this.page.$$eval("#app *:not(pre *, .cm-scroller *, svg *)", (all) => all
            .filter((each) => each.getBoundingClientRect().right > innerWidth && each.checkVisibility())
            .filter((each) => getComputedStyle(each).clipPath === "none")
            .map((each) => each.id || each.className || each.tagName));
    }

    focused() {
        return this.page.evaluate(() => {
            const { id, className, tagName } = document.activeElement;
            return id || className || tagName;
        });
    }
}
