// Tells the compiler's errors that GCC would give too from those that it is known not to give.
import type { Refusal } from "../runner";
import { type Code, OWN_PREFIX } from "./code";
import { type Diagnostic, readDiagnostics } from "./diagnostics";
import { headerOf } from "./library_parts";

const SHOWN_ERRORS = 5;
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

const UNKNOWN_NAME =
    /(?:identifier|type name|template named|member named|undefined symbol:) '?([\w:]+)/;
/** The implementation's own, and what glibc and libstdc++ have beyond the libraries here. */
const NAMES_ON_LINUX = anyOf("^_(?!puri_|getch|sleep|CRT|_int64$)", "^M_[A-Z0-9_]+l$", "_unlocked$",
    "^[fls][a-z]{3,}64$", "^(std::|pthread_|RLIM|SIG)",
    "^(v?fork|pipe|dup2?|syscall|kill|alarm|pause|nice|getp?pid)$",
    "^((set|long)jmp|jmp_buf|tmpfile|popen|sbrk|prlimit)$",
    "^(thread|mutex|async|future|promise|filesystem|pmr|riemann_zeta|random_shuffle|result_of)$");
const HEADERS_ON_LINUX = anyOf("^'(ext|sys|tr[12]|linux|parallel|experimental|debug)/.* not found",
    "^'(bits/(extc\\+\\+|stdtr1c\\+\\+|std?l?_\\w+)|\\w+intrin|quadmath|omp|cpuid)\\.h' file not");
/** What GCC takes and Clang does not. */
const EXTENSIONS = anyOf("variably modified", "^fields must have a const",
    "variable-length array", "parameter of 'main'", "not supported on this target", "\\basm\\b",
    "^missing '(typename|template)'", "^use 'template' keyword",
    "^default initialization of an object of const", "undefined template 'std::char_traits",
    "IntType must be a supported", "signature mismatch");
/** GCC works out the mathematical functions as it compiles. */
const NOT_CONSTANT = /constant expression|compile-time constant|^variable length array decl/;
const MATHEMATICS = "abs|ceil|floor|log|log2|log10|pow|sqrt|acos|atan|exp|round|strlen (";
/** The two libraries overload and declare their functions differently. */
const OVERLOADING = /^(call to '(?!abs').* ambiguous|declaration conflicts|exception spec)/;
const UNDECLARED = /(?:undeclared|unknown type|no template|no member)[^']*'_puri_(\w+)'/;

function isKnownToGcc({ message, line, text }: Diagnostic, rest: Diagnostic[], code: Code):
    boolean {
    const isInHeader = text.startsWith("/usr/") && !/requested here|required here/.test(text);
    const isOfLanguage = text.startsWith("solution.c:") ?
        message.startsWith("function definition is not allowed") &&
            !rest.some((each) => each.message === "expected '}'") :
        message.startsWith("variable-sized object");
    const linesWith = (pattern: string): (number | undefined)[] =>
        code.find(pattern).map((at) => code.tokens[at]?.line);
    const mayFold = NOT_CONSTANT.test(message) && linesWith(MATHEMATICS)
        .some((each) => each === line || linesWith("const|constexpr").includes(each));
    // Here size_t and ptrdiff_t are no type of 64 bits.
    const isOfWidth = /conflicting types.*'(unsigned )?long'/.test(text) &&
        /conflicting types.*long long'/.test(text);
    return NAMES_ON_LINUX.test(UNKNOWN_NAME.exec(message)?.[1] ?? "") ||
        HEADERS_ON_LINUX.test(message) || EXTENSIONS.test(message) || mayFold ||
        OVERLOADING.test(message) && /^\/usr/m.test(text) ||
        isInHeader || isOfLanguage || isOfWidth;
}

/** In C a constant is a variable, which only Clang takes for the length of any array. */
export function variableLengthIn(warnings: Diagnostic[], code: Code): Refusal | undefined {
    const wrong = warnings.find(({ message, line, column }) => {
        const name = code.at(line, column);
        const end = code.past(name + 1, "[");
        // GCC allows a member of that kind within a function.
        const isMember = code.find("struct|union {|<word>", 0, name).some((at) =>
            code.partner(code.is(at + 1, "{") ? at + 1 : at + 2) > name);
        return message.startsWith("variable length array folded") && !isMember &&
            !code.is(end, "= { }") && !code.has("sizeof", name, end) && code.has("const") &&
            code.find("<word>", name + 1, end).some((at) => code.has(`${code.word(at)} =`));
    });
    return wrong && { diagnostics: `solution.c:${wrong.line}:${wrong.column}: error: the length ` +
        "of this array must be a constant, and in C a const variable is not one\n" };
}

/** A name that was hidden is not a misspelling of itself. */
function worded({ message, text }: Diagnostic): string {
    const [, name = ""] = UNDECLARED.exec(message) ?? [];
    const advice = `'${name}' is not declared: did you forget '#include <${headerOf(name)}>'?\n`;
    return (headerOf(name) ? text.slice(0, text.indexOf(message)) + advice : text)
        .replaceAll(`_${OWN_PREFIX}`, "").replaceAll(OWN_PREFIX, "")
        .replace(/wasm-ld: error: \S+ undefined symbol: (.*)/g, "undefined reference to `$1'");
}

/** Only the first error counts: the rest may follow from it. One that the source has only since
 * it was widened is no fault of its own. */
export async function refusalOf(messages: string, code: Code,
    saidOfUnwidened: () => Promise<string>): Promise<Refusal> {
    const [first, ...rest] = readDiagnostics(messages).filter(({ isError }) => isError);
    if (!first || /(is|memory) too large/.test(first.message)) {
        const isHuge = /too large|out of memory/.test(messages);
        return { diagnostics: messages, obstacle: isHuge ? "memory" : "feature" };
    }
    const diagnostics = [first, ...rest].slice(0, SHOWN_ERRORS).map(worded).join("");
    const isOwn = !isKnownToGcc(first, rest, code) && (first.text.startsWith("wasm-ld") ||
        readDiagnostics(await saidOfUnwidened())
            .some(({ isError, line }) => isError && line === first.line));
    return { diagnostics, ...!isOwn && { obstacle: "feature" } };
}
