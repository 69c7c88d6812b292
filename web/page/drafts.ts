// What the page keeps between visits.
//
// Format 2: each draft is an item of its own, so that two tabs meet only when they edit the same
// text. Its key is "puri/" and its name, and its value is {"format": 2, "value": a text}. The value
// of PROBLEM/earlier is a list of texts instead: counterexamples, newest first.
//
//     PROBLEM/program.LANGUAGE   PROBLEM/program.language (the one in use)
//     PROBLEM/input              PROBLEM/earlier
//     OWN/name                   OWN/example               OWN/description
//     OWN/statement
//     OWN/seconds                OWN/megabytes             OWN/tolerance (all three as typed)
//     OWN/reference.LANGUAGE     OWN/reference.language    OWN/held (not empty: it came in a link)
//     page/problem               page/language             page/locale       page/theme
//
// PROBLEM is a slug or an OWN, the key of a problem that the user describes. Any item but OWN/name
// may be absent, and one that is not listed here is deleted and restored with its problem. So an
// item such as OWN/example.2 can be added without another format.
//
// Format 1 had the same items, but for one nameless problem, "own". They are read as they stand,
// and own_problems.ts names it. An item that cannot be read, or that another tab has changed
// unseen, is left alone until the user says so.

const FORMAT = 2;
const PREFIX = "puri/";

type Value = string | string[];

export type Fault =
    | { kind: "unavailable" | "full" }
    | { kind: "changed"; name: string }
    | { kind: "newer" | "damaged"; name: string; stored: string };

/** As against a text that the user has written. */
export function isSetting(name: string): boolean {
    return /^page\/|\.language$|\/earlier$/.test(name);
}

function parse(name: string, stored: string): { value: Value } | "newer" | "damaged" {
    try {
        const { format, value } = JSON.parse(stored);
        if (format > FORMAT) {
            return "newer";
        }
        const texts: unknown[] = name.endsWith("/earlier") ? value : [value];
        const isValue = Array.isArray(texts) && texts.every((each) => typeof each === "string");
        return [1, FORMAT].includes(format) && isValue ? { value } : "damaged";
    } catch {
        return "damaged";
    }
}

export class Drafts {
    /** What could not be stored lasts as long as the tab. */
    private readonly unsaved = new Map<string, Value>();
    /** What this tab last read or stored. It outlasts the item, which can so be restored. */
    private readonly seen = new Map<string, Value | undefined>();

    /** Merely naming `localStorage` throws where it is forbidden, hence the function. */
    constructor(
        private readonly storage: () => Storage,
        private readonly onFault: (fault: Fault) => void,
        private readonly onAllSaved: () => void,
    ) {}

    get unsavedNames(): string[] {
        return [...this.unsaved.keys()];
    }

    get names(): string[] {
        const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
        const stored = keys.filter((key) => key.startsWith(PREFIX))
            .map((key) => key.slice(PREFIX.length));
        return [...new Set([...stored, ...this.unsavedNames])];
    }

    text(name: string): string | undefined {
        const value = this.read(name);
        return Array.isArray(value) ? undefined : value;
    }

    list(name: string): string[] {
        const value = this.read(name);
        return Array.isArray(value) ? value : [];
    }

    save(name: string, value: Value): void {
        this.unsaved.set(name, value);
        // Room may have come free for those that failed before.
        this.unsavedNames.filter((each) => this.mayStore(each)).forEach((each) => this.store(each));
        if (this.unsaved.size === 0) {
            this.onAllSaved();
        }
    }

    /** Gives up the stored item, for what has been written here since. */
    overwrite(name: string): void {
        if (this.unsaved.has(name)) {
            this.store(name);
        } else {
            this.storage().removeItem(PREFIX + name);
        }
    }

    /** Gives up what has been written here, for the stored item. */
    discard(name: string): void {
        this.unsaved.delete(name);
    }

    remove(problem: string): void {
        for (const name of this.names.filter((each) => each.startsWith(`${problem}/`))) {
            const value = this.read(name);
            if (value !== undefined) {
                this.seen.set(name, value);
                this.unsaved.delete(name);
                this.attempt((storage) => storage.removeItem(PREFIX + name));
            }
        }
    }

    /** Brings back what this tab has seen of a problem, whichever tab removed it. */
    restore(problem: string): void {
        const { names } = this;
        for (const [name, value] of this.seen) {
            if (name.startsWith(`${problem}/`) && value !== undefined && !names.includes(name)) {
                this.save(name, value);
            }
        }
    }

    private read(name: string): Value | undefined {
        if (this.unsaved.has(name)) {
            return this.unsaved.get(name);
        }
        const value = this.load(name)?.value;
        this.seen.set(name, value ?? this.seen.get(name));
        return value;
    }

    /** Nothing, after a fault. */
    private load(name: string): { value?: Value } | undefined {
        const stored = this.attempt((storage) => storage.getItem(PREFIX + name));
        if (typeof stored !== "string") {
            return stored === null ? {} : undefined;
        }
        const item = parse(name, stored);
        if (typeof item === "string") {
            this.onFault({ kind: item, name, stored });
            return undefined;
        }
        return item;
    }

    private mayStore(name: string): boolean {
        const item = this.load(name);
        const known = [undefined, this.seen.get(name), this.unsaved.get(name)];
        if (item && !isSetting(name) && this.seen.has(name) && !known.includes(item.value)) {
            this.onFault({ kind: "changed", name });
            return false;
        }
        return item !== undefined;
    }

    private store(name: string): void {
        const value = this.unsaved.get(name);
        this.attempt((storage) => {
            storage.setItem(PREFIX + name, JSON.stringify({ format: FORMAT, value }));
            this.seen.set(name, value);
            this.unsaved.delete(name);
        });
    }

    private attempt<Outcome>(work: (storage: Storage) => Outcome): Outcome | undefined {
        try {
            return work(this.storage());
        } catch (error) {
            const isFull = error instanceof Error && error.name === "QuotaExceededError";
            this.onFault({ kind: isFull ? "full" : "unavailable" });
            return undefined;
        }
    }
}
