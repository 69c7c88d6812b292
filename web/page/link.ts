// The page's address, and links to it. A link is #problem=NAME, perhaps with &input=TEXT and the
// fields of sharing.ts. The part after the # is not sent to the server.
import { copyButton } from "./clipboard";
import { dismiss, notify } from "./notices";
import { isOwn, nameOf } from "./own_problems";
import { sharedFields, type Fields } from "./sharing";

/** Chat programs and mail cut longer ones. */
export const LONGEST_LINK = 16_000;

export function readLink(): Fields {
    return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The problem that this entry of the history showed, whatever it has been renamed to. */
export function visitedProblem(): string | undefined {
    return history.state?.problem;
}

/** So that each tab reloads its own problem. A link's input stays there until it is edited. */
export function setAddress(key: string, way: "replaceState" | "pushState" = "replaceState"): void {
    const problem = isOwn(key) ? nameOf(key) : key;
    history[way]({ problem: key }, "", `#${new URLSearchParams({ problem })}`);
}

function linkTo(fields: Fields): string | undefined {
    // A link that ends in a full stop loses it in a chat.
    const hash = String(new URLSearchParams(fields)).replace(/\.$/, "%2E");
    const link = `${location.origin}${location.pathname}#${hash}`;
    if (link.length > LONGEST_LINK) {
        notify("link", "linkTooLong");
        return undefined;
    }
    return link;
}

function ownLink(key: string, input: string | undefined): string | undefined {
    const { language = "", reference, ...texts } = sharedFields(key);
    // The name comes last, so that a link that was cut short is refused and not half believed.
    const rest = { ...texts, ...input === undefined ? {} : { input }, problem: nameOf(key) };
    if (!reference) {
        return linkTo(rest);
    }
    dismiss("link");
    const link = linkTo({ language, reference, ...rest });
    notify("link", link ? "linkHasReference" : "referenceTooLong",
        copyButton(() => linkTo(rest), "copyWithout", "link", true));
    return link;
}

export function linkButton(
    fieldsOf: () => { problem: string; input?: string }, isWorded = false,
): HTMLElement {
    return copyButton(() => {
        const { problem, input } = fieldsOf();
        return isOwn(problem) ? ownLink(problem, input) : linkTo({ problem, input: input ?? "" });
    }, "copyLink", "link", isWorded);
}
