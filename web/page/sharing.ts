// A problem of the user's own, as the fields of a link and back.
//
// A link is a stranger's text. So it starts a problem of its own and changes no text of another,
// and its reference is held: it does not run until the visitor has allowed that.
import { isRunnable } from "./languages";
import { nameOf, ownProblems, startOwn, tidyName } from "./own_problems";
import { drafts } from "./storage";

/** Each is a draft's name and a link's field. */
const TEXTS = ["description", "example", "seconds", "megabytes", "tolerance"];

export type Fields = Record<string, string>;

/** Empty ones are left out, but for the description, which marks a link as a whole problem. */
export function sharedFields(key: string): Fields {
    const text = (name: string): string => drafts.text(`${key}/${name}`) ?? "";
    const language = text("reference.language");
    const reference = text(`reference.${language}`);
    const texts = TEXTS.filter(text).map((name) => [name, text(name)]);
    return {
        description: "", ...Object.fromEntries(texts), ...reference && { language, reference },
    };
}

/** Gives the key of a new problem, or of one that has all that the link would give it. */
export function receive(fields: Fields): string {
    const { problem = "", language = "", reference } = fields;
    const same = ownProblems().find(({ key }) => {
        const kept = sharedFields(key);
        return nameOf(key).startsWith(tidyName(problem)) &&
            [...TEXTS, "reference"].every((name) => (kept[name] ?? "") === (fields[name] ?? ""));
    });
    if (same) {
        return same.key;
    }
    const key = startOwn(problem);
    TEXTS.forEach((name) => fields[name] && drafts.save(`${key}/${name}`, fields[name]));
    if (reference) {
        const known = isRunnable(language) ? language : "python";
        drafts.save(`${key}/held`, "link");
        drafts.save(`${key}/reference.language`, known);
        drafts.save(`${key}/reference.${known}`, reference);
    }
    return key;
}
