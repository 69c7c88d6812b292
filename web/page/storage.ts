// The drafts in this browser's storage, and what the user is told when that fails.
import { button, download } from "./dom";
import { Drafts, type Fault } from "./drafts";
import { dismiss, notify } from "./notices";

function warn(fault: Fault): void {
    if (!("name" in fault)) {
        notify("storage", [fault.kind === "full" ? "storageFull" : "storageUnavailable"]);
        return;
    }
    const { kind, name, stored } = fault;
    notify(name, [kind === "newer" ? "draftNewer" : "draftDamaged", name],
        button("download", () => download("draft.txt", stored)),
        button("overwrite", () => {
            dismiss(name);
            drafts.overwrite(name);
        }));
}

export const drafts: Drafts = new Drafts(() => localStorage, warn, () => dismiss("storage"));

/** A tab that was frozen has missed its events, so it also looks when it comes back. */
export function onDraftsChanged(listener: () => void): void {
    addEventListener("storage", listener);
    addEventListener("focus", listener);
    addEventListener("pageshow", listener);
}

addEventListener("beforeunload", (event) => {
    const isSetting = (name: string): boolean => /^page\/|\.language$|\/earlier$/.test(name);
    if (!drafts.unsavedNames.every(isSetting)) {
        event.preventDefault();
    }
});
