// The inputs that have broken a program on a problem. They run first at the next press.
import { drafts } from "./storage";

const MOST_KEPT = 8;
/** As long as a link may be. */
const LONGEST_KEPT = 16_000;

/** Newest first. */
export function counterexamples(problem: string): string[] {
    return drafts.list(`${problem}/earlier`);
}

export function remember(problem: string, input: string | undefined): void {
    if (input !== undefined && input.length <= LONGEST_KEPT) {
        const all = new Set([input, ...counterexamples(problem)]);
        drafts.save(`${problem}/earlier`, [...all].slice(0, MOST_KEPT));
    }
}
