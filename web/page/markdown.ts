// A problem's Markdown as elements. The page takes no text as HTML, not even its own.
import { Lexer, type MarkedToken, type Token } from "marked";
import { element, type Child } from "./dom";

const TAGS =
    { heading: "h3", paragraph: "p", list_item: "li", strong: "strong", em: "em" } as const;

function render(tokens: Token[]): Child[] {
    return (tokens as MarkedToken[]).flatMap((token): Child | Child[] => {
        switch (token.type) {
        case "heading":
        case "paragraph":
        case "list_item":
        case "strong":
        case "em":
            return element(TAGS[token.type], "", ...render(token.tokens));
        case "list":
            return element(token.ordered ? "ol" : "ul", "", ...render(token.items));
        case "code":
            return element("pre", "", token.text);
        case "codespan":
            return element("code", "", token.text);
        case "text":
            return token.tokens ? render(token.tokens) : token.text;
        case "escape":
            return token.text;
        default:
            return token.raw;
        }
    });
}

export function markdown(text: string): HTMLElement {
    return element("div", "prose", ...render(Lexer.lex(text, { gfm: false })));
}
