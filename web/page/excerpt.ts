// The part of a text that is worth showing: all of a short one, or what lies around its mark.
import type { Place } from "../core/core_api";

const MOST_LINES = 120;
const MOST_COLUMNS = 240;
const LINES_BEFORE_MARK = 4;
const COLUMNS_BEFORE_MARK = 16;
const LONGEST_WORD = 20;

export interface Excerpt {
    /** Whole lines, with their line ends. */
    before: string;
    /** The marked line: up to the mark, the mark, and the rest. */
    marked?: [string, string, string];
    after: string;
    isClipped: boolean;
}

/** The word that begins at a column; or one character, as of a blank or in a row of cells. */
export function wordAt(line: string, column: number): [number, number] {
    const at = [...line.slice(0, 2 * column)].slice(0, column - 1).join("").length;
    const ahead = line.slice(at, at + LONGEST_WORD + 1);
    const word = /^\S*/.exec(ahead)?.[0] ?? "";
    const isWord = word !== "" && word.length <= LONGEST_WORD && !/\S/.test(line.charAt(at - 1));
    return [at, at + (isWord ? word : [...ahead][0] ?? "").length];
}

export function excerpt(text: string, mark?: Place): Excerpt {
    const all = text === "" ? [] : text.replace(/\n$/, "").split("\n");
    const at = Math.min((mark?.line ?? 0) - 1, all.length);
    const [from, to] = wordAt(all[at] ?? "", Math.max(1, mark?.column ?? 1));
    const top = at < MOST_LINES ? 0 : at - LINES_BEFORE_MARK;
    const left = to < MOST_COLUMNS ? 0 : from - COLUMNS_BEFORE_MARK;
    const right = left + MOST_COLUMNS;
    const whole = all.slice(top, top + MOST_LINES);
    const lines = whole.map((line) =>
        (left > 0 ? "…" : "") + line.slice(left, right) + (line.length > right ? "…" : ""));
    const head = top > 0 ? ["⋮"] : [];
    const tail = all.length > top + MOST_LINES ? ["⋮"] : [];
    const isClipped = head.length + tail.length + left > 0 ||
        whole.some((line) => line.length > right);
    if (at < 0) {
        return { before: [...lines, ...tail].join("\n"), after: "", isClipped };
    }
    const line = lines[at - top] ?? "";
    const shift = left > 0 ? left - 1 : 0;
    return {
        before: [...head, ...lines.slice(0, at - top)].map((each) => `${each}\n`).join(""),
        marked: [line.slice(0, from - shift), line.slice(from - shift, to - shift),
            line.slice(to - shift)],
        after: [...lines.slice(at - top + 1), ...tail].join("\n"),
        isClipped,
    };
}
