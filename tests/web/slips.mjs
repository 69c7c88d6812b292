// Everyday slips, to be put into programs that are right.

/** Each is a name, what it looks for, and what it leaves in its place. */
const OF_C = [
    ["a lost semicolon", /;(?=\s*\n\s+return\b)/, ""],
    ["a lost brace", /\}\s*$/, ""],
    ["a misspelt header", /(?<=#include\s*<\w+)\w(?=[\w.+/]*>)/, ""],
    ["a lost header", /#include\s*<(algorithm|cstring|cmath|queue|vector|climits|map|set)>/, ""],
    ["a lost namespace", /using namespace std;/, ""],
    ["arrows the wrong way", /\bcin\s*>>/, "cin <<"],
    ["a misspelt member", /\.first\b/, ".frist"],
    ["a misspelt call", /\.push_back\b/, ".pushback"],
    ["a misspelt function", /\bprintf\b/, "print"],
    ["a push of two values", /\.push\(\s*\{([^{}]*,[^{}]*)\}\s*\)/, ".push($1)"],
    ["a call with no brackets", /\.(size|front|top|empty)\(\)/, ".$1"],
    ["a lost declaration", /(?<=for\s*\()int (?=\w+\s*=)/, ""],
    ["a global named as the library's", /\b(visited|arr|dp)\b/g, "visit"],
    ["an off-by-one start", /(?<=for\s*\((int )?\w+\s*=\s*)0/, "1"],
];

const OF_PYTHON = [
    ["a lost colon", /(?<=^\s*(for|if|while) .*):$/m, ""],
    ["a misspelt module", /\b(?<=(from|import) )(collection|heap|itertool|sy|mat)[sqh]\b/, "$2"],
    ["a lost import", /^(from \w+ )?import .*/m, ""],
    ["a misspelt method", /\.append\b/, ".apend"],
    ["a misspelt function", /\bprint\(/g, "pirnt("],
    ["a misspelt member", /\bsys\.stdin\b/, "sys.stdn"],
    ["text left as text", /\bint\((input\(\))\)/, "$1"],
    ["a lost call", /\.split\(\)/, ".split"],
    ["an off-by-one start", /(?<=\brange\()(?=\w+\))/, "1, "],
];

const OF_NODE = [
    ["a misspelt log", /\bconsole\.log\b/g, "console.lg"],
    ["a misspelt read", /\breadFileSync\b/, "readFilSync"],
    ["a misspelt module", /(?<=require\(["'])fs/, "sf"],
    ["a misspelt method", /\.split\b/, ".spilt"],
    ["a lost brace", /\}(?=[^}]*$)/, ""],
    ["a constant that changes", /(?<=for\s*\()let\b/, "const"],
];

const SLIPS = { "c": OF_C, "c++": OF_C, "python": OF_PYTHON, "node": OF_NODE };

/** The turn picks among those that fit the program. Undefined if none does. */
export function withSlip({ language, text }, turn) {
    const fitting = SLIPS[language].filter(([, pattern]) => text.search(pattern) >= 0);
    const [slip, pattern, replacement] = fitting[turn % fitting.length] ?? [];
    return slip && { slip, code: { language, text: text.replace(pattern, replacement) } };
}
