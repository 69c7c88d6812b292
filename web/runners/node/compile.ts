// Turns a script or an ES module into a function, with every line where it was.
import { type ImportDeclaration, parse, type Program, type Token, tokTypes } from "acorn";
import type { Refusal, Source } from "../runner";
import { quoteLine } from "./error_report";

/** Takes `$mport`, which stands for `import`, and then a script's usual parameters. */
export type Body = (...values: unknown[]) => unknown;

export interface NodeProgram {
    text: string;
    isModule: boolean;
    solution: Body;
    harness?: Body;
}

interface Parsed {
    tree: Program;
    tokens: Token[];
}

interface ParseError extends SyntaxError {
    pos: number;
    loc?: { line: number; column: number };
}

type Edit = [start: number, end: number, text: string];

const evaluate = Reflect.get(globalThis, "eval") as (text: string) => Body;

function parseAs(sourceType: "commonjs" | "module", text: string): Parsed | ParseError {
    const tokens: Token[] = [];
    try {
        const tree = parse(text, { ecmaVersion: "latest", sourceType, onToken: tokens });
        return { tree, tokens };
    } catch (error) {
        return error as ParseError;
    }
}

/** A module is stricter, so for any other error it could blame a line that is right in a script. */
function needsModule(text: string, { message, pos }: ParseError): boolean {
    return /module/.test(message) || /\bawait\s*$/.test(text.slice(0, pos)) ||
        text.startsWith("await", pos);
}

function bindingsOf({ source, specifiers }: ImportDeclaration): string {
    return specifiers.map((each) => {
        const whole = `$mport.now(${source.raw})`;
        const name = each.type !== "ImportSpecifier" ? "" :
            `[${"name" in each.imported ? `"${each.imported.name}"` : each.imported.raw}]`;
        return `const ${each.local.name}=${whole}${name};`;
    }).join("");
}

/** Imports move to the top, where they take effect, and `export` goes. */
function moduleEdits({ body }: Program): Edit[] {
    return body.flatMap((node): Edit[] => {
        if (node.type === "ImportDeclaration") {
            return [[0, 0, bindingsOf(node)], [node.start, node.end, ";"]];
        }
        if (!node.type.startsWith("Export")) {
            return [];
        }
        const kept = "declaration" in node ? node.declaration : undefined;
        const isValue = node.type === "ExportDefaultDeclaration" &&
            !(node.declaration.type.endsWith("Declaration") && Reflect.get(node.declaration, "id"));
        return [[node.start, kept?.start ?? node.end, isValue ? ";0," : ";"]];
    });
}

/** A `catch` shows what it caught, which may be an overflow or the end of the process. */
function tokenEdits(tokens: Token[]): Edit[] {
    return tokens.flatMap((token, at): Edit[] => {
        const [before, , next, name, , brace] = at === 0 ?
            [undefined, ...tokens.slice(0, 5)] : tokens.slice(at - 1, at + 5);
        if (token.type === tokTypes._import && before?.type !== tokTypes.dot &&
            (next?.type === tokTypes.parenL || next?.type === tokTypes.dot)) {
            return [[token.start, token.end, "$mport"]];
        }
        if (token.type !== tokTypes._catch || before?.type !== tokTypes.braceR) {
            return [];
        }
        if (next?.type === tokTypes.braceL) {
            return [[next.start, next.end, "($rror){$mport.caught($rror);"]];
        }
        return name?.type === tokTypes.name && brace?.type === tokTypes.braceL ?
            [[brace.end, brace.end, `$mport.caught(${Reflect.get(name, "value")});`]] : [];
    });
}

function applyEdits(text: string, edits: Edit[]): string {
    let result = "";
    let done = 0;
    for (const [start, end, replacement] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
        result += text.slice(done, start) + replacement + text.slice(start, end).replace(/./g, "");
        done = end;
    }
    return result + text.slice(done);
}

/** The wrapper takes a line of its own, which error_report.ts leaves out of its count. */
function toFunction(path: string, text: string, parsed: Parsed): Body {
    const isModule = parsed.tree.sourceType === "module";
    const body = applyEdits(text, [...moduleEdits(parsed.tree), ...tokenEdits(parsed.tokens)]);
    const head = isModule ? "$mport=>async function(){'use strict';" :
        "($mport,exports,require,module,__filename,__dirname)=>function(){";
    return evaluate(`${head}\n${body}\n}.call(${isModule ? "" : "exports"})` +
        `\n//# sourceURL=${path}`);
}

function refusal(text: string, error: ParseError): Refusal {
    if (!error.loc || /stack space/.test(error.message)) {
        return { diagnostics: error.message, obstacle: "stack" };
    }
    const quote = quoteLine(text, error.loc.line, error.loc.column + 1);
    const message = error.message.replace(/ \(\d+:\d+\)$/, "");
    return { diagnostics: `${quote}\nSyntaxError: ${message}\n` };
}

export function compileProgram(source: Source): NodeProgram | Refusal {
    const text = source.text.replace(/^\uFEFF/, "").replace(/^#!/, "//");
    let parsed = parseAs("commonjs", text);
    if (parsed instanceof Error && needsModule(text, parsed)) {
        parsed = parseAs("module", text);
    }
    if (parsed instanceof Error) {
        return refusal(text, parsed);
    }
    const isModule = parsed.tree.sourceType === "module";
    const harness = source.harness && toFunction("/harness.js", source.harness,
        parseAs("commonjs", source.harness) as Parsed);
    try {
        const solution = toFunction("/solution.js", text, parsed);
        return { text, isModule, solution, ...harness && { harness } };
    } catch (error) {
        return { diagnostics: `${error}\n`, obstacle: "feature" };
    }
}
