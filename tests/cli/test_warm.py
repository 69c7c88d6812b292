"""Warm runners, on programs as people write them. The problem is to square a number from 1 to 100.
Each program looks its answer up, and notes in a file every time that it runs cold."""

import json
import unittest
from pathlib import Path
from typing import Any

import cold_failures
from judging import JudgingCase
from support import sample_of, slow
from test_conda import ACTIVE, PREFIX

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
        if extension == "cs":
            return body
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

    def judge_all(self, paths: "list[Path]", *flags: str, **options: Any) -> "list[Any]":
        problem = ["--generator", self.write("generator.c", GENERATOR)]
        problem += ["--reference", self.write("reference.c", REFERENCE)]
        result = self.run_puri(
            "judge", *problem, "--json", "--no-sandbox", *flags, *paths, **options
        )
        self.assertEqual(len(result.stdout.splitlines()), len(paths), result.stderr)
        return [json.loads(line) for line in result.stdout.splitlines()]

    def judge(self, extension, body, *flags):
        log = self.write("log", "")
        path = self.write(f"program.{extension}", self.source(extension, body, log))
        return self.judge_all([path], *flags)[0], len(log.read_text())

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

    def assert_found(
        self, extension: str, start: str, failures: "list[tuple[str, str]]", **options: Any
    ) -> None:
        log = self.write("log", "")
        paths = [
            self.write(f"{number}.{extension}", self.source(extension, start + body, log))
            for number, (_, body) in enumerate(failures)
        ]
        for (verdict, body), report in zip(failures, self.judge_all(paths, **options)):
            with self.subTest(body):
                self.assertEqual((report["verdict"], report.get("input")), (verdict, "17\n"))

    def test_python_hides_no_failure(self):
        self.assert_found("py", "s = int(input())\n", sample_of(cold_failures.PYTHON, 2))

    def test_node_hides_no_failure(self):
        start = "const s = +fs.readFileSync(0), show = () => console.log(A[s]);"
        self.assert_found("js", start, sample_of(cold_failures.NODE, 5))

    def test_java_hides_no_failure(self):
        start = f"{READ} PrintWriter w = new PrintWriter(System.out); w.print(A[s]);"
        self.assert_found("java", start, sample_of(cold_failures.JAVA, 4))

    @slow
    @unittest.skipUnless((PREFIX / "lib/dotnet").exists(), "there is no .NET")
    def test_csharp_hides_no_failure(self):
        start = "int s = int.Parse(Console.ReadLine());"
        self.assert_found("cs", start, cold_failures.CSHARP, env=ACTIVE)

    def test_what_cannot_run_warm_runs_cold(self):
        fails_warm = "if s % 10 == 0 and b'warm_' in open('/proc/self/cmdline', 'rb').read(): 1 / 0"
        body = f"s = int(input())\n{fails_warm}\nprint(A[s])"
        report, cold_runs = self.judge("py", body)
        self.assertEqual((report["verdict"], report["passed"]), ("AC", CASES))
        self.assertGreaterEqual(cold_runs, 10)


if __name__ == "__main__":
    unittest.main()
