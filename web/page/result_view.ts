// Lays out what the core has to say of a program.
import type { Labelled, Result, Table } from "../core/core_api";
import { button, element, icon, type Child, type Icon } from "./dom";
import { fixView, type FixActions } from "./fix_view";
import { linkButton } from "./link";
import { inline } from "./markdown";
import { picture } from "./picture";
import { caption, isWide, textBox } from "./text_box";
import { say } from "./wording";

const ICONS: Record<Result["kind"], Icon> =
    { failed: "cross", passed: "tick", unjudged: "question", stopped: "pause", trouble: "warning" };

export interface Surroundings extends FixActions {
    /** The problem's key, with which a link can carry an input. */
    slug?: string;
    goToDescription?(line: number): void;
}

export function banner(kind: Result["kind"], heading: Child, ...rest: Child[]): HTMLElement {
    const title = Object.assign(element("h2", "", heading), { tabIndex: -1 });
    return element("div", `banner ${kind}`, element("span", "sign", icon(ICONS[kind])),
        element("div", "", title, ...rest));
}

export function verdict(result: Result, { goToLine }: Surroundings = {}): HTMLElement {
    const { kind, line, sourceLine, mistakes, reasons } = result;
    const heading = element("span", "", result.heading, " ",
        result.verdict && element("span", "code", result.verdict));
    return banner(kind, heading,
        sourceLine && element("code", "reason", sourceLine),
        ...mistakes.map(({ title, advice }) => element("p", "mistake",
            element("strong", "", title), " ", ...inline(advice))),
        ...reasons.map((each) => element("p", "reason", each)),
        line && goToLine ? button(["goToLine", line], () => goToLine(line)) : undefined);
}

export function commandBox(command: string): HTMLElement {
    return textBox(caption("command"), command, { className: "command" });
}

function comparison(result: Result, { slug }: Surroundings): Child {
    const { input, expected, actual, counterexample } = result;
    const whole = counterexample ?? input?.text ?? "";
    const tools = slug ? [linkButton(() => ({ problem: slug, input: whole }))] : [];
    const texts = [input, expected, actual].filter((each) => each !== undefined);
    const isRoomy = texts.some(({ text }) => isWide(text));
    return texts.length > 0 && element("div", `comparison ${isRoomy ? "roomy" : ""}`,
        input && textBox(input.label, input.text,
            { whole, tools, mark: input.mark, fileName: "input.txt", className: "input" }),
        expected && textBox(expected.label, expected.text,
            { mark: expected.mark, className: "expected" }),
        actual && textBox(actual.label, actual.text, { mark: actual.mark, className: "actual" }));
}

function barTable({ caption: title, rows }: Table): HTMLElement {
    return element("table", "growth", element("caption", "", title),
        ...rows.map(({ name, figure, share, remark }) => {
            const bar = element("div");
            bar.style.width = `${100 * share}%`;
            return element("tr", "", ...[name, figure, bar, remark].map((cell) =>
                element("td", "", cell)));
        }));
}

function messageBox({ label, text, isFolded }: Labelled): HTMLElement {
    const box = textBox(label, text, { className: "message" });
    return isFolded ? element("details", "", element("summary", "", label), box) : box;
}

function guessList({ guesses }: Result, { goToDescription }: Surroundings): Child {
    return guesses && goToDescription && element("details", "guesses",
        say(element("summary"), "notAllowed"),
        ...guesses.map(({ line, text }) => element("p", "",
            button(["changeLine", line], () => goToDescription(line)), " ",
            element("code", "", text))));
}

export function pictureSection(html: string): HTMLElement {
    return element("section", "", say(element("h3"), "picture"), picture(html));
}

export function resultView(result: Result, surroundings: Surroundings): Child[] {
    const drawn = result.picture && pictureSection(result.picture);
    const messages = result.messages.map(messageBox);
    return [
        verdict(result, surroundings),
        ...result.tables.map(barTable),
        comparison(result, surroundings),
        guessList(result, surroundings),
        result.fix && Object.assign(element("div", "", ...fixView(result.fix, surroundings)),
            { id: "fix", role: "status" }),
        // The picture explains an answer, which is beside the point of a crash or an overrun.
        ...result.verdict === "WA" ? [drawn, ...messages] : [...messages, drawn],
        ...result.notes.map((note) => element("p", "remark", note)),
        result.command && commandBox(result.command),
    ];
}
