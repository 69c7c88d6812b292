// Files that are chosen or dropped, read as text.
import type { Core } from "../core/core_api";
import type { Editor } from "./editor";
import { words, type Phrase } from "./wording";

const MOST_MEGABYTES = { program: 1, input: 16 };

export async function readFile(core: Core, file: File, kind: keyof typeof MOST_MEGABYTES):
    Promise<{ text: string } | { fault: Phrase }> {
    if (file.size > MOST_MEGABYTES[kind] << 20) {
        return { fault: ["fileTooLarge", file.name, MOST_MEGABYTES[kind]] };
    }
    const text = await file.arrayBuffer()
        .then((bytes) => core.readSource(new Uint8Array(bytes))).catch(() => undefined);
    return text === undefined || text.includes("\0") ? { fault: ["fileUnreadable", file.name] } :
        { text };
}

export async function fillFromFile(core: Core, editor: Editor, file: File): Promise<void> {
    const read = await readFile(core, file, "input");
    if ("text" in read) {
        editor.replace(read.text, "replacedText");
    } else {
        editor.complain({ line: 0, column: 0, message: words(read.fault) });
    }
}

/** The first selector that fits takes it. Left alone, the browser would leave the page for it. */
export function acceptDrops(places: Record<string, (file: File) => unknown>): void {
    const placeOf = ({ target }: Event): string =>
        Object.keys(places).find((selector) => (target as Element).closest(selector)) ?? "";
    const { classList } = document.body;
    addEventListener("dragover", (event) => {
        if (event.dataTransfer?.types.includes("Files")) {
            event.preventDefault();
            classList.toggle("dropping", placeOf(event) === "html");
        }
    });
    addEventListener("dragleave", () => classList.remove("dropping"));
    // Before an editor, which would splice the file into its text.
    addEventListener("drop", (event) => {
        classList.remove("dropping");
        const file = event.dataTransfer?.files[0];
        if (file) {
            event.preventDefault();
            event.stopPropagation();
            places[placeOf(event)]?.(file);
        }
    }, { capture: true });
}
