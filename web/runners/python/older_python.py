"""Holds a source to Python 3.11, since this runtime is newer than a judge's."""

import _ast
import _tokenize  # type: ignore[import-not-found]
import token
from types import CodeType

MINOR_VERSION = 11
NEWER_NAMES = {
    "copy": "replace",
    "functools": "Placeholder",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched",
    "math": "fma sumprod",
    "operator": "is_none is_not_none",
    "random": "binomialvariate",
}
FUNCTIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef)


class TooNew(SyntaxError):
    """It is shown as the error that an older Python gives."""

    __module__, __qualname__ = "builtins", "SyntaxError"


def children_of(node: _ast.AST) -> list[_ast.AST]:
    fields = [field if isinstance(field, list) else [field] for field in vars(node).values()]
    return [child for field in fields for child in field if isinstance(child, _ast.AST)]


def newer_name_in(node: _ast.AST) -> str | None:
    module, names = None, []
    if isinstance(node, _ast.ImportFrom):
        module, names = node.module, [each.name for each in node.names]
    elif isinstance(node, _ast.Attribute) and isinstance(node.value, _ast.Name):
        module, names = node.value.id, [node.attr]
    newer = NEWER_NAMES.get(module or "", "").split()
    return next((f"{module}.{name}" for name in names if name in newer), None)


def line_of_newer_string(source: str) -> int | None:
    """Of an f-string whose braces hold its own quote or a backslash."""
    lines = iter(source.splitlines(keepends=True))
    quotes: list[str] = []
    for kind, text, (line, _), *_ in _tokenize.TokenizerIter(lines.__next__, extra_tokens=True):
        if kind == token.FSTRING_END:
            quotes.pop()
        elif kind in (token.STRING, token.FSTRING_START):
            if any(quote in text or "\\" in text for quote in quotes):
                return int(line)
            if kind == token.FSTRING_START:
                quotes.append(text.lstrip("fFrR"))
    return None


def with_annotations(statement: _ast.AST, is_local: bool) -> list[_ast.AST]:
    """Before 3.14 they are evaluated, so that a `List` which was not imported is an error."""
    annotations = []
    if isinstance(statement, FUNCTIONS):
        annotations = [each.annotation for each in statement.args.args] + [statement.returns]
    elif isinstance(statement, _ast.AnnAssign) and not is_local:
        annotations = [statement.annotation]
    evaluations = [
        _ast.Expr(each, lineno=each.lineno, col_offset=0)
        for each in annotations
        if each and not isinstance(each, _ast.Constant)
    ]
    return [*evaluations, statement]


def compiled(source: str, path: str) -> CodeType:
    def too_new(what: str, line: int | None) -> TooNew:
        return TooNew(f"{what} is not in Python 3.{MINOR_VERSION}", (path, line, 0, None))

    compile(source, path, "exec", dont_inherit=True)
    try:
        tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST, _feature_version=MINOR_VERSION)
    except SyntaxError as error:
        raise too_new("this syntax", error.lineno) from None
    if line := line_of_newer_string(source):
        raise too_new("such a quote or backslash inside an f-string's braces", line)
    waiting: list[tuple[_ast.AST, bool]] = [(tree, False)]
    while waiting:
        node, is_local = waiting.pop()
        if name := newer_name_in(node):
            raise too_new(name, vars(node)["lineno"])
        is_local = isinstance(node, FUNCTIONS) or is_local and not isinstance(node, _ast.ClassDef)
        waiting += [(child, is_local) for child in children_of(node)]
        body = vars(node).get("body")
        if isinstance(body, list) and "__future__" not in source:
            body[:] = [each for statement in body for each in with_annotations(statement, is_local)]
    return compile(tree, path, "exec", dont_inherit=True)
