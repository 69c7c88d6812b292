// A problem's rules, its examples, and its hints one at a time.
import type { Problem } from "../core/core_api";
import { button, byId, element, fill } from "./dom";
import { markdown } from "./markdown";
import { caption, textBox } from "./text_box";
import { say } from "./wording";

/** How many have been asked for, by slug. */
const hintsShown = new Map<string, number>();

function hints({ slug, hints: texts }: Problem): HTMLElement {
    const section = element("section", "hints stack");
    const show = (count: number): HTMLElement | undefined => {
        hintsShown.set(slug, count);
        const items = texts.slice(0, count).map((text) =>
            Object.assign(element("li", "", markdown(text)), { tabIndex: -1 }));
        const more = button(["showHint", count + 1, texts.length], () => show(count + 1)?.focus());
        more.className = "";
        fill(section, say(element("h3"), "hints"), count > 0 && element("ol", "", ...items),
            count < texts.length && more);
        return items.at(-1);
    };
    show(hintsShown.get(slug) ?? 0);
    return section;
}

export function showRules(problem: Problem, allowance: HTMLElement): void {
    const source = element("a", "", `${problem.site} ${problem.number}`);
    Object.assign(source, { href: problem.url, target: "_blank", rel: "noreferrer" });
    fill(byId("rules"),
        element("div", "", element("h2", "", problem.title),
            element("p", "aside", source, ` · ${problem.limits}`), allowance),
        markdown(problem.text),
        ...problem.examples.map(({ input, answer }) => element("div", "pair",
            textBox(caption("exampleInput"), input), textBox(caption("exampleOutput"), answer))),
        hints(problem));
}
