// The manual as pages of HTML, so that the page's links to it work on any server.
import { readFileSync, readdirSync } from "node:fs";
import { Marked } from "marked";

const STYLE = `
    body { max-width: 50rem; margin: auto; padding: 0 1rem; font: 16px / 1.6 system-ui, sans-serif; }
    p, li { word-break: keep-all; overflow-wrap: anywhere; }
    pre, table { display: block; overflow-x: auto; }
    pre { padding: 0.75rem; background: #8882; }
    table { border-collapse: collapse; }
    th, td { padding: 0.25rem 0.75rem; border: 1px solid #8886; text-align: left; }`;

/** By path, for the two pages on descriptions and every page that their links lead to. */
export function manual() {
    const sources = readdirSync("docs").filter((name) => name.endsWith(".md"));
    const wanted = new Set(["formats.md", "formats.ko.md"]);
    const marked = new Marked({
        renderer: {
            heading({ tokens, text, depth }) {
                const id = text.toLowerCase().replace(/[^\p{L}\d -]/gu, "").replaceAll(" ", "-");
                return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
            },
            // The rest of the repository is not on the server.
            link({ href, tokens }) {
                const [file] = href.split("#");
                const text = this.parser.parseInline(tokens);
                if (sources.includes(file)) {
                    wanted.add(file);
                } else if (!/^(#|https:)/.test(href)) {
                    return text;
                }
                return `<a href="${href.replace(/^([\w.-]+)\.md/, "$1.html")}">${text}</a>`;
            },
            image: () => "",
        },
    });
    const pages = new Map();
    for (const name of wanted) {
        const source = readFileSync(`docs/${name}`, "utf8");
        pages.set(`manual/${name.replace(/md$/, "html")}`, `<!DOCTYPE html>
<html lang="${name.endsWith(".ko.md") ? "ko" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${/^# (.*)/m.exec(source)?.[1] ?? name} · puri</title>
<link rel="icon" href="../icon.svg">
<style>${STYLE}</style>
${marked.parse(source)}`);
    }
    return pages;
}
