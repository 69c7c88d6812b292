"""Makes the library act as on the contest's machine: 64 bits, with threads and a deep stack."""

import _thread
import sys
from _frozen_importlib import ModuleSpec
from types import CodeType, ModuleType

import program_errors

TYPE_CHECKING = False  # typing is slow to load, and would be in every image
if TYPE_CHECKING:
    from threading import Thread
    from typing import Any, Callable

# For the driver's calls, and those that run a thread in line.
SPARE_FRAMES = 8
LARGEST_LIMIT = 2**31 - 1

set_real_limit = sys.setrecursionlimit
limit = sys.getrecursionlimit()
cached_depth = 0
# Up to Python 3.11, a call through a cache counts twice against the limit.
needs_single_count = False


def set_recursion_limit(new_limit: int) -> None:
    global limit
    set_real_limit(new_limit)  # for its errors
    limit = new_limit
    set_real_limit(min(limit * (1 + needs_single_count) + SPARE_FRAMES, LARGEST_LIMIT))


def wrap_in_cache(
    function: "Callable[..., Any]", size: int | None, is_typed: bool, info: "Any"
) -> "Callable[..., Any]":
    """Recursion through the C version takes the engine's stack, which holds only some hundreds."""
    cache: dict[object, Any] = {}  # least recently used first
    missing = object()
    hits = misses = 0

    def wrapper(*values: "Any", **named: "Any") -> "Any":
        global cached_depth, needs_single_count
        nonlocal hits, misses
        key = (*values, missing, *named.items()) if named else values
        if is_typed:
            key = (*key, *map(type, values), *map(type, named.values()))
        result = cache.get(key, missing) if size is None else cache.pop(key, missing)
        if result is not missing:
            hits += 1
            if size is None:
                return result
        else:
            misses += 1
            cached_depth += 1
            if 2 * (cached_depth + SPARE_FRAMES) >= limit and not needs_single_count:
                needs_single_count = True
                set_real_limit(2 * limit)
            try:
                result = function(*values, **named) if named else function(*values)
            finally:
                cached_depth -= 1
        cache[key] = result
        if size is not None and len(cache) > size:
            del cache[next(iter(cache))]
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        cache.clear()
        hits = misses = 0

    vars(wrapper).update(
        cache_info=lambda: info(hits, misses, size, len(cache)), cache_clear=cache_clear
    )
    return wrapper


def start_in_line(thread: "Thread") -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        program_errors.report(error, f"Exception in thread {thread.name}:\n")


def lack_threads(*_values: object, **_named: object) -> None:
    program_errors.tell("feature")


def adapt_threading(threading: "Any") -> None:
    threading.Thread.start = start_in_line
    threading.Thread.join = lambda thread, timeout=None: None
    # Whoever waits would wait for ever.
    threading.Condition.wait = lack_threads
    threading.stack_size = _thread.stack_size


def adapt_decimal(decimal: "Any") -> None:
    """With 32 bits its bounds are 425,000,000, which no result that fits in memory could tell."""
    most = decimal.MAX_PREC

    def narrowed(value: object) -> object:
        return max(-most, min(value, most)) if isinstance(value, int) else value

    class Context(decimal.Context):
        def __init__(self, *values: object, **named: object) -> None:
            super().__init__(*map(narrowed, values), **{k: narrowed(named[k]) for k in named})

        def __setattr__(self, name: str, value: object) -> None:
            super().__setattr__(name, narrowed(value))

    decimal.Context = Context
    decimal.setcontext(Context())


def resource_module() -> ModuleType:
    resource = ModuleType("resource")
    vars(resource).update(
        RLIM_INFINITY=-1,
        RLIMIT_DATA=2,
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
    )
    return resource


def offer(name: str, code: CodeType) -> None:
    """Lets compiled code be imported."""

    class Finder:
        def find_spec(self, wanted: str, *_places: object) -> ModuleSpec | None:
            return ModuleSpec(name, self) if wanted == name else None  # type: ignore[arg-type]

        def create_module(self, _spec: ModuleSpec) -> None:
            return None

        def exec_module(self, module: ModuleType) -> None:
            module.__file__ = code.co_filename
            exec(code, vars(module))

    sys.meta_path.insert(0, Finder())


def install() -> None:
    """After the program's modules are loaded, which must see the true sizes."""
    vars(sys).update(
        maxsize=2**63 - 1,
        platform="linux",
        setrecursionlimit=set_recursion_limit,
        getrecursionlimit=lambda: limit,
    )
    set_recursion_limit(limit)
    vars(_thread).update(stack_size=lambda size=0: 0)
    sys.modules["resource"] = resource_module()
    if "functools" in sys.modules:
        vars(sys.modules["functools"]).update(_lru_cache_wrapper=wrap_in_cache)
    if "decimal" in sys.modules:
        adapt_decimal(sys.modules["decimal"])
    if "threading" in sys.modules:
        adapt_threading(sys.modules["threading"])
    for name in "concurrent.futures", "multiprocessing":
        if name.partition(".")[0] in sys.modules:
            sys.modules[name] = None  # type: ignore[assignment]
