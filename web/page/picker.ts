// Chooses a problem by number or title, as an ARIA combobox, or starts one that is not there.
import type { ProblemSummary } from "../core/core_api";
import { button, byId, element, fill, icon } from "./dom";
import { isOwn, nameOf, numberIn, ownProblems, startOwn, tidyName } from "./own_problems";
import { named, words } from "./wording";

/** Fewer digits are taken for the beginning of a number. */
const WHOLE_NUMBER = /\d{4}/;

type Entry = Omit<ProblemSummary, "site">;

/** Each takes a slug, or the key of a problem that the user describes. */
type Actions = Record<"choose" | "rename" | "delete", (key: string) => unknown>;

/** Decomposed, so that a Korean syllable matches while it is still being typed. */
function plain(text: string): string {
    return text.normalize("NFKD").toLowerCase().replace(/[\s-]/g, "");
}

/** Whole names first. A number also counts inside other text, such as "4179번" or an address. */
function search(problems: Entry[], typed: string): { found: Entry[]; isWhole: boolean } {
    const query = plain(typed);
    const numbers: string[] = query.match(/\d+/g) ?? [];
    const whole = problems.filter(({ names, number }) =>
        names.map(plain).includes(query) || numbers.includes(number));
    const partial = problems.filter(({ names }) =>
        names.some((name) => plain(name).includes(query)));
    const byWord = problems.filter(({ names }) =>
        typed.split(/\s+/).some((word) => names.map(plain).includes(plain(word))));
    return { found: [...new Set([...whole, ...partial, ...byWord])], isWhole: whole.length > 0 };
}

function ownEntries(): Entry[] {
    return ownProblems().map(({ key, name }) =>
        ({ slug: key, number: numberIn(name) ?? "", title: name, names: [name] }));
}

/** "7576번" and the problem's address both name 7576. */
function nameFrom(typed: string): string {
    return /^\s*(?:https?:\/\/\S*\/(\d+)\S*|(\d+)번)\s*$/.exec(typed)?.slice(1).join("") ?? typed;
}

export class Picker {
    title = "";
    private readonly field = byId<HTMLInputElement>("search");
    private readonly list = byId("choices");
    private problems: Entry[] = [];
    private chosen = "";
    /** Of every row but the last, which starts a problem of this name. */
    private slugs: string[] = [];
    private newName = "";
    private active = 0;

    constructor(private readonly actions: Actions) {
        this.field.addEventListener("focus", () => this.field.select());
        this.field.addEventListener("click", () => this.list.hidden && this.browse());
        this.field.addEventListener("input", () => this.open(this.field.value));
        this.field.addEventListener("keydown", (event) => this.press(event));
        this.field.addEventListener("blur", () => this.close());
        // The field keeps the focus.
        this.list.addEventListener("mousedown", (event) => event.preventDefault());
    }

    show(problems: Entry[], chosen: string): void {
        const problem = problems.find(({ slug }) => slug === chosen);
        this.problems = [...problems].sort((one, other) => +one.number - +other.number);
        this.chosen = chosen;
        this.title = problem ? `${problem.number} ${problem.title}` : nameOf(chosen);
        this.close();
    }

    private browse(): void {
        this.field.value = "";
        this.open("");
        this.activate(this.slugs.indexOf(this.chosen));
    }

    /** The keyboard has these in the problem's own panel. */
    private tools(key: string): HTMLElement[] {
        return (["rename", "delete"] as const).map((action) => {
            const tool = named(button(icon(action), () => this.actions[action](key)), action);
            return Object.assign(tool, { tabIndex: -1 });
        });
    }

    private open(typed: string): void {
        const { found, isWhole } = search([...ownEntries(), ...this.problems], typed);
        this.slugs = found.map(({ slug }) => slug);
        this.newName = nameFrom(typed).trim();
        const rows = found.map(({ number, title, slug }) => isOwn(slug) ?
            [[words("mine")], [title], this.tools(slug)] : [[number], [title], [slug]]);
        rows.push(this.newName ? [["+"], [words(["startNamed", tidyName(this.newName)])]] :
            [["+"], [words("another")], [words("anotherNote")]]);
        fill(this.list, ...rows.map((cells, index) => {
            const option = element("li", "", ...cells.map((cell) => element("span", "", ...cell)));
            option.id = `choice-${index}`;
            option.setAttribute("role", "option");
            option.addEventListener("click", ({ target }) => {
                if (!(target as Element).closest("button")) {
                    this.choose(index);
                }
            });
            // Or a phone's keyboard would stay up.
            option.addEventListener("click", () => this.field.blur(), { capture: true });
            return option;
        }));
        this.list.hidden = false;
        this.field.setAttribute("aria-expanded", "true");
        this.activate(!isWhole && WHOLE_NUMBER.test(typed) ? found.length : 0);
    }

    private close(): void {
        this.list.hidden = true;
        this.field.setAttribute("aria-expanded", "false");
        this.field.removeAttribute("aria-activedescendant");
        this.field.value = this.title;
        if (document.activeElement === this.field) {
            this.field.select();
        }
    }

    private activate(index: number): void {
        this.active = (index + this.list.children.length) % this.list.children.length;
        [...this.list.children].forEach((option, each) =>
            option.setAttribute("aria-selected", String(each === this.active)));
        this.field.setAttribute("aria-activedescendant", `choice-${this.active}`);
        byId(`choice-${this.active}`).scrollIntoView({ block: "nearest" });
    }

    private choose(index: number): void {
        const slug = this.slugs[index] ?? startOwn(this.newName);
        this.show(this.problems, slug);
        this.actions.choose(slug);
    }

    private press(event: KeyboardEvent): void {
        const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (event.isComposing || (!step && event.key !== "Enter" && event.key !== "Escape")) {
            return;
        }
        event.preventDefault();
        if (event.key === "Escape") {
            this.close();
        } else if (this.list.hidden) {
            this.browse();
        } else if (step) {
            this.activate(this.active + step);
        } else {
            this.choose(this.active);
        }
    }
}
