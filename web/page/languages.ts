import type { Extension } from "@codemirror/state";
import type { Language } from "../core/core_api";

interface Traits {
    name: string;
    /** Its colours and indentation. Going by modes/ leaves the rest of a package unbundled. */
    load(): Promise<{ mode: Extension }>;
}

export const LANGUAGES: Record<Language, Traits> = {
    "python": { name: "Python", load: () => import("./modes/python") },
    "node": { name: "JavaScript", load: () => import("./modes/javascript") },
    "c": { name: "C", load: () => import("./modes/cpp") },
    "c++": { name: "C++", load: () => import("./modes/cpp") },
    "java": { name: "Java", load: () => import("./modes/java") },
    "kotlin": { name: "Kotlin", load: () => import("./modes/java") },
    "go": { name: "Go", load: () => import("./modes/cpp") },
    "swift": { name: "Swift", load: () => import("./modes/cpp") },
    "rust": { name: "Rust", load: () => import("./modes/cpp") },
    "csharp": { name: "C#", load: () => import("./modes/java") },
};
