// Values as console.log writes them. What is short comes out as in Node; a long array or object is
// laid out otherwise, but is no more an answer here than there.

const { Map: OwnMap, Set: OwnSet } = globalThis;
const DEEPEST = 2;
const ITEMS_SHOWN = 100;
const LINE_WIDTH = 72;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

function quote(text: string): string {
    const mark = ["'", "\"", "`"].find((each) => !text.includes(each)) ?? "'";
    const escaped = text.replace(/[\n\r\t\\]/g, (letter) => ESCAPES[letter] ?? letter);
    return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

function itemsOf(list: ArrayLike<unknown>, show: (item: unknown) => string): string[] {
    const items: string[] = [];
    const count = (number: number, noun: string): string =>
        `${number} ${noun}${number === 1 ? "" : "s"}`;
    let at = 0;
    while (at < list.length && items.length < ITEMS_SHOWN) {
        const start = at;
        while (at < list.length && !(at in list)) {
            at++;
        }
        items.push(at > start ? `<${count(at - start, "empty item")}>` : show(list[at++]));
    }
    return at < list.length ? [...items, `... ${count(list.length - at, "more item")}`] : items;
}

function enclose(opening: string, items: string[], closing: string): string {
    const line = items.join(", ");
    if (line.length <= LINE_WIDTH && !line.includes("\n")) {
        return items.length === 0 ? opening + closing : `${opening} ${line} ${closing}`;
    }
    return `${opening}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${closing}`;
}

function inspectObject(value: object, depth: number): string {
    const name: string = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
    const show = (item: unknown): string => inspect(item, depth + 1);
    if (value instanceof Error || value instanceof RegExp) {
        return String(value);
    }
    if (depth > DEEPEST) {
        return `[${name}]`;
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
        const list = value as unknown[];
        const opening = name === "Array" ? "[" : `${name}(${list.length}) [`;
        return enclose(opening, itemsOf(list, show), "]");
    }
    if (value instanceof OwnMap || value instanceof OwnSet) {
        const showPair = (pair: unknown): string => (pair as unknown[]).map(show).join(" => ");
        const items = itemsOf([...value], value instanceof OwnMap ? showPair : show);
        return enclose(`${name}(${value.size}) {`, items, "}");
    }
    const members = Object.entries(value).map(([key, item]) =>
        `${/^[A-Za-z_]\w*$/.test(key) ? key : quote(key)}: ${show(item)}`);
    return enclose(name === "Object" ? "{" : `${name} {`, members, "}");
}

export function inspect(value: unknown, depth = 0): string {
    switch (typeof value) {
    case "string":
        return quote(value);
    case "number":
        return Object.is(value, -0) ? "-0" : `${value}`;
    case "bigint":
        return `${value}n`;
    case "function":
        return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
    case "object":
        return value === null ? "null" : inspectObject(value, depth);
    default:
        return String(value);
    }
}

function convert(letter: string, value: unknown): string {
    const isBig = typeof value === "bigint";
    switch (letter) {
    case "s":
        return typeof value === "number" || isBig || typeof value === "object" &&
            (Array.isArray(value) || value?.toString === Object.prototype.toString) ?
            inspect(value, DEEPEST) : String(value);
    case "d":
        return inspect(isBig ? value : Number(value));
    case "i":
        return inspect(isBig ? value : parseInt(String(value)));
    case "f":
        return inspect(parseFloat(String(value)));
    case "j":
        return JSON.stringify(value);
    default:
        return letter === "c" ? "" : inspect(value);
    }
}

/** As util.format. */
export function format(...values: unknown[]): string {
    let used = 1;
    if (typeof values[0] === "string" && values.length > 1) {
        values[0] = values[0].replace(/%([sdifjoOc%])/g, (whole, letter: string) =>
            letter === "%" ? "%" : used < values.length ? convert(letter, values[used++]) : whole);
        values.splice(1, used - 1);
    }
    return values.map((value) => typeof value === "string" ? value : inspect(value)).join(" ");
}
