// The controls: stepping, playing, zooming, and light or dark.
import { Legend, PanelView, addElement } from "./page_panel.js";
import { Story } from "./page_story.js";

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];
const FASTEST_DEFAULT = 100;
const PLAYING_SECONDS = 30;
const PANEL_GAP = 28;
const LEGIBLE_UNIT = 22;
const WIDEST_SHARED = 400;
const LOWEST_PANEL = 280;
const ROOM_FOR_CONTROLS = 350;

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** A button that were truly disabled would lose the keyboard's focus. */
function setEnabled(/** @type {string} */ id, /** @type {boolean} */ isEnabled) {
    byId(id).setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {boolean} isDark @returns {import("./page_marks.js").Theme} */
function applyTheme(isDark) {
    const name = isDark ? "dark" : "light";
    document.documentElement.dataset.theme = name;
    const style = getComputedStyle(document.body);
    const [page, ink, faint] = ["--page", "--ink", "--faint"].map((key) =>
        style.getPropertyValue(key));
    return { name, page, ink, faint, font: style.fontFamily };
}

class Player {
    /** @param {Story} story @param {boolean} isDark */
    constructor(story, isDark) {
        this.story = story;
        this.theme = applyTheme(isDark);
        this.zoom = 1;
        this.animation = 0;
        this.legend = new Legend(byId("legend"), story);
        this.views = story.scene.panels
            .filter((panel) => panel.rows * panel.columns > 0)
            .map((panel) => new PanelView(byId("panels"), story, panel, () => this.paint()));
        this.grids = this.views.filter((view) => view.panel.layout === "grid");
    }

    paint() {
        this.views.forEach((view) => view.paint(this.theme));
    }

    /** @param {number} frame */
    show(frame) {
        const { story } = this;
        story.seek(frame);
        byId("caption").textContent = story.caption;
        byId("count").textContent = `${story.frame} / ${story.lastFrame}`;
        byId("slider").value = String(story.frame);
        ["first", "back"].forEach((id) => setEnabled(id, story.frame > 0));
        ["forward", "last"].forEach((id) => setEnabled(id, story.frame < story.lastFrame));
        if (byId("follow").checked) {
            this.views.forEach((view) => view.follow());
        }
        this.paint();
    }

    /** @param {number} frame */
    jump(frame) {
        this.setAnimation(0);
        this.show(frame);
    }

    /** Grids share a line as long as their cells stay large enough to read. */
    gridWidth(/** @type {number} */ whole) {
        const columns = Math.max(1, ...this.grids.map((view) => view.panel.columns));
        const needed = Math.min(LEGIBLE_UNIT * columns + 2 * PANEL_GAP, WIDEST_SHARED);
        const abreast = Math.max(1, Math.min(this.grids.length, Math.floor(whole / needed)));
        return Math.floor((whole + PANEL_GAP) / abreast) - PANEL_GAP;
    }

    fit() {
        const whole = byId("panels").clientWidth;
        const height = Math.max(LOWEST_PANEL, innerHeight - ROOM_FOR_CONTROLS);
        for (const view of this.views) {
            const width = this.grids.includes(view) ? this.gridWidth(whole) : whole;
            view.fit({ width, height, zoom: this.zoom });
        }
        const canZoomIn = this.grids.some((view) => view.plan.unit < LEGIBLE_UNIT);
        const canZoom = canZoomIn || this.zoom > 1;
        setEnabled("zoom-in", canZoomIn);
        setEnabled("zoom-out", this.zoom > 1);
        byId("zoom-in").hidden = byId("zoom-out").hidden = !canZoom;
        byId("zoom").hidden = !canZoom && !this.views.some((view) => view.scrolls);
        byId("ring").hidden = !this.views.some(({ panel, plan }) =>
            panel.layout === "ring" && !plan.isCircle);
        this.legend.paint(this.theme);
        this.show(this.story.frame);
    }

    /** @param {"zoom-in" | "zoom-out"} button */
    changeZoom(button) {
        if (byId(button).getAttribute("aria-disabled") === "false") {
            this.zoom *= button === "zoom-in" ? 2 : 0.5;
            this.fit();
        }
    }

    /** @param {boolean} isDark */
    setTheme(isDark) {
        this.theme = applyTheme(isDark);
        this.fit();
    }

    /** @param {number} request from requestAnimationFrame; 0 pauses */
    setAnimation(request) {
        cancelAnimationFrame(this.animation);
        this.animation = request;
        const button = byId("play");
        button.textContent = button.dataset[request === 0 ? "play" : "pause"] ?? "";
        byId("caption").setAttribute("aria-live", request === 0 ? "polite" : "off");
    }

    togglePlaying() {
        const { story } = this;
        if (this.animation !== 0) {
            this.setAnimation(0);
            return;
        }
        this.show(story.frame === story.lastFrame ? 0 : story.frame + 1);
        let [due, before] = [story.frame, performance.now()];
        const tick = () => {
            // A tab that was out of sight carries on where it was.
            const now = performance.now();
            due += (Math.min(now - before, 250) / 1000) * Number(byId("speed").value);
            before = now;
            if (due >= story.frame + 1) {
                this.show(Math.floor(due));
            }
            if (story.frame < story.lastFrame) {
                this.animation = requestAnimationFrame(tick);
            } else {
                this.setAnimation(0);
            }
        };
        this.setAnimation(requestAnimationFrame(tick));
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const { frame, lastFrame } = this.story;
        const stride = event.shiftKey ? 10 : 1;
        const targets = new Map([
            ["ArrowLeft", frame - stride], ["ArrowRight", frame + stride],
            ["Home", 0], ["End", lastFrame],
        ]);
        const target = targets.get(event.key);
        const control = /** @type {Element} */ (event.target);
        if (event.altKey || event.ctrlKey || event.metaKey || control.matches("select")) {
            return;
        }
        if (target !== undefined) {
            this.jump(target);
            event.preventDefault();
        } else if (event.key === " " && !control.matches("button, [type=checkbox]")) {
            this.togglePlaying();
            event.preventDefault();
        }
    }
}

/** @param {number} steps */
function prepareControls(steps) {
    const usual = SPEEDS.find((speed) =>
        speed * PLAYING_SECONDS >= steps || speed === FASTEST_DEFAULT);
    for (const speed of SPEEDS.filter((each) => each <= Math.max(steps, 5))) {
        const option = addElement(byId("speed"), "option", `${speed}/s`);
        option.value = String(speed);
        option.selected = speed === usual;
    }
    byId("slider").max = String(steps);
    byId("count").style.minWidth = `${2 * String(steps).length + 3}ch`;
    document.querySelectorAll(".controls").forEach((row) =>
        row.toggleAttribute("hidden", steps === 0));
}

function start() {
    const story = new Story(JSON.parse(byId("scene").textContent ?? ""));
    const darkness = matchMedia("(prefers-color-scheme: dark)");
    const player = new Player(story, darkness.matches);
    const clicks = {
        "first": () => player.jump(0),
        "back": () => player.jump(story.frame - 1),
        "play": () => player.togglePlaying(),
        "forward": () => player.jump(story.frame + 1),
        "last": () => player.jump(story.lastFrame),
        "zoom-in": () => player.changeZoom("zoom-in"),
        "zoom-out": () => player.changeZoom("zoom-out"),
        "follow": () => player.show(story.frame),
        "theme": () => player.setTheme(player.theme.name === "light"),
    };
    for (const [id, action] of Object.entries(clicks)) {
        byId(id).addEventListener("click", action);
    }
    byId("slider").addEventListener("input", () => player.jump(Number(byId("slider").value)));
    document.addEventListener("keydown", (event) => player.press(event));
    darkness.addEventListener("change", () => player.setTheme(darkness.matches));
    addEventListener("resize", () => player.fit());
    prepareControls(story.lastFrame);
    player.fit();
    // The page's own scroll bar may have come with the picture, and taken some of its room.
    player.fit();
}

start();
