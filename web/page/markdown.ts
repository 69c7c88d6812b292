// A problem's text as elements. The core writes a block to a line: a "## " heading, a "- " item or
// a paragraph, with `code` in any of them.
import { element, type Child } from "./dom";

/** Not for a sentence that may quote a program or its output. */
export function inline(text: string): Child[] {
    return text.split("`").map((part, index) => index % 2 ? element("code", "", part) : part);
}

export function markdown(text: string): HTMLElement {
    const prose = element("div", "prose");
    for (const line of text.split("\n").filter(Boolean)) {
        if (line.startsWith("## ")) {
            prose.append(element("h3", "", ...inline(line.slice(3))));
        } else if (line.startsWith("- ")) {
            const list = prose.querySelector("ul:last-child") ?? prose.appendChild(element("ul"));
            list.append(element("li", "", ...inline(line.slice(2))));
        } else {
            prose.append(element("p", "", ...inline(line)));
        }
    }
    return prose;
}
