// Chooses a problem by number or title, as an ARIA combobox.
import type { ProblemSummary } from "../core/core_api";
import { byId, element, fill } from "./dom";
import { words } from "./wording";

/** Stands where a slug does, for a problem that the user describes. */
export const OWN = "own";

/** Decomposed, so that a Korean syllable matches while it is still being typed. */
function plain(text: string): string {
    return text.normalize("NFKD").toLowerCase().replace(/[\s-]/g, "");
}

/** Whole names first. A number also counts inside other text, such as "4179번" or an address. */
function search(problems: ProblemSummary[], typed: string): ProblemSummary[] {
    const query = plain(typed);
    const numbers: string[] = query.match(/\d+/g) ?? [];
    const whole = problems.filter(({ names, number }) =>
        names.map(plain).includes(query) || numbers.includes(number));
    const partial = problems.filter(({ names }) =>
        names.some((name) => plain(name).includes(query)));
    const byWord = problems.filter(({ names }) =>
        typed.split(/\s+/).some((word) => names.map(plain).includes(plain(word))));
    return [...new Set([...whole, ...partial, ...byWord])];
}

export class Picker {
    private readonly field = byId<HTMLInputElement>("search");
    private readonly list = byId("choices");
    private problems: ProblemSummary[] = [];
    private chosen = OWN;
    private slugs: string[] = [];
    private active = 0;

    constructor(private readonly onChoose: (slug: string) => void) {
        this.field.addEventListener("focus", () => this.field.select());
        this.field.addEventListener("click", () => this.list.hidden && this.browse());
        this.field.addEventListener("input", () => this.open(this.field.value));
        this.field.addEventListener("keydown", (event) => this.press(event));
        this.field.addEventListener("blur", () => this.close());
        // The field keeps the focus.
        this.list.addEventListener("mousedown", (event) => event.preventDefault());
    }

    get title(): string {
        const problem = this.problems.find(({ slug }) => slug === this.chosen);
        return problem ? `${problem.number} ${problem.title}` : words("another");
    }

    show(problems: ProblemSummary[], chosen: string): void {
        this.problems = [...problems].sort((one, other) => +one.number - +other.number);
        this.chosen = chosen;
        this.close();
    }

    private browse(): void {
        this.field.value = "";
        this.open("");
        this.activate(this.slugs.indexOf(this.chosen));
    }

    private open(typed: string): void {
        const found = search(this.problems, typed);
        this.slugs = [...found.map(({ slug }) => slug), OWN];
        const rows = found.map(({ number, title, slug }) => [number, title, slug]);
        rows.push(["+", words("another"), words(found.length ? "anotherNote" : "noMatch")]);
        fill(this.list, ...rows.map((cells, index) => {
            const option = element("li", "", ...cells.map((cell) => element("span", "", cell)));
            option.id = `choice-${index}`;
            option.setAttribute("role", "option");
            option.addEventListener("click", () => {
                this.choose(index);
                // Or a phone's keyboard would stay up.
                this.field.blur();
            });
            return option;
        }));
        this.list.hidden = false;
        this.field.setAttribute("aria-expanded", "true");
        this.activate(0);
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
        this.active = (index + this.slugs.length) % this.slugs.length;
        [...this.list.children].forEach((option, each) =>
            option.setAttribute("aria-selected", String(each === this.active)));
        this.field.setAttribute("aria-activedescendant", `choice-${this.active}`);
        byId(`choice-${this.active}`).scrollIntoView({ block: "nearest" });
    }

    private choose(index: number): void {
        this.chosen = this.slugs[index] ?? OWN;
        this.close();
        this.onChoose(this.chosen);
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
