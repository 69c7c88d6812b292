// The player of `explain --html`, in a frame that has no way into the page.
//
// The player lays itself out by its window's height. So the frame's height is fixed, and a box
// around it cuts off what the player says that it has left empty. The page hands it the keys that
// nothing else wants, and tells it how much of it is out of sight, so that its controls stay in
// view.
import { element } from "./dom";
import { named } from "./wording";

function frames(): HTMLIFrameElement[] {
    return [...document.querySelectorAll<HTMLIFrameElement>(".picture iframe")];
}

const PLAYERS_KEYS = ["ArrowLeft", "ArrowRight", " ", "Home", "End"];

function tell(frame: HTMLIFrameElement, message: object): void {
    frame.contentWindow?.postMessage(message, "*");
}

function tellTheme(frame: HTMLIFrameElement): void {
    tell(frame, { theme: document.documentElement.dataset.theme });
}

export function tellPicturesTheme(): void {
    frames().forEach(tellTheme);
}

/** How far down the frame can be seen, in pixels. */
function depthInSight(frame: HTMLIFrameElement): number {
    const panel = frame.closest("[role=tabpanel]")?.getBoundingClientRect();
    return Math.min(innerHeight, panel?.bottom ?? Infinity) - frame.getBoundingClientRect().top;
}

function tellDepths(): void {
    frames().forEach((frame) => tell(frame, { depth: depthInSight(frame) }));
}

export function picture(html: string): HTMLElement {
    const frame = named(element("iframe"), "picture");
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = html;
    frame.addEventListener("load", () => tellTheme(frame));
    return element("div", "picture", frame);
}

addEventListener("message", ({ source, data }) => {
    const box = frames().find((frame) => frame.contentWindow === source)?.parentElement;
    if (box && data.height > 0) {
        box.style.maxHeight = `${Number(data.height)}px`;
        box.classList.add("ready");
        tellDepths();
    } else if (box && data.isInUse) {
        box.scrollIntoView({ block: "nearest" });
    }
});

addEventListener("scroll", tellDepths, { capture: true });
addEventListener("resize", tellDepths);
new ResizeObserver(tellDepths).observe(document.body);

// Elsewhere than in the Explain tab, these keys scroll a long text.
addEventListener("keydown", (event) => {
    const { key, shiftKey, repeat, target } = event;
    const frame = document.querySelector<HTMLIFrameElement>("#explain-panel:not([hidden]) iframe");
    const isOwned = target instanceof Element && (target.closest("input, select, .cm-editor") ||
        (key === " " && target.closest("button, a, summary")));
    if (frame && PLAYERS_KEYS.includes(key) && !isOwned && !event.defaultPrevented &&
        !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        tell(frame, { press: { key, shiftKey, repeat } });
    }
});
