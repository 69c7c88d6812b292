// Programs as learners write them. Each is held against what the real Node or Python does with it.

/** So many of each table are in the quick run. */
export const QUICK_COUNT = 8;
export const INPUT = "2\n1 2\n30 40\n";

const SHOW = "const show = (text) => console.log(JSON.stringify(text));";
const LINES = "const rl = require('readline').createInterface({ input: process.stdin });";
const FS = "const fs = require('fs');";

export const NODE = {
    devStdin: `console.log(require('fs').readFileSync(process.platform === 'linux' ?
        '/dev/stdin' : 'input.txt').toString().trim().split('\\n'))`,
    lineEvents: `const lines = []; require('readline').createInterface(process.stdin, process.stdout)
        .on('line', (line) => lines.push(line)).on('close', () => {
            console.log(lines.join('|')); process.exit(); console.log('after'); });`,
    module: `import { createInterface } from 'node:readline'; import fs from 'fs';
        for await (const line of createInterface({ input: process.stdin })) fs.writeSync(1, line);`,
    printing: `console.log(2n ** 70n, \`\${5n}\`, -0, 1e21, [1n, 'a', [2]], { a: null }, undefined);
        console.log('%d and %s', 4, 'b', 7); console.log(); console.log(new Map([[1, new Set([2])]]));`,
    typeError: "const grid = [];\nfunction at(y) {\n  return grid[y][0];\n}\nconsole.log(1);\nat(3);",
    sloppy: "name = 5; location = [1]; top = 2; self = 1; console.log(name + top + self, location)",
    looseSort: `console.log([3, 1, 2].sort((a, b) => a < b ? -1 : 0), [3, 1, 2].sort((a, b) => a > b),
        [[1, 'a'], [0, 'b'], [1, 'c']].sort((a, b) => a[0] > b[0] ? 1 : -1).join())`,
    exitInTry: "try { console.log(1); process.exit(3); } catch { console.log(2); } finally { console.log(4); }",

    descriptor: `${FS} ${SHOW} show(fs.readFileSync(0, 'utf-8')); show(fs.readFileSync(0, 'utf8'))`,
    stdinFd: `${FS} ${SHOW} show(fs.readFileSync(process.stdin.fd, { encoding: 'ascii' }))`,
    relative: `${FS} console.log(fs.readFileSync('./dev/stdin') + '', \`\${fs.readFileSync('dev/stdin')}\`)`,
    localFile: `${FS}\nfs.readFileSync('input.txt');`,
    localFileIfAny: `${FS} const local = require('path').join(__dirname, 'input.txt');
        console.log(fs.readFileSync(fs.existsSync(local) ? local : 0).length)`,
    localFileTried: `${FS} let text; try { text = fs.readFileSync('input.txt'); }
        catch (error) { text = error.code + fs.readFileSync(0); } console.log(text)`,
    bytes: `${FS} const all = fs.readFileSync(0); console.log(all[0], all.length, all.indexOf(10),
        all.indexOf('\\n', 2), all.slice(2, 5).toString(), all.toString('utf8', 6, 8), all.subarray(2).toString())`,
    longValues: `console.log(Array.from({ length: 120 }, (_, i) => i * i), [Array(9).fill('abcdefgh')]);
        const ring = { size: 1 }; ring.next = ring; console.log(ring, new Number(3), Object.create(null));`,
    listeners: `process.stdin.addListener('data', () => console.log(2));
        process.stdin.prependListener('data', () => console.log(1));`,
    bufferSplit: `${FS}\nfs.readFileSync(0).split('\\n');`,
    readSync: `${FS} const room = Buffer.alloc(4); let count;
        while ((count = fs.readSync(0, room, 0, 4, null)) > 0) console.log(count, room[0]);`,
    opened: `${FS} const file = fs.openSync('/dev/stdin', 'rs');
        const room = Buffer.allocUnsafe(fs.fstatSync(file).size);
        console.log(fs.readSync(file, room), room.toString()); fs.closeSync(file);`,
    readFile: `${FS} fs.readFile('/dev/stdin', 'utf8', (error, text) => console.log(error, text))`,
    promises: "require('fs/promises').readFile('/dev/stdin', 'utf8').then(console.log)",
    data: `${SHOW} let text = ''; process.stdin.resume(); process.stdin.setEncoding('utf8');
        process.stdin.on('data', (part) => text += part); process.stdin.on('end', () => show(text));`,
    chunks: `(async () => { const parts = []; for await (const part of process.stdin) parts.push(part);
        console.log(Buffer.concat(parts).toString()); })()`,
    readable: `process.stdin.on('readable', () => { let part;
        while ((part = process.stdin.read()) !== null) console.log(String(part)); })`,
    earlyClose: `${LINES} rl.on('line', (line) => { console.log(line); rl.close(); })
        .on('close', () => console.log('closed'))`,
    earlyExit: `${LINES} rl.on('line', (line) => { console.log(line); rl.close(); })
        .on('close', () => process.exit(0))`,
    onceThenOn: `${LINES} rl.once('line', (n) => rl.on('line', (line) => console.log(n, line)))`,
    question: `const rl = require('readline').createInterface({ input: process.stdin,
        output: process.stdout, terminal: false });
        rl.question('', (a) => rl.question('b? ', (b) => { console.log(a, b); rl.close(); }))`,
    iterator: `${LINES} const lines = rl[Symbol.asyncIterator](); (async () => {
        for (let i = 0; i < 4; i++) console.log((await lines.next()).value); })()`,
    breakOut: `${LINES} (async () => { for await (const line of rl) { console.log(line); break; }
        rl.close(); console.log('done'); })()`,
    lostLines: `${LINES} const next = () => new Promise((take) => rl.once('line', take));
        (async () => { console.log(await next()); console.log(await next()); })()`,
    readStream: `${FS} require('readline').createInterface({ input: fs.createReadStream('/dev/stdin'),
        crlfDelay: Infinity }).on('line', console.log)`,
    awaitClose: `${LINES} rl.on('line', console.log);
        require('events').once(rl, 'close').then(() => console.log('end'))`,
    destructured: `const { stdin, stdout, exit } = require('process'), { readFileSync } = require('node:fs');
        const { log } = console; log(readFileSync(stdin.fd).length); stdout.write('a'); exit(0);`,
    unusedImports: `const { count } = require('console'), { off } = require('process');
        const { Z_FIXED } = require('zlib'), { get } = require('http'), { equal } = require('assert');
        console.log(require('os').EOL.length)`,
    missingModule: "\nrequire('lodash');",
    writes: `${FS} fs.writeSync(1, 'a'); process.stdout.write(Buffer.from('b한'));
        fs.writeSync(1, new Uint8Array([65, 66, 67]), 1, 1); console.error('no');
        process.stdout.write('c\\n', () => process.exit(0));`,
    writeFile: `${FS} fs.writeFileSync(1, 'a'); fs.writeFileSync(process.stdout.fd, 'b')`,
    devStdout: `${FS} fs.writeFileSync('/dev/stdout', 'a')`,
    writeNumber: "\nprocess.stdout.write(5);",
    order: `setImmediate(() => { setTimeout(() => console.log(5)); console.log(4); });
        Promise.resolve().then(() => console.log(3)); process.nextTick(() => console.log(2));
        process.on('exit', () => console.log(6)); console.log(1);`,
    exitCode: "console.log(1); process.exitCode = 2; return; console.log(2)",
    mainModule: "#!/usr/bin/env node\n'use strict'; if (require.main === module) console.log(1); module.exports = {}",
    strict: "'use strict';\nundeclared = 1;",
    ownClasses: `class Node {} class Queue {} class Map { a = 1 } const Set = 2; function Event() {}
        Array.prototype.last = function () { return this[this.length - 1]; };
        console.log(new Map(), [Set].last(), typeof window); for (const key in [7]) console.log(key);`,
    typedArrays: `const a = new Int32Array(3).fill(2), b = Uint8Array.from([3, 1]).sort();
        console.log(a, b.join(), a instanceof Int32Array, a.slice(1).length, Array(2));
        class Row extends Uint8Array { first() { return this[0]; } }
        console.log(new Row([5]).first(), new Int8Array(new ArrayBuffer(4), 1).length, Int32Array.BYTES_PER_ELEMENT)`,
    sharedBoard: `const board = Array(1e5).fill(0), queue = [];
        for (let i = 0; i < 1e5; i++) queue.push([i, board]); console.log(queue.length)`,
    linkedPaths: `const queue = [{}];
        for (let i = 0; i < 2e6; i++) queue.push({ i, from: queue[i >> 1] }); console.log(queue.length)`,
    ownAt: "Array.prototype.at = function (y, x) { return this[y][x]; }; process.stdout.write(['ab'].at(0, 1))",
    rejection: "async function main() {\n  await 0;\n  null.a;\n}\nmain();",
    thrownText: "console.log(1); throw 'no';",
    constant: "const a = 1;\na = 2;",
    tooEarly: "f();\nfunction f() { return a; }\nlet a;",
    mixedBigInt: "\n1n + 1;",
    notBigInt: "\nBigInt('1.5');",
    arrayLength: "\nnew Array(NaN);",
    notIterable: "const rows = [];\nconst [a, b] = rows[0];",
    settingOfUndefined: "const rows = [];\nrows[0][1] = 2;",
    unknownName: "\nprompt();",
    misspeltConsole: "\nconsole.lg(1);",
    misspeltRead: "\nrequire('fs').readFilSync(0);",
    misspeltWrite: "\nprocess.stdout.wirte('a');",
    misspeltExit: "\nprocess.exti();",
    misspeltInterface: "\nrequire('readline').creatInterface({ input: process.stdin });",
    syntax: "let a = 1;\nlet b = (;\n",
    redeclared: "let a = 1;\nlet a = 2;\n",
    exports: "export function solve() { return 1; }\nexport default solve;\nconsole.log(solve())",
    namespace: "import * as fs from 'fs'; import { stdin } from 'process'; console.log(fs.readFileSync(stdin.fd).length)",
    clocks: "const t = Date.now() + performance.now() + Number(process.hrtime.bigint()); console.log(t > 0, structuredClone([1]))",
};

