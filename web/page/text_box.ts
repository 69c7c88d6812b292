// An input, an output or a message, under its label and its buttons.
import type { Place } from "../core/core_api";
import { copyButton } from "./clipboard";
import { button, download, element, icon } from "./dom";
import { excerpt } from "./excerpt";
import { named, say, type Phrase } from "./wording";

/** A box with a longer line takes a row to itself. */
const WIDEST_SHARED = 20;

export interface BoxOptions {
    mark?: Place;
    /** What is copied and downloaded, if that is not the text shown. */
    whole?: string;
    /** Offers a download even of a short text. */
    fileName?: string;
    tools?: HTMLElement[];
    className?: string;
}

/** Scrolls the text alone, once it is on the page. */
function revealMark(text: HTMLElement, mark: HTMLElement): void {
    requestAnimationFrame(() => text.scrollTo(
        mark.offsetLeft + mark.offsetWidth > text.clientWidth ?
            mark.offsetLeft - text.clientWidth / 2 : 0,
        mark.offsetTop - text.clientHeight / 2));
}

export function isWide(text: string): boolean {
    return text.slice(0, 4000).split("\n").some((line) => line.length > WIDEST_SHARED);
}

export function caption(phrase: Phrase): HTMLElement {
    return say(element("span"), phrase);
}

export function textBox(label: Node | string, text: string, options: BoxOptions = {}): HTMLElement {
    const { before, marked, after, isClipped } = excerpt(text, options.mark);
    const whole = options.whole ?? text;
    const body = element("pre", "", before);
    if (text === "") {
        body.append(say(element("span", "aside"), "nothing"));
    } else if (marked) {
        const mark = element("mark", "", marked[1]);
        body.append(element("span", "marked-line", marked[0], mark, marked[2]), after);
        revealMark(body, mark);
    }
    const save = (): void => download(options.fileName ?? "text.txt", whole);
    const canSave = isClipped || options.fileName !== undefined;
    const heading = element("figcaption", "", element("span", "", label),
        copyButton(() => whole),
        canSave && named(button(icon("download"), save), "download"),
        ...options.tools ?? []);
    return element("figure", `box ${options.className ?? ""}`, heading, body,
        isClipped && say(element("p", "aside"), "clipped"));
}
