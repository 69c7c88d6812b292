"""Makes mutants of a C program: copies with one small change each."""

import re

# A pattern, and what may replace it.
CHANGES = [
    (r" <= ", [" < "]),
    (r" < ", [" <= ", " > "]),
    (r" >= ", [" > "]),
    (r" > ", [" >= ", " < "]),
    (r" == ", [" != ", " >= ", " <= "]),
    (r" != ", [" == ", " > ", " < "]),
    (r" && ", [" || "]),
    (r" \|\| ", [" && "]),
    (r" \+ ", [" - "]),
    (r" - ", [" + "]),
    (r" \+= ", [" = ", " -= "]),
    (r" % ", [" / "]),
    (r"!(?=\w)", [""]),
    (r"\bcontinue\b", ["break"]),
    (r"\bbreak\b", ["continue"]),
    (r"\btrue\b", ["false"]),
    (r"\bfalse\b", ["true"]),
    (r"\blong long\b", ["int"]),
    (r"\brows?\b", [lambda word: word.replace("row", "column")]),
    (r"\bcolumns?\b", [lambda word: word.replace("column", "row")]),
    (r"(?<![\w%])\d+\b", [lambda word: f"({word} + 1)", lambda word: f"({word} - 1)"]),
    (r"(?m)(?<=\bif \().*(?=\) \{$)", ["0", "1"]),
    (r"(?m)^ +(?!return|int |char |bool |const |struct )[\w*].*[=(+-].*;$", [";"]),
]


def mutants(source):
    """Pairs of a description and a source, in a fixed order. Some will not compile."""
    source = re.sub(r"/\*.*?\*/", lambda found: "\n" * found[0].count("\n"), source, flags=re.S)
    for pattern, replacements in CHANGES:
        for found in re.finditer(pattern, source):
            before, after = source[: found.start()], source[found.end() :]
            line = before.count("\n") + 1
            if before.rpartition("\n")[2].count('"') % 2 == 1:
                continue
            for replacement in replacements:
                new = replacement(found[0]) if callable(replacement) else replacement
                yield f"line {line}: {found[0].strip()} -> {new.strip()}", before + new + after
