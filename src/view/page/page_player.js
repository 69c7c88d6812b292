// The controls: stepping, playing, and light or dark.
import { byId, setEnabled } from "./page_panel.js";
import { Stage } from "./page_stage.js";
import { Story } from "./page_story.js";

const SPEEDS = [1, 2, 5, 20, 100, 1000, 10000];
const FASTEST_DEFAULT = 100;
const PLAYING_SECONDS = 30;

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
        this.animation = 0;
        this.speeds = SPEEDS.filter((speed) => speed <= Math.max(story.lastFrame, 5));
        this.speed = 0;
        this.setSpeed(SPEEDS.find((speed) =>
            speed * PLAYING_SECONDS >= story.lastFrame && speed < FASTEST_DEFAULT)
            ?? FASTEST_DEFAULT);
        this.stage = new Stage(story, applyTheme(isDark));
    }

    /** @param {number} speed */
    setSpeed(speed) {
        this.speed = speed;
        byId("speed").textContent = `${speed}/s`;
    }

    changeSpeed() {
        this.setSpeed(this.speeds.find((speed) => speed > this.speed) ?? this.speeds[0]);
    }

    /** @param {number} frame */
    show(frame) {
        const { story } = this;
        story.seek(frame);
        byId("caption").textContent = story.caption;
        byId("slider").value = byId("step").value = String(story.frame);
        if (document.activeElement === byId("step")) {
            byId("step").select();
        }
        ["first", "back"].forEach((id) => setEnabled(id, story.frame > 0));
        ["forward", "last"].forEach((id) => setEnabled(id, story.frame < story.lastFrame));
        this.stage.update();
    }

    /** @param {number} frame */
    jump(frame) {
        this.setAnimation(0);
        this.show(frame);
        this.stage.reveal();
    }

    /** Anything but a number leaves the step as it is. */
    jumpToTyped() {
        const typed = byId("step").value.normalize("NFKC").replace(/[\s,]/g, "");
        this.jump(/^\d+$/.test(typed) ? Number(typed) : this.story.frame);
    }

    /** @param {boolean} isDark */
    setTheme(isDark) {
        this.stage.theme = applyTheme(isDark);
        this.stage.fit();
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
        this.stage.reveal();
        let [due, before] = [story.frame, performance.now()];
        const tick = () => {
            // A tab that was out of sight carries on where it was.
            const now = performance.now();
            due += (Math.min(now - before, 250) / 1000) * this.speed;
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

    /** These keys are the player's wherever the focus is; Enter presses a button. */
    press(/** @type {KeyboardEvent} */ event) {
        const { frame, lastFrame } = this.story;
        const stride = event.shiftKey ? 10 : 1;
        const targets = new Map([
            ["ArrowLeft", frame - stride], ["ArrowRight", frame + stride],
            ["Home", 0], ["End", lastFrame],
        ]);
        const target = targets.get(event.key);
        if (event.altKey || event.ctrlKey || event.metaKey) {
            return;
        }
        if (target !== undefined) {
            event.preventDefault();
            this.jump(target);
        } else if (event.key === " ") {
            event.preventDefault();
            if (!event.repeat) {
                this.togglePlaying();
            }
        }
    }
}

/** @param {Player} player */
function listenToStepBox(player) {
    const box = byId("step");
    box.addEventListener("focus", () => player.setAnimation(0));
    // What is typed replaces the number that is there.
    box.addEventListener("mousedown", (event) => {
        event.preventDefault();
        box.focus();
        box.select();
    });
    box.addEventListener("change", () => player.jumpToTyped());
}

/** @param {number} steps */
function prepareControls(steps) {
    byId("slider").max = String(steps);
    byId("steps").textContent = `/ ${steps}`;
    byId("step").style.width = `${String(steps).length + 2}ch`;
    document.querySelectorAll(".control").forEach((control) =>
        control.toggleAttribute("hidden", steps === 0));
}

/**
 * puri's web page frames the player under a heading of its own. It sends its theme, keys, and how
 * far down the frame is in sight. It is told how much of the frame is in use.
 * @param {Player} player
 */
function listenToFramingPage(player) {
    const { body, documentElement: root } = document;
    const tellHeight = () => parent.postMessage({ height: body.offsetHeight }, "*");
    const observer = new ResizeObserver(tellHeight);
    addEventListener("message", ({ source, data }) => {
        if (source !== parent) {
            return;
        }
        if (data?.press) {
            player.press(new KeyboardEvent("keydown", data.press));
        } else if (data?.depth !== undefined) {
            byId("player").style.bottom = `${Math.max(0, innerHeight - data.depth)}px`;
        } else if (data?.theme) {
            root.classList.add("framed");
            player.setTheme(data.theme === "dark");
            observer.observe(body);
            // An observer is silent while the frame is out of sight.
            tellHeight();
        }
    });
}

function start() {
    const story = new Story(JSON.parse(byId("scene").textContent ?? ""),
        byId("story").textContent ?? "");
    const darkness = matchMedia("(prefers-color-scheme: dark)");
    const player = new Player(story, darkness.matches);
    const { stage } = player;
    const clicks = {
        "first": () => player.jump(0),
        "back": () => player.jump(story.frame - 1),
        "play": () => player.togglePlaying(),
        "forward": () => player.jump(story.frame + 1),
        "last": () => player.jump(story.lastFrame),
        "speed": () => player.changeSpeed(),
        "zoom-in": () => stage.changeZoom("zoom-in"),
        "zoom-out": () => stage.changeZoom("zoom-out"),
        "follow": () => stage.toggleFollowing(),
        "theme": () => player.setTheme(stage.theme.name === "light"),
    };
    for (const [id, action] of Object.entries(clicks)) {
        byId(id).addEventListener("click", action);
    }
    byId("slider").addEventListener("input", () => player.jump(Number(byId("slider").value)));
    listenToStepBox(player);
    document.addEventListener("keydown", (event) => player.press(event));
    // A focused button takes Space as a click when the key comes up.
    document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    darkness.addEventListener("change", () =>
        document.documentElement.classList.contains("framed") || player.setTheme(darkness.matches));
    listenToFramingPage(player);
    addEventListener("resize", () => stage.fit());
    prepareControls(story.lastFrame);
    stage.fit();
    player.show(0);
}

start();
