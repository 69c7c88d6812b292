// Makes elements. A string only ever becomes a text node, so users' text is never markup.
import { say, type Phrase } from "./wording";

export type Child = Node | string | undefined | false;
export type Icon =
    | "copy" | "download" | "link" | "rename" | "delete"
    | "cross" | "tick" | "question" | "pause" | "warning";

export function byId<Target extends HTMLElement = HTMLElement>(id: string): Target {
    return document.getElementById(id) as Target;
}

export function fill(parent: Element, ...children: Child[]): void {
    parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, className = "", ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    if (className) {
        made.className = className;
    }
    fill(made, ...children);
    return made;
}

export function icon(name: Icon): SVGElement {
    const [svg, use] = ["svg", "use"].map((tag) =>
        document.createElementNS("http://www.w3.org/2000/svg", tag)) as [SVGElement, SVGElement];
    svg.setAttribute("aria-hidden", "true");
    use.setAttribute("href", `#${name}-icon`);
    svg.append(use);
    return svg;
}

export function button(face: Phrase | Node, action: () => unknown): HTMLButtonElement {
    const made = element("button", "quiet");
    made.type = "button";
    made.addEventListener("click", action);
    if (face instanceof Node) {
        made.append(face);
        return made;
    }
    return say(made, face);
}

/** For screen readers alone. */
export function announce(text: string): void {
    fill(byId("announcer"), element("span", "", text));
}

export function download(fileName: string, text: string): void {
    const link = element("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = fileName;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
