// The problems that the user describes, as they are kept among the drafts. A problem's key stands
// where a slug does, and stays the same when the problem is renamed.
import { drafts } from "./storage";
import { words } from "./wording";

/** The one problem of format 1. Later ones add a random part, on which no two tabs agree. */
export const FIRST_KEY = "own";
export const LONGEST_NAME = 60;

export interface OwnProblem {
    key: string;
    name: string;
}

export function isOwn(key: string): boolean {
    return key.split("-")[0] === FIRST_KEY;
}

export function nameOf(key: string): string {
    return drafts.text(`${key}/name`) ?? words("unnamed");
}

export function ownProblems(): OwnProblem[] {
    const keys = drafts.names.flatMap((name) => /^(.*)\/name$/.exec(name)?.[1] ?? []);
    return keys.map((key) => ({ key, name: nameOf(key) }))
        .sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

export function exists(key: string): boolean {
    return drafts.names.includes(`${key}/name`);
}

/** A problem's number in "7576번", "7576 토마토" or its address, but not in "Two sums (2)". */
export function numberIn(text: string): string | undefined {
    return /\d{3,}/.exec(text)?.[0];
}

/** A number finds "7576 토마토" too. */
export function findOwn(wanted: string): string | undefined {
    const all = ownProblems();
    return (all.find(({ name }) => name === wanted) ??
        all.find(({ name }) => numberIn(name) === wanted))?.key;
}

export function tidyName(typed: string): string {
    const name = typed.normalize().replace(/\s+/g, " ").slice(0, LONGEST_NAME).trim();
    return name || words("unnamed");
}

/** A name that is taken gets a number. */
export function rename(key: string, typed: string): void {
    const taken = ownProblems().filter((each) => each.key !== key).map(({ name }) => name);
    let name = tidyName(typed);
    for (let number = 2; taken.includes(name); number++) {
        name = `${tidyName(typed)} (${number})`;
    }
    drafts.save(`${key}/name`, name);
}

/** Gives the new problem's key. */
export function startOwn(name: string): string {
    const key = `${FIRST_KEY}-${Math.random().toString(36).slice(2)}`;
    rename(key, name);
    return key;
}

/** Nothing is copied, so neither a full storage nor a closed tab can leave it half done. */
export function migrateFormat1(): void {
    if (!exists(FIRST_KEY) && drafts.names.some((name) => name.startsWith(`${FIRST_KEY}/`))) {
        rename(FIRST_KEY, "");
    }
}
