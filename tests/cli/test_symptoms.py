"""What a wrong answer's symptoms say on any problem, and only on evidence."""

import json
import unittest

from judging import JudgingCase

CASES = "T:1..3\nrepeat T\nA:1..100000 B:1..100000\nend\n"
EACH_IN_C = (
    '#include <stdio.h>\nint main(void) { long long t, a, b, sum = 0; scanf("%%lld", &t);\n'
    'while (t--) { scanf("%%lld %%lld", &a, &b); %s } }'
)
PRODUCT = EACH_IN_C % 'printf("Area %lld\\n", a * b);'
EACH = "total = 0\nfor _ in range(int(input())):\n    a, b = map(int, input().split())\n    %s\n"
UNSYNCED = (
    "#include <cstdio>\n#include <iostream>\nint main() {\nstd::ios::sync_with_stdio(false);\n"
    "long long t, a, b; std::cin >> t; while (t--) { %s } }"
)
IN_JAVA = (
    "import java.io.*;\nimport java.util.*;\npublic class Main {\n"
    "public static void main(String[] s) throws Exception {\n%s\n} }"
)

# Each file's source, its cause, and its line if it has one.
PROGRAMS = {
    "wraps.c": (EACH_IN_C % 'printf("Area %d\\n", (int)(a * b));', "32-bit overflow"),
    "capitals.py": (EACH % "print('AREA', a * b)", "letter case"),
    "unparted.py": (EACH % "print('Area', a * b, end='')", "answers run together"),
    "adds_up.py": (EACH % "total += a * b; print('Area', total)", "left over from the last case"),
    "debugs.py": (EACH % "print(a, b); print('Area', a * b)", "extra output"),
    "just_wrong.py": (EACH % "print('Area', a + b)", None),
    "mixes.cpp": (
        UNSYNCED % 'std::cin >> a >> b; std::cout << "Area "; printf("%lld\\n", a * b); fflush(0);',
        "mixed input or output",
        4,
    ),
    "mixes_reads.cpp": (
        UNSYNCED
        % 'long long x, y; scanf("%lld %lld", &x, &y); std::cout << "Area " << x * y << "\\n";',
        "mixed input or output",
        4,
    ),
    "mixes_harmlessly.cpp": (
        UNSYNCED % 'std::cin >> a >> b; if (t < 0) std::cout << 0; printf("Area %lld\\n", a + b);',
        None,
    ),
    "untrimmed.js": (
        "const lines = require('fs').readFileSync(0, 'utf8').split('\\n').slice(1);\n"
        "for (const [a, b] of lines.map((l) => l.split(' '))) console.log(`Area ${a * b}`);",
        "input not trimmed",
        1,
    ),
    "TwoReaders.java": (
        IN_JAVA
        % (
            "int t = new Scanner(System.in).nextInt(); Scanner in = new Scanner(System.in);"
            'while (t-- > 0) System.out.println("Area " + in.nextLong() * in.nextLong());'
        ),
        "two readers of one input",
        5,
    ),
}


class Symptoms(JudgingCase):
    def causes(self, description, reference, programs):
        result = self.run_puri(
            *("judge", "--json", "--format", self.write("input.format", description)),
            *("--reference", self.write("reference.c", reference)),
            *(self.write(name, source) for name, source in programs.items()),
        )
        self.assert_status(result, 1)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        return [(report.get("cause"), report.get("line")) for report in reports]

    def test_each_is_named_only_on_evidence(self):
        sources = {name: row[0] for name, row in PROGRAMS.items()}
        expected = [(*row[1:], None)[:2] for row in PROGRAMS.values()]
        self.assertEqual(self.causes(CASES, PRODUCT, sources), expected)

    def test_a_number_that_only_looks_wrapped(self):
        says = '#include <stdio.h>\nint main(void) { scanf("%%*d"); puts("%s"); }'
        for right, given in (("0000000101", "101"), (2**40, 0), (2**40 - 1, -1)):
            with self.subTest(right=right):
                causes = self.causes("N:1..3\n", says % right, {"my.py": f"print({given})"})
                self.assertEqual(causes, [(None, None)])

    def test_a_number_written_as_a_character(self):
        writes = IN_JAVA % (
            "Writer out = new BufferedWriter(new OutputStreamWriter(System.out));\n"
            "out.write(new Scanner(System.in).nextInt());\nout.flush();"
        )
        echo = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", n); }'
        self.assertEqual(
            self.causes("N:1..1000\n", echo, {"Main.java": writes}),
            [("number printed as a character", 6)],
        )


if __name__ == "__main__":
    unittest.main()
