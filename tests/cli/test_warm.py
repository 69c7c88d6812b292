"""Warm runners, on programs as people write them. The problem is to square a number from 1 to 100.
Each program looks its answer up, and notes in a file every time that it runs cold."""

import json
import unittest

from judging import JudgingCase
from support import sample_of

CASES = 100
TABLE = ",".join(str(number**2) for number in range(CASES + 1))
GENERATOR = "int main(int count, char **words) { puts(words[1]); }"
REFERENCE = 'int s; int main() { scanf("%d", &s); printf("%d\\n", s * s); }'
# The first case in each lane, and any that a busy machine slows.
FEW = 20

PYTHON = {
    "input": "print(A[int(input())])",
    "buffer": "sys.stdout.buffer.write(b'%d' % A[int(sys.stdin.buffer.read())])",
    "open_0": "out = open(1, 'w')\nout.write(str(A[int(open(0).read())]))",
    "os_read": "os.write(1, b'%d' % A[int(os.read(0, os.fstat(0).st_size))])",
    "exit": "if __name__ == '__main__':\n print(A[int(sys.stdin.readline())])\n exit(0)\nprint(0)",
    "thread": "import threading, math\nmath.runs = getattr(math, 'runs', 0) + 1\n"
    "threading.stack_size(1 << 26)\n"
    "threading.Thread(target=lambda: print(A[int(input())] * math.runs)).start()",
}
READ = "int s = new Scanner(System.in).nextInt();"
JAVA = {
    "static_field": f"{READ} System.out.println(A[s] * ++runs);",
    "closed_streams": "BufferedReader r = new BufferedReader(new InputStreamReader(System.in));"
    "Writer w = new BufferedWriter(new OutputStreamWriter(System.out));"
    'w.write("" + A[Integer.parseInt(r.readLine())]); r.close(); w.close();',
    "exit": f"{READ} try {{ System.out.print(A[s]); System.exit(0); }}"
    "finally { System.out.print(0); }",
    "thread": f"new Thread(null, () -> {{ {READ} System.out.println(A[s]); }}, "
    '"", 1 << 26).start();',
}
NODE = {
    "dev_stdin": "runs = (globalThis.runs ?? 0) + 1;"
    "console.log(A[+fs.readFileSync('/dev/stdin')] * runs);",
    "relative": "console.log(A[+fs.readFileSync('dev/stdin')]);",
    "readline": "const rl = require('readline').createInterface(process.stdin, process.stdout);"
    "let s; rl.on('line', (line) => { s = +line; rl.close(); })"
    ".on('close', () => { console.log(A[s]); process.exit(); });",
    "stream": "let s = ''; process.stdin.setEncoding('utf8').on('data', (d) => s += d)"
    ".on('end', () => process.stdout.write(`${A[+s]}`));",
    "exit": "setImmediate(() => console.log(0)); if (require.main === module)"
    "fs.writeSync(1, `${A[+fs.readFileSync(0, 'utf8')]}`); process.exit(0);",
}


class Warm(JudgingCase):
    def source(self, extension, body, log):
        """Only a server's command line has the word "warm"."""
        if extension == "py":
            note = "b'warm_' in open('/proc/self/cmdline', 'rb').read() or os.write(LOG, b'.')"
            log = f"os.open({str(log)!r}, os.O_WRONLY | os.O_APPEND)"
            return f"import os, sys\nA = [{TABLE}]\n{note.replace('LOG', log)}\n{body}\n"
        if extension == "js":
            return f"""const fs = require('fs'), A = [{TABLE}];
                if (!fs.readFileSync('/proc/self/cmdline').includes('warm_'))
                    fs.appendFileSync('{log}', '.');
                {body}"""
        return f"""import java.io.*; import java.util.*;
            class Main {{
                static int runs; static int[] A = {{{TABLE}}};
                public static void main(String[] words) throws Exception {{
                    if (!System.getProperty("sun.java.command").contains("warm"))
                        try (Writer log = new FileWriter("{log}", true)) {{ log.write("."); }}
                    {body}
                }}
            }}"""

    def judge(self, extension, body, *flags):
        log = self.write("log", "")
        path = self.write(f"program.{extension}", self.source(extension, body, log))
        problem = ["--generator", self.write("generator.c", GENERATOR)]
        problem += ["--reference", self.write("reference.c", REFERENCE)]
        result = self.run_puri("judge", *problem, "--json", "--no-sandbox", *flags, path)
        self.assertTrue(result.stdout, result.stderr)
        return json.loads(result.stdout), len(log.read_text())

    def assert_run_warm(self, extension, bodies, *flags):
        for name, body in sample_of(bodies.items(), 2):
            with self.subTest(name):
                report, cold_runs = self.judge(extension, body, *flags)
                self.assertEqual((report["verdict"], report["passed"]), ("AC", CASES), report)
                self.assertIn(cold_runs, range(1, FEW))

    def test_python(self):
        self.assert_run_warm("py", PYTHON)

    def test_pypy(self):
        self.assert_run_warm("py", {"exit": PYTHON["exit"]}, "--toolchain=pypy")

    def test_java(self):
        self.assert_run_warm("java", JAVA)

    def test_node(self):
        self.assert_run_warm("js", NODE)

    def test_what_fails_in_a_fresh_process_does_not_pass_warm(self):
        python = "s = int(input())\nprint(A[s])\nif s == 77: "
        java = f"{READ} PrintWriter w = new PrintWriter(System.out); w.print(A[s]);"
        node = "const s = +fs.readFileSync(0); const show = () => console.log(A[s]);"
        for verdict, extension, body in [
            ("RE", "py", python + "os._exit(1)"),
            ("RE", "py", python + "sys.exit('done')"),
            ("WA", "java", java + "if (s != 77) w.flush();"),
            ("WA", "java", java + "try { if (s == 77) System.exit(0); } finally { w.flush(); }"),
            ("RE", "java", java + "w.flush(); System.exit(s == 77 ? 1 : 0);"),
            ("WA", "js", node + "setImmediate(show); if (s === 77) process.exit();"),
            ("RE", "js", node + "show(); process.exitCode = +(s === 77);"),
            ("RE", "js", node + "show(); if (s === 77) Promise.reject(1);"),
        ]:
            with self.subTest(body):
                report, _ = self.judge(extension, body)
                self.assertEqual((report["verdict"], report.get("input")), (verdict, "77\n"))

    def test_what_cannot_run_warm_runs_cold(self):
        fails_warm = "if s % 10 == 0 and 'warm_server' in sys.modules: exit(1)"
        body = f"s = int(input())\n{fails_warm}\nprint(A[s])"
        report, cold_runs = self.judge("py", body)
        self.assertEqual((report["verdict"], report["passed"]), ("AC", CASES))
        self.assertGreaterEqual(cold_runs, 10)


if __name__ == "__main__":
    unittest.main()
