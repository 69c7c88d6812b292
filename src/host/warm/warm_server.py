"""Runs a Python program once for each request, in a fork. linux/worker_pool.h has the protocol.

The fork becomes the script: it runs in this very module, emptied, and the interpreter ends it.

Usage: warm_server.py PROGRAM
"""


def serve() -> None:
    import sys

    fresh_modules = set(sys.modules)
    import _ast
    import _io  # type: ignore[import]
    import atexit
    import gc
    import posix

    requests, replies, declined = 4, 5, 75
    # None of these reads the input or starts a thread on import.
    usual_modules = """array bisect collections copy dataclasses decimal enum fractions functools
        heapq io itertools json math operator os pprint queue random re string sys threading
        typing"""
    # With these a program can see the frames above it, or when garbage is collected.
    prying_names = "__del__ _getframe extract_stack f_back gc inspect orig_argv weakref"
    # And with these, that a module was loaded before its turn, as typing loads collections.abc.
    searching_names = "abc dir eval exec getattr hasattr importlib modules vars"

    def names_in(script: object) -> "set[str]":
        pieces = [script]
        for piece in pieces:
            pieces += getattr(piece, "co_consts", ())
        return {name for piece in pieces for name in getattr(piece, "co_names", ())}

    def load_imports(statements: "list[_ast.stmt]", only_leading: bool) -> None:
        """Only what the program is sure to import, at its top level."""
        for statement in statements:
            if isinstance(statement, _ast.Import):
                modules = [alias.name for alias in statement.names]
            else:
                modules = [str(statement.module)] if isinstance(statement, _ast.ImportFrom) else []
            if only_leading and not modules:
                return
            for module in modules:
                if module in usual_modules.split():
                    __import__(module)

    def has_last_words(thing: object) -> bool:
        """A file that is only read has none, and nor has a generator expression."""
        if isinstance(thing, _io._IOBase):
            return not thing.closed and thing.writable()
        return getattr(thing, "__name__", "") != "<genexpr>"

    def leave_quickly() -> None:
        """The last exit hook. Tidying up is slow, and shows only if something is left to close."""
        things = gc.get_objects()
        kinds = {kind for kind in set(map(type, things)) if hasattr(kind, "__del__")}
        closing = [thing for thing in things if type(thing) in kinds] if kinds else []
        if sys.stdout is sys.__stdout__ and not any(map(has_last_words, closing)):
            sys.stdout.flush()
            posix._exit(0)
        gc.unfreeze()

    for name in set(sys.modules) - fresh_modules:
        del sys.modules[name]
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    code = compile(source, sys.argv[0], "exec")
    names = names_in(code)
    if names.intersection(prying_names.split()):
        posix._exit(declined)
    if hasattr(gc, "freeze"):  # PyPy lacks it, and tidies little
        atexit.register(leave_quickly)
    tree = compile(source, sys.argv[0], "exec", _ast.PyCF_ONLY_AST)
    load_imports(tree.body, only_leading=bool(names.intersection(searching_names.split())))
    del globals()["serve"], tree
    globals().update(__file__=sys.argv[0], __doc__=None)
    # A collection in a fork would otherwise copy every page.
    getattr(gc, "freeze", gc.collect)()

    status = 0
    while posix.write(replies, bytes([status != 0])) and posix.read(requests, 1):
        if posix.fork() == 0:
            posix.closerange(requests, replies + 1)
            try:
                exec(code, globals())
            except BaseException as end:
                if type(end) is not SystemExit or repr(end.code) not in ("None", "0"):
                    posix._exit(1)
            if "threading" not in sys.modules:  # or else the interpreter first waits for threads
                atexit._run_exitfuncs()
            return
        status = posix.wait()[1]


serve()
