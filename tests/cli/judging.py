"""What the tests of judge and hunt share."""

import json
import os

from support import EXAMPLES, GALLERY, ROOT, Case, puri

MAZE = GALLERY / "maze"
RIGHT = ROOT / "src/problems/maze/show/maze_solution.c"
EXAMPLE = EXAMPLES / "maze.in"  # its answer is 2

# A version manager's shim takes longer to start than most of these tests take to run.
SYSTEM_FIRST = {"PATH": f"/usr/bin:/bin:{os.environ['PATH']}"}

C_HEADERS = "signal stdio stdlib string sys/mman sys/stat time unistd".split()

# Each prints 2 only if it has read the example.
_PRINT = (
    f"console.log(parseInt(fs.readFileSync(%s, 'utf8')) - {EXAMPLE.read_text().split()[0]} + 2);"
)
_REQUIRE = "const fs = require('fs');"
NODE_PROGRAMS = {
    "AC_relative.js": _REQUIRE + _PRINT % "'./dev/stdin'" + "return; // import",
    "AC_platform.js": _REQUIRE + _PRINT % "process.platform == 'linux' ? 'dev/stdin' : 'in.txt'",
    "AC_module.mjs": "import fs from 'node:fs';" + _PRINT % "'dev/stdin'",
    "AC_import.js": "import * as fs from 'fs';" + _PRINT % "0",
    "AC_await.js": "const fs = (await import('fs'));" + _PRINT % "'/dev/stdin'",
    "CE_module.mjs": "import fs from 'fs'; if (",
    "CE_import.js": "import fs from 'fs'; if (",
    "CE_import.cjs": "import fs from 'fs';",
}


def c_program(body, before=""):
    includes = "".join(f"#include <{name}.h>\n" for name in C_HEADERS)
    return f"{includes}{before}\nint main(void) {{\n{body}\nreturn 0;\n}}\n"


def right_except(condition, action):
    """Maze's right program, but for what it does where `side` and `rooms` meet a condition."""
    last = '    printf("%d\\n", fewest'
    source = RIGHT.read_text().replace(last, f"if ({condition}) {{ {action} }}\n{last}")
    return f"#include <stdlib.h>\n#include <unistd.h>\n{source}"


class JudgingCase(Case):
    def run_puri(self, *arguments, env=None, **options):
        return puri(*arguments, env={**SYSTEM_FIRST, **(env or {})}, **options)

    def reports(self, *arguments, problem="maze", **options):
        result = self.run_puri("judge", problem, "--json", *arguments, **options)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        reports = [json.loads(line) for line in result.stdout.splitlines()]
        self.assert_status(result, int(any(report["verdict"] != "AC" for report in reports)))
        return reports

    def on_example(self, *arguments, **options):
        (report,) = self.reports("--input", EXAMPLE, *arguments, **options)
        return report

    def assert_verdicts(self, sources, *flags, problem="maze", **options):
        """Each file is named VERDICT_what.EXT. Returns the reports by those names."""
        paths = [self.write(name, source) for name, source in sources.items()]
        example = EXAMPLES / f"{problem}.in"
        reports = self.reports("--input", example, *flags, *paths, problem=problem, **options)
        self.assertEqual(len(reports), len(sources))
        for name, report in zip(sources, reports):
            with self.subTest(name):
                self.assertEqual(report["verdict"], name.split("_")[0], report)
        return dict(zip(sources, reports))
