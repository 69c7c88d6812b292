"""With only the descriptions, hunt catches nine in ten of the gallery's wrong answers.

Prints the bytes of each counterexample beside those that the problem's own tooling gets.
"""

import json
import unittest
from pathlib import Path

from support import GALLERY, ROOT, Case, puri
from test_formats import hunt

# The longest counterexample that is still quick to read, in words. Brackets, the eighth family, is
# quick enough for test_formats.py.
MOST_WORDS = {
    "backpack": 8,
    "best-stretch": 5,
    "bookings": 7,
    "islands": 14,
    "longest-walk": 21,  # 11 vertices; no tree of fewer than 10 shows the mistake
    "pile": 7,
    "roads": 13,
}
# Forklift's programs are functions, and a description is of what a whole program reads.
FORKLIFT_MAINS = {
    ".c": """
#include <stdio.h>
static size_t read_words(const char *format, char words[][51], const char *list[]) {
    size_t count = 0;
    scanf(format, &count);
    for (size_t i = 0; i < count; i++) {
        scanf("%50s", words[i]);
        list[i] = words[i];
    }
    return count;
}
int main(void) {
    static char words[150][51];
    const char *list[150];
    size_t rows = read_words("%zu %*u", words, list);
    size_t requests = read_words("%zu", words + rows, list + rows);
    printf("%d\\n", solution(list, rows, list + rows, requests));
}
""",
    ".cpp": """
#include <iostream>
#include <iterator>
int main() {
    std::vector<std::string> words(std::istream_iterator<std::string>(std::cin), {});
    auto count = words.begin() + 2 + std::stoi(words[0]);
    std::cout << solution({words.begin() + 2, count}, {count + 1, words.end()}) << "\\n";
}
""",
    ".js": """
const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
console.log(solution(words.slice(2, 2 + +words[0]), words.slice(3 + +words[0])));
""",
    ".py": """
rows, _, *words = open(0).read().split()
print(solution(words[: int(rows)], words[int(rows) + 1 :]))
""",
}
LASER_ANSWER = "return mirrors[to.row][to.column];"


def bytes_found(result):
    report = json.loads(result.stdout)
    return len(report["input"]) if report.get("verdict") == "WA" else None


class Evidence(Case):
    def whole_program(self, slug, name, source):
        main = FORKLIFT_MAINS[Path(name).suffix] if slug == "forklift" else ""
        return self.write(f"{slug}/{name}", source + main)

    def reference(self, slug):
        source = puri("show", slug, "--solution").stdout
        if slug == "laser":
            # The description leaves it to the reference to refuse unlinked terminals.
            self.assertIn(LASER_ANSWER, source)
            refusal = "if (!is_lit[to.row][to.column]) exit(1);"
            source = "#include <stdlib.h>\n" + source.replace(LASER_ANSWER, refusal + LASER_ANSWER)
        return self.whole_program(slug, "reference.c", source)

    def test_the_added_mains_cause_no_wrong_answer(self):
        given = self.write("given.in", "2 3\nABA\nACB\n2\nAA\nC\n")
        self.write("given.ans", puri("solve", "forklift", given).stdout)
        programs = [self.reference("forklift")]
        # None of their own mistakes shows on this input.
        for path in GALLERY.glob("forklift/WA_*"):
            programs.append(self.whole_program("forklift", path.name, path.read_text()))
        self.assert_status(puri("judge", "--tests", given.parent, *programs), 0)

    def test_each_family_has_its_wrong_program_caught_and_shrunk(self):
        for name, most_words in MOST_WORDS.items():
            with self.subTest(name):
                folder = ROOT / "tests" / "formats" / name
                result = hunt(name, folder / "reference.py", *folder.glob("WA_*"))
                self.assert_status(result, 1)
                report = json.loads(result.stdout)
                self.assertEqual(report["verdict"], "WA")
                self.assertLessEqual(len(report["input"].split()), most_words, report["input"])

    def test_descriptions_catch_nine_in_ten(self):
        programs = sorted(GALLERY.glob("*/WA_*"))
        caught = 0
        for program in programs:
            slug = program.parent.name
            whole = self.whole_program(slug, program.name, program.read_text())
            described = bytes_found(hunt(slug, self.reference(slug), whole))
            own = bytes_found(puri("hunt", slug, "--json", program))
            print(program.relative_to(GALLERY), described, own, flush=True)
            caught += described is not None
        self.assertGreaterEqual(caught, 0.9 * len(programs))


if __name__ == "__main__":
    unittest.main()
