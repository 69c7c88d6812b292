"""Programs that print the right square for `s`, but fail in a fresh process when `s` is 17. Each is
something that a warm server could hide. A and `s` are put in front by test_warm.py."""

_SHOW = "print(A[s])\nif s == 17:\n "
_CYCLE = "class C:\n def __del__(self, write=sys.stdout.write): write('bye')\n"
PYTHON = [
    ("RE", _SHOW + "os._exit(1)"),
    ("RE", _SHOW + "sys.exit('done')"),
    ("RE", _SHOW + "sys.exit(0.0)"),
    ("RE", "import collections\ntyping = 0\n" + _SHOW + "collections.abc"),
    ("RE", "import collections\n" + _SHOW + "collections.abc\nimport typing"),
    ("RE", "import collections\nif s < 0: import typing\n" + _SHOW + "collections.abc"),
    ("RE", _SHOW + "sys.modules['heapq']\nimport heapq"),
    ("RE", _SHOW + "sys.modules['_ast'], sys.modules['gc']"),
    ("RE", _SHOW + "sys._getframe(1)"),
    ("RE", _SHOW + "serve"),
    ("RE", "class Out: write = len\n" + _SHOW + "sys.stdout.flush(); sys.stdout = Out()"),
    ("WA", _CYCLE + _SHOW + "c = C(); c.me = c"),
    ("WA", _CYCLE + _SHOW + "sys.kept = C()"),
    ("WA", _SHOW + "import atexit; atexit.register(print, 0)"),
    ("WA", _SHOW + "import weakref; weakref.finalize(sys, print, 0)"),
    ("WA", _SHOW + "import threading; threading.Timer(0.01, print, [0]).start()"),
    ("WA", _SHOW + "sys.kept = open(1, 'w', closefd=False); sys.kept.write('0')"),
    ("WA", _SHOW + "__doc__ or print(0)"),
    (
        "WA",
        "def g(write=os.write):\n try: yield\n finally: write(1, b' 0 ')\n"
        + _SHOW
        + "sys.kept = g(); next(sys.kept)",
    ),
]


def _remembering(place: str) -> str:
    return f"if (s !== 17) {place} = 1; if ({place} == 1) show();"


_THEN = "show(); if (s === 17) "
NODE = [
    ("WA", "setImmediate(show); if (s === 17) process.exit();"),
    ("RE", _THEN + "process.exitCode = 1;"),
    ("RE", _THEN + "process.exit('no');"),
    ("RE", _THEN + "Promise.reject(1);"),
    ("RE", _THEN + "(function () { 'use strict'; undeclared = () => 0; })();"),
    ("WA", _remembering("fs.seen")),
    ("WA", _remembering("fs.readFileSync.seen")),
    ("WA", _remembering("require('readline').seen")),
    ("WA", _remembering("require('util').seen")),
    ("WA", _remembering("process.env.SEEN")),
    ("WA", _remembering("Buffer.seen")),
    ("WA", _remembering("Buffer.of(1).__proto__.seen")),
    ("WA", _remembering("require.cache.seen")),
    ("WA", _THEN + "typeof URL === 'undefined' || show();"),
    ("WA", _THEN + "globalThis['Abort' + 'Signal'] && show();"),
    ("WA", _THEN + "module.filename && show();"),
    ("WA", _THEN + "fs.readFileSync(0) instanceof Uint8Array && show();"),
    ("WA", _THEN + "{ Object.prototype.more = 1; process.argv.more && show(); }"),
    ("WA", _THEN + "process.once('beforeExit', () => setImmediate(show));"),
    ("WA", _THEN + "process.on('exit', show);"),
    ("WA", "if (s !== 17) show(); else setTimeout(show, 0).unref(), process.exit();"),
]

_FLUSHED = "w.flush(); if (s == 17) "
JAVA = [
    (
        "WA",
        _FLUSHED + "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(0)));",
    ),
    ("WA", "if (s != 17) w.flush();"),
    ("WA", "try { if (s == 17) System.exit(0); } finally { w.flush(); }"),
    ("RE", "w.flush(); System.exit(s == 17 ? 1 : 0);"),
    (
        "WA",
        'if (s != 17) System.setProperty("k", ""); if (System.getProperty("k") != null) w.flush();',
    ),
    (
        "WA",
        "if (s != 17) Locale.setDefault(Locale.KOREA);"
        "if (Locale.getDefault() == Locale.KOREA) w.flush();",
    ),
    (
        "WA",
        "if (s != 17) Thread.currentThread().setPriority(1);"
        "if (Thread.currentThread().getPriority() == 1) w.flush();",
    ),
    ("WA", _FLUSHED + "for (int i = 0; i < 9000; i++) System.out.write('0');"),
    (
        "WA",
        "w = new PrintWriter(new FileOutputStream(FileDescriptor.out)); w.print(A[s]);"
        "try { if (s == 17) System.exit(0); } finally { w.flush(); }",
    ),
]

_WRITTEN = "Console.Write(s * s); if (s == 17) "
CSHARP = [
    ("WA", _WRITTEN + "AppDomain.CurrentDomain.ProcessExit += (_, _) => Console.Write(0);"),
    ("WA", _WRITTEN + "new Thread(() => { Thread.Sleep(300); Console.Write(0); }).Start();"),
    (
        "WA",
        'if (s != 17) Environment.SetEnvironmentVariable("K", "1");'
        'if (Environment.GetEnvironmentVariable("K") != null) Console.Write(s * s);',
    ),
]
