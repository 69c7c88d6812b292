// A link is #problem=NAME, or #problem=NAME&input=TEXT. It cannot carry code, and the part after
// the # is not sent to the server.
import { copyButton } from "./clipboard";
import { notify } from "./notices";

/** Chat programs and mail cut longer ones. */
const LONGEST_LINK = 16_000;

export function readLink(): { problem?: string; input?: string } | undefined {
    const fields = new URLSearchParams(location.hash.slice(1));
    return location.hash === "" ? undefined :
        { problem: fields.get("problem") || undefined, input: fields.get("input") ?? undefined };
}

/** So that each tab reloads its own problem. A link's input stays there until it is edited. */
export function setAddress(problem: string): void {
    history.replaceState(null, "", `#${new URLSearchParams({ problem })}`);
}

export function linkButton(fieldsOf: () => { problem: string; input: string }): HTMLElement {
    return copyButton(() => {
        // A link that ends in a full stop loses it in a chat.
        const fields = String(new URLSearchParams(fieldsOf())).replace(/\.$/, "%2E");
        const link = `${location.origin}${location.pathname}#${fields}`;
        if (link.length > LONGEST_LINK) {
            notify("link", "linkTooLong");
            return undefined;
        }
        return link;
    }, "copyLink", "link");
}
