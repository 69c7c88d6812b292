// The player of `explain --html`, in a frame that has no way into the page.
//
// The player lays itself out by its window's height. So the frame's height is fixed, and a box
// around it cuts off what the player says that it has left empty.
import { element } from "./dom";
import { named } from "./wording";

function frames(): HTMLIFrameElement[] {
    return [...document.querySelectorAll<HTMLIFrameElement>(".picture iframe")];
}

function tellTheme(frame: HTMLIFrameElement): void {
    frame.contentWindow?.postMessage({ theme: document.documentElement.dataset.theme }, "*");
}

export function tellPicturesTheme(): void {
    frames().forEach(tellTheme);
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
    }
});
