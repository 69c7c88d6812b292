// The drafts in this browser's storage, and what the user is told when that fails.
import { button, download } from "./dom";
import { Drafts, isSetting, type Fault } from "./drafts";
import { dismiss, notify } from "./notices";

function warn(fault: Fault): void {
    if (!("name" in fault)) {
        notify("storage", [fault.kind === "full" ? "storageFull" : "storageUnavailable"]);
        return;
    }
    const { name } = fault;
    const settle = (choice: "overwrite" | "discard") => (): void => {
        dismiss(name);
        drafts[choice](name);
        showStoredDrafts();
    };
    if (fault.kind === "changed") {
        notify(name, "draftChanged",
            button("keepMine", settle("overwrite")), button("takeTheirs", settle("discard")));
    } else {
        notify(name, [fault.kind === "newer" ? "draftNewer" : "draftDamaged", name],
            button("download", () => download("draft.txt", fault.stored)),
            button("overwrite", settle("overwrite")));
    }
}

export const drafts: Drafts = new Drafts(() => localStorage, warn, () => dismiss("storage"));

/** A tab that was frozen has missed its events, so it also looks when it comes back. */
export function onDraftsChanged(listener: () => void): void {
    addEventListener("storage", listener);
    addEventListener("focus", listener);
    addEventListener("pageshow", listener);
}

/** The browser tells only the other tabs of a change. */
export function showStoredDrafts(): void {
    dispatchEvent(new Event("storage"));
}

addEventListener("beforeunload", (event) => {
    if (!drafts.unsavedNames.every(isSetting)) {
        event.preventDefault();
    }
});
