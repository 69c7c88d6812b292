import { announce, button, element, fill, icon, type Icon } from "./dom";
import type { Label } from "./labels";
import { notify } from "./notices";
import { named, say, words } from "./wording";

const TICK_MS = 1500;

/** A page served by plain http, as in a classroom, has no navigator.clipboard. */
function copyBySelection(text: string): boolean {
    const focused = document.activeElement as HTMLElement;
    const field = document.body.appendChild(element("textarea", "unseen", text));
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    focused.focus();
    return isCopied;
}

async function copy(text: string): Promise<boolean> {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        return copyBySelection(text);
    }
}

/** It does nothing when there is no text. */
export function copyButton(
    textOf: () => string | undefined, name: Label = "copy", face: Icon = "copy", isWorded = false,
): HTMLButtonElement {
    const wear = (shown: Icon): void =>
        fill(made, icon(shown), isWorded && say(element("span"), name));
    const made = button(icon(face), async () => {
        const text = textOf();
        if (text === undefined) {
            return;
        }
        if (!await copy(text)) {
            notify("copy", "copyFailed");
            return;
        }
        announce(words("copied"));
        wear("tick");
        setTimeout(() => wear(face), TICK_MS);
    });
    wear(face);
    return named(made, name);
}
