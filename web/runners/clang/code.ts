// A source as the core's tokens, each of which can be spelt anew. Questions are always about the
// tokens as they were written, and lines keep their numbers.
import type { Token } from "../runner";

/** Goes before a name of the program's that must not meet the library's. */
export const OWN_PREFIX = "_puri_";

const encoder = new TextEncoder();

export class Code {
    readonly tokens: Token[];
    private readonly spellings: string[];
    /** The spaces and comments before each token, and after the last. */
    private readonly gaps: string[];
    private readonly partners = new Map<number, number>();

    constructor(private readonly text: string, tokens: Token[], spellings?: string[]) {
        this.tokens = tokens.filter(({ kind }) => kind !== "comment");
        this.spellings = spellings ?? this.tokens.map((token) => token.text);
        const ends = [0, ...this.tokens.map((token) => token.start + token.text.length)];
        this.gaps = ends.map((end, at) => text.slice(end, this.tokens[at]?.start));
        const open: number[] = [];
        for (const at of this.find("(|[|{|)|]|}")) {
            const other = this.is(at, "(|[|{") ? void open.push(at) : open.pop();
            if (other !== undefined) {
                this.partners.set(at, other).set(other, at);
            }
        }
    }

    word(at: number): string {
        return this.tokens[at]?.text ?? "";
    }

    /** A pattern is a row of choices, as in ".|-> size (". A kind, such as <word>, is a choice. */
    is(at: number, pattern: string): boolean {
        return this.fits(at, choicesIn(pattern));
    }

    find(pattern: string, first = 0, last = this.tokens.length - 1): number[] {
        const row = choicesIn(pattern);
        return Array.from({ length: last - first + 1 }, (_, index) => first + index)
            .filter((at) => this.fits(at, row));
    }

    has(pattern: string, first?: number, last?: number): boolean {
        return this.find(pattern, first, last).length !== 0;
    }

    /** The other bracket of a pair. Any other token is its own. */
    partner(at: number): number {
        return this.partners.get(at) ?? at;
    }

    /** The first token from `at` on that is none of the choices. Brackets are passed whole. */
    past(at: number, choices: string, step = 1): number {
        return this.is(at, choices) ? this.past(this.partner(at) + step, choices, step) : at;
    }

    /** The first and last tokens of each item between a bracket and its partner. */
    items(open: number): [number, number][] {
        const commas = [open];
        for (let at = open + 1; at < this.partner(open); at = this.partner(at) + 1) {
            commas.push(...this.is(at, ",") ? [at] : []);
        }
        return commas.map((at, index) => [at + 1, (commas[index + 1] ?? this.partner(open)) - 1]);
    }

    /** Where the program's functions are named in their definitions. */
    definitions(): number[] {
        return this.find("<word> (").filter((at) =>
            this.is(this.partner(at + 1) + 1, "{|const") && !this.is(at, "if|for|while|switch"));
    }

    /** The token at or after a compiler's place, whose column is in bytes and counts from 1. */
    at(line: number, column: number): number {
        let [lines, bytes] = [1, 0];
        return this.tokens.findIndex((_, at) => {
            const parts = this.spelt(at, at).split("\n");
            lines += parts.length - 1;
            bytes = (parts.length > 1 ? 0 : bytes) + encoder.encode(parts.at(-1)).length;
            return lines > line || lines === line && bytes >= column;
        });
    }

    respell(at: number, spelling: string): void {
        this.spellings[at] = spelling;
    }

    wrap(first: number, last: number, before: string, after: string): void {
        this.spellings[first] = before + this.spellings[first];
        this.spellings[last] += after;
    }

    spelling(at: number): string {
        return this.spellings[at] ?? "";
    }

    spelt(first: number, last: number): string {
        return this.spellings.slice(first, last + 1)
            .map((spelling, index) => this.gaps[first + index] + spelling).join("");
    }

    /** Leaves nothing of the tokens, and gives what they were. */
    cut(first: number, last: number): string {
        const text = this.spelt(first, last);
        this.gaps.fill("", first, last + 1);
        this.spellings.fill("", first, last + 1);
        return text;
    }

    copy(): Code {
        return new Code(this.text, this.tokens, [...this.spellings]);
    }

    toString(): string {
        return this.spelt(0, this.tokens.length - 1) + this.gaps.at(-1);
    }

    private fits(first: number, row: string[][]): boolean {
        return row.every((choices, index) => {
            const token = this.tokens[first + index];
            return token && (choices.includes(token.text) || choices.includes(`<${token.kind}>`));
        });
    }
}

const choicesIn = (pattern: string): string[][] =>
    pattern.split(" ").map((choices) => choices.split("|"));
