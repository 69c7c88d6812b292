// What the page keeps between visits.
//
// Format 1: each draft is an item of its own, so that two tabs never write over each other's. Its
// key is "puri/" and its name, and its value is {"format": 1, "value": a text}. The value of
// PROBLEM/earlier is a list of texts instead: counterexamples, newest first.
//
//     PROBLEM/program.LANGUAGE   PROBLEM/program.language (the one in use)
//     PROBLEM/input              PROBLEM/earlier
//     own/reference.LANGUAGE     own/reference.language    own/example       own/description
//     page/problem               page/language             page/locale       page/theme
//
// PROBLEM is a slug, or "own". An item that cannot be read is left alone until the user says so.

const FORMAT = 1;
const PREFIX = "puri/";

type Value = string | string[];

export type Fault =
    | { kind: "unavailable" | "full" }
    | { kind: "newer" | "damaged"; name: string; stored: string };

function parse(name: string, stored: string): { value: Value } | "newer" | "damaged" {
    try {
        const { format, value } = JSON.parse(stored);
        if (format > FORMAT) {
            return "newer";
        }
        const texts: unknown[] = name.endsWith("/earlier") ? value : [value];
        const isValue = Array.isArray(texts) && texts.every((each) => typeof each === "string");
        return format === FORMAT && isValue ? { value } : "damaged";
    } catch {
        return "damaged";
    }
}

export class Drafts {
    /** What could not be stored lasts as long as the tab. */
    private readonly unsaved = new Map<string, Value>();

    /** Merely naming `localStorage` throws where it is forbidden, hence the function. */
    constructor(
        private readonly storage: () => Storage,
        private readonly onFault: (fault: Fault) => void,
        private readonly onAllSaved: () => void,
    ) {}

    get unsavedNames(): string[] {
        return [...this.unsaved.keys()];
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
        this.unsavedNames.filter((each) => this.load(each)).forEach((each) => this.store(each));
        if (this.unsaved.size === 0) {
            this.onAllSaved();
        }
    }

    /** Gives up an item that could not be read, for what has been written here since. */
    overwrite(name: string): void {
        if (this.unsaved.has(name)) {
            this.store(name);
        } else {
            this.storage().removeItem(PREFIX + name);
        }
    }

    private read(name: string): Value | undefined {
        return this.unsaved.get(name) ?? this.load(name)?.value;
    }

    /** Nothing, after a fault. */
    private load(name: string): { value?: Value } | undefined {
        let stored: string | null;
        try {
            stored = this.storage().getItem(PREFIX + name);
        } catch {
            this.onFault({ kind: "unavailable" });
            return undefined;
        }
        if (stored === null) {
            return {};
        }
        const item = parse(name, stored);
        if (typeof item === "string") {
            this.onFault({ kind: item, name, stored });
            return undefined;
        }
        return item;
    }

    private store(name: string): void {
        try {
            const item = { format: FORMAT, value: this.unsaved.get(name) };
            this.storage().setItem(PREFIX + name, JSON.stringify(item));
            this.unsaved.delete(name);
        } catch (error) {
            const isFull = error instanceof Error && error.name === "QuotaExceededError";
            this.onFault({ kind: isFull ? "full" : "unavailable" });
        }
    }
}
