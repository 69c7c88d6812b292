// The languages that the page knows. Those that cannot run in a browser get inputs to try.
import type { Extension } from "@codemirror/state";
import type { Language } from "../core/core_api";
import type { Runnable } from "../runners/runner";

interface Traits {
    name: string;
    /** Its colours and indentation. Going by modes/ leaves the rest of a package unbundled. */
    load(): Promise<{ mode: Extension }>;
}

const RUNNABLE: Record<Runnable, Traits> = {
    "python": { name: "Python", load: () => import("./modes/python") },
    "node": { name: "JavaScript", load: () => import("./modes/javascript") },
    "c": { name: "C", load: () => import("./modes/cpp") },
    "c++": { name: "C++", load: () => import("./modes/cpp") },
};

/** Java's mode is near enough for the comments, strings and braces of them all. */
const load = (): ReturnType<Traits["load"]> => import("./modes/java");

export const LANGUAGES: Record<Language, Traits> = {
    ...RUNNABLE,
    "java": { name: "Java", load },
    "kotlin": { name: "Kotlin", load },
    "go": { name: "Go", load },
    "swift": { name: "Swift", load },
    "rust": { name: "Rust", load },
    "csharp": { name: "C#", load },
};

export function isRunnable(language: string): language is Runnable {
    return Object.hasOwn(RUNNABLE, language);
}