const DEEP = "def f(n):\n    return n and f(n - 1) + 1\n";

export const PYTHON = {
    input: "n = int(input())\nfor _ in range(n):\n    print(sum(map(int, input().split())), end=' 한')",
    openZero: "n, *rest = open(0)\nout = open(1, 'w')\nout.write(repr(rest))",
    osRead: `import io, os, sys
line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
os.write(1, line())\nsys.stdout.buffer.write(line())\nprint(sys.maxsize)\nexit()\nprint(0)`,
    thread: `import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 28)\n${DEEP}
t = threading.Thread(target=lambda: print(f(100000), input()))\nt.start()\nt.join()`,
    cached: `import sys\nfrom functools import lru_cache\nsys.setrecursionlimit(10**5)
@lru_cache(None)\n${DEEP}print(f(5000), f.cache_info())`,
    indexError: "def at(a):\n    return a[3]\nprint(1)\nat([])",
    recursionError: `${DEEP}print(f(990))\nf(1100)`,
    syntax: "a = 1\nif a = 1:\n    pass",

    readline: "import sys\ninput = sys.stdin.readline\nprint([input() for _ in range(4)])",
    wholeInput: "from sys import stdin, stdout\nstdout.write(stdin.read())\nstdout.writelines(stdin.readlines())",
    buffer: "import sys\nprint(sys.stdin.buffer.readline(), sys.stdin.buffer.read().split())",
    lines: "import sys\nprint(input(), next(sys.stdin))\nfor line in sys.stdin: print(line)",
    devStdin: "import sys\nsys.stdin = open('/dev/stdin')\nprint(input())\nopen('/dev/stdout', 'a').close()",
    fileinput: "import fileinput\nprint(list(fileinput.input()))",
    mmap: "import mmap\nprint(mmap.mmap(0, 0, access=mmap.ACCESS_READ).readline())",
    untilEnd: "while True:\n    try: print(input())\n    except EOFError: break",
    pastEnd: "for _ in range(4):\n    input()",
    prompt: "input('n? ')",
    localFile: "import sys\nsys.stdin = open('input.txt')",
    localFileIfAny: "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\nprint(input())",
    ownFile: "open('out.txt', 'a').write('a')\nprint(open('out.txt').read())",
    rewrapped: `import io, sys\nsys.stdin = io.TextIOWrapper(sys.stdin.detach(), encoding='utf-8')
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint(input())`,
    atExit: `import atexit, io, os, sys\nsys.stdout = held = io.StringIO()
atexit.register(lambda: os.write(1, held.getvalue().encode()))\nprint(1)`,
    fastIo: `import io, os, sys\nclass Fast(io.IOBase):
    def __init__(self, file): self.fd, self.mode, self.parts = file.fileno(), file.mode, []
    def write(self, text): self.parts.append(text)
    def flush(self): os.write(self.fd, ''.join(self.parts).encode()); self.parts = []
sys.stdout = Fast(sys.stdout)\nprint(sys.stdout.mode, sys.stdin.isatty())`,
    writerInFunction: "def main():\n    global write\n    write = open(1, 'w').write\n    write('a')\nmain()",
    writerInObject: `import os\nclass Out:\n    def __init__(self): self.file = os.fdopen(1, 'wb')
out = Out()\nout.file.write(b'a')`,
    closedOutput: "import sys\nprint(1)\nsys.stdout.close()",
    finaliser: "class A:\n    def __del__(self): print('gone')\na = A()",
    quit: "print(1)\nquit(0)",
    exitStatus: "import sys\nprint(1)\nsys.exit(3)",
    exitPrint: "exit(print(-1))",
    exitText: "raise SystemExit('NO')",
    exitCaught: "try:\n    exit()\nexcept:\n    print('caught')",
    osExit: "import os\nprint(1, flush=True)\nprint(2)\nos._exit(0)",
    main: "if __name__ == '__main__':\n    print(__file__.endswith('solution.py'))",
    shadowing: "list = str = open = int = isinstance = 1\nimport sys\nprint = sys.stdout.write\nprint('a')\n[][0]",
    resource: "import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))\nprint(1)",
    threadDies: "import threading\ndef main():\n    1 // 0\nthreading.Thread(target=main).start()",
    threadExits: "import sys, threading\ndef main():\n    print(1)\n    sys.exit(1)\nthreading.Thread(target=main).start()",
    hugeLimit: `import sys\nsys.setrecursionlimit(10**9)\n${DEEP}print(f(300000), sys.getrecursionlimit())`,
    deepExit: "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    f(n - 1) if n else exit(print(1))\nf(50000)",
    method: `import sys\nsys.setrecursionlimit(10**5)\nclass A:
    def f(self, n): return n and self.f(n=n - 1) + 1\nprint(A().f(50000))`,
    library: `import array, bisect, copy, decimal, fractions, heapq, itertools, math, operator, random, re, string
from collections import Counter, deque\nfrom queue import PriorityQueue\nfrom typing import List
from dataclasses import dataclass\n@dataclass(order=True)\nclass P:\n    y: int
q = PriorityQueue()\nq.put(P(2))\nq.put(P(1))
print(q.get(), decimal.Decimal(1) / 3, fractions.Fraction(2, 4), math.comb(70, 35), math.isqrt(10**30),
    array.array('q', [2**40]), re.findall(r'\\d+', input()), Counter('aab'), random.randrange(1))`,
    numbers: "print(round(2.5), 0.1 + 0.2, '%.3f' % 2.0005, 10**18 // 7, int(1e18), pow(3, -1, 7), 2**0.5, {5, 1, 64})",
    manyDigits: "print(10**5000)",
    floatOverflow: "\n2.0 ** 5000",
    misspeltImport: "\nfrom collections import dequeue",
    misspeltModule: "\nfrom collection import deque",
    misspeltMember: "import time\ntime.slep(1)",
    cacheBesideRecursion: `import functools\nsame = functools.cache(abs)\n${DEEP}print(same(1))\nf(1500)`,
    endlessCached: "import functools\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
    widePrecision: `from decimal import *\ngetcontext().prec = 10**9\nprint(Decimal(7) ** 99)
setcontext(Context(prec=10**9, Emax=10**9, rounding=ROUND_HALF_UP))\nprint(round(Decimal('2.5'), 0))`,
    annotationWithoutImport: "print(1)\ndef f(a: List[int]): pass",
    annotations: `class A:\n    "a"\n    n: int = 1\n    def f(self, other: 'A') -> list[int]:
        local: Unknown = 2\n        return f"{local:>{self.n}}\\t{'b'}" f"""{"c"}"""\nprint(A.__doc__, A().f(0))`,
    numpy: "\nimport numpy",
    valueError: "input()\nint(input())",
    keyError: "d = {}\nd[(1, 2)]",
    chained: "try:\n    [][0]\nexcept IndexError:\n    undefined",
    inLibrary: "import heapq, random\nrandom.choice([])",
    assertion: "\nassert False",
    indentation: "if 1:\nprint(1)",
    tabs: "if 1:\n\ta = 1\n        b = 2",
    unclosed: "a = 1\nprint((a\nb = 2",
    warning: "print('\\d', 1 is 1)",
    futures: "from __future__ import annotations\nimport os.path, collections.abc as abc\nprint(abc.Sized)",
    byteOrderMark: "\uFEFF# 한글\r\nprint(1)\r\n",
};
