"""Compiles every package's programs with a C compiler alone, and runs them by the protocol."""

import json
import os
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, Case, puri, sample_of, slugs

ACCEPT, REJECT = 42, 43
JUNK = [b"", b"-1", b"9" * 50, bytes(range(256))]
# DOMjudge's scripts for Java and Kotlin keep this much for the JVM, and as much for its stack.
RESERVED_MEGABYTES = 64
CODE_LIMIT = 128 * 1024
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
PARTS = [
    "problem.yaml",
    "domjudge-problem.ini",
    "problem.html",
    "problem_statement/problem.en.tex",
    "problem_statement/problem.ko.tex",
]
OWN_SOURCES = {
    path.name: path for top in ("src", "include") for path in (ROOT / top).rglob("*.[ch]")
}


def run(program, *arguments, stdin):
    return subprocess.run([program, *arguments], input=stdin, capture_output=True)


def heap_on_domjudge(package):
    limit = re.search(r"memory: (\d+)", (package / "problem.yaml").read_text())
    return int(limit[1]) - 2 * RESERVED_MEGABYTES


class Packages(Case):
    def setUp(self):
        super().setUp()
        self.objects = {}

    def compile(self, source):
        """Most sources are in every program, and are the same bytes, so each is compiled once."""
        key = (source.name, source.read_bytes())
        if key not in self.objects:
            target = source.with_name(f"{source.name}.o")
            subprocess.run(["cc", "-std=c11", "-O1", "-c", "-o", target, source], check=True)
            self.objects[key] = target
        return self.objects[key]

    def link(self, sources, program):
        subprocess.run(["cc", "-static", "-o", program, *map(self.compile, sources)], check=True)
        return program

    def build(self, folder):
        for source in folder.glob("*.[ch]"):
            if source.name != "package_core.c":
                own = re.sub(r'(#include ").*/', r"\1", OWN_SOURCES[source.name].read_text())
                self.assertEqual(source.read_text().split(), COMMENT.sub(" ", own).split())
            for header in re.findall(r'#include "(.*)"', source.read_text()):
                self.assertTrue((folder / header).exists(), header)
        return self.link(folder.glob("*.c"), folder / "run")

    def judge(self, package, checker, case, output):
        """The verdict on an output, and the validator's message."""
        answer = case.with_suffix(".ans")
        if not checker:
            return ACCEPT if output.split() == answer.read_bytes().split() else REJECT, ""
        status = run(checker, case, answer, f"{package}/", stdin=output).returncode
        return status, (package / "judgemessage.txt").read_text()

    def try_package(self, slug):
        package = self.folder / slug.replace("-", "")
        result = puri("export", slug, package)
        self.assert_status(result, 0)
        for part in PARTS:
            self.assertGreater((package / part).stat().st_size, 0)
        self.assertRegex((package / "problem_statement/problem.ko.tex").read_text(), "[가-힣]")

        validator = self.build(package / "input_validators/validate")
        accepted = package / "submissions/accepted"
        solutions = [self.build(accepted / "puri")]
        solutions += [self.link([path], path.with_suffix("")) for path in accepted.glob("*.c")]
        checker = None
        if "validation: custom" in (package / "problem.yaml").read_text():
            checker = package / "output_validators/check/run"
            subprocess.run(["./build"], cwd=checker.parent, check=True)

        samples = sorted(package.glob("data/sample/*.in"))
        secret = sorted(package.glob("data/secret/*.in"))
        self.assertIn(f"with {len(samples + secret)} cases", result.stdout)
        for case in samples + sample_of(secret, 9):
            given = case.read_bytes()
            self.assertEqual(run(validator, stdin=given).returncode, ACCEPT, case)
            # test_solutions.py runs the plain solution on all these cases already.
            for solution in solutions if case in samples else solutions[:1]:
                solved = run(solution, stdin=given)
                self.assertEqual(solved.returncode, 0, case)
                self.assertEqual(self.judge(package, checker, case, solved.stdout)[0], ACCEPT, case)

        sample = samples[0].read_bytes()
        for junk in [*JUNK, sample + b"\n", b" " + sample, sample.replace(b"\n", b"\r\n")]:
            self.assertEqual(run(validator, stdin=junk).returncode, REJECT, (slug, junk))
        if checker:
            longer = samples[0].with_suffix(".ans").read_bytes() + b"DESNO\n"
            for junk in [*JUNK, longer]:
                status, message = self.judge(package, checker, samples[0], junk)
                self.assertEqual(status, REJECT)
                self.assertNotEqual(message, "")
            self.assertIn("16 commands where 15 suffice", message)
        shutil.rmtree(package / "data")
        return checker is not None

    def test_every_package_works(self):
        chosen = sorted({"crane", *sample_of(slugs(), 3)})
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            has_checker = dict(zip(chosen, pool.map(self.try_package, chosen)))
        self.assertEqual([slug for slug in has_checker if has_checker[slug]], ["crane"])
        for problem in json.loads(puri("list", "--json").stdout):
            if problem["slug"] in chosen:
                heap = heap_on_domjudge(self.folder / problem["slug"].replace("-", ""))
                self.assertEqual(heap, problem["megabytes"])

    def test_every_submission_is_within_the_code_limit(self):
        for slug in slugs():
            package = self.folder / "package"
            self.assert_status(puri("export", slug, package), 0)
            for program in package.glob("submissions/*/*"):
                files = program.iterdir() if program.is_dir() else [program]
                self.assertLess(sum(path.stat().st_size for path in files), CODE_LIMIT, slug)
            shutil.rmtree(package)

    def test_java_runs_with_the_flags_that_domjudge_derives(self):
        self.assert_status(puri("export", "maze", self.folder / "maze"), 0)
        heap = heap_on_domjudge(self.folder / "maze")
        flags = ["-XX:+UseSerialGC", f"-Xss{RESERVED_MEGABYTES}m", f"-Xms{heap}m", f"-Xmx{heap}m"]
        main = "public static void main(String[] a) { System.out.print(new int[16 << 20].length); }"
        source = self.write("Main.java", f"class Main {{ {main} }}")
        self.assertEqual(run("java", *flags, source, stdin=b"").stdout, b"16777216")


if __name__ == "__main__":
    unittest.main()
