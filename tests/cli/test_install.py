"""Installs a clone both ways into scratch folders, removes the clone, and uses what is left."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ENVIRONMENT, ROOT, skip_all, slugs

EXAMPLE_OUTPUT = "3\n2:4: expected an even number of white balls (B), found 3\n1 of 3 rooms\n"
HAS_DPKG = shutil.which("dpkg") is not None
LINKER_WITHOUT_STATIC_LIBC = """#!/bin/sh
case " $* " in *" -static "*) echo "cannot find -lc" >&2; exit 1 ;; esac
exec {} "$@"
"""
COMPLETE_IN_BASH = """
source "$1"; shift
COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
_puri puri "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[@]}"
"""
# Stands in for zsh's line editor, which only runs on a terminal.
COMPLETE_IN_ZSH = """
script=$1; shift; words=("$@"); CURRENT=$#; PREFIX=$words[-1]
offer() { print -r -- ${(M)@:#$PREFIX*} }
compadd() { if [[ $1 == -a ]]; then offer ${(P)2}; else offer $@; fi }
_describe() { offer ${${(P)2}%%:*} }
_files() { }
() { source $script }
"""


def run(*command, status=0, env=None, **options):
    environment = {**ENVIRONMENT, **(env or {})}
    environment.pop("MAKEFLAGS", None)
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=environment, **options
    )
    assert result.returncode == status, f"{command}\n{result.stdout}\n{result.stderr}"
    return result


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="test-of-puri-")
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        clone = cls.folder / "a clone"
        run("git", "clone", "--quiet", ROOT.as_uri(), clone)
        cls.first_run = run("./run", "solve", "crane", "examples/crane.in", cwd=clone)
        cls.prefixes = [cls.folder / "prefix"]
        run("make", "install", f"PREFIX={cls.prefixes[0]}", cwd=clone)
        if HAS_DPKG:
            run("make", "package", cwd=clone)
            root = cls.folder / "root"
            (root / "var/lib/dpkg").mkdir(parents=True)
            run(
                *(
                    "dpkg",
                    f"--root={root}",
                    f"--log={root}/log",
                    "--force-not-root,depends,bad-path",
                ),
                *("--install", *clone.glob("build/*.deb")),
            )
            cls.prefixes.append(root / "usr")
        cls.is_static = cls.relink(clone)
        shutil.rmtree(clone)

    @classmethod
    def relink(cls, clone):
        """Whether the tool is static after each of several builds in the same folder."""

        def is_static_after(*settings, status=0, **options):
            run("make", *settings, cwd=clone, status=status, **options)
            return status == 0 and "INTERP" not in run("readelf", "-l", clone / "build/puri").stdout

        linker = cls.folder / "no-static/ld"
        linker.parent.mkdir()
        linker.write_text(LINKER_WITHOUT_STATIC_LIBC.format(shutil.which("ld")))
        linker.chmod(0o755)
        lacking = {"COMPILER_PATH": str(linker.parent)}
        found = {"default": is_static_after()}
        (clone / "build/puri").unlink()
        is_static_after(env=lacking, status=2)
        found["off after a failure"] = is_static_after("STATIC=OFF", env=lacking)
        found["remembered"] = is_static_after()
        found["on without a static libc"] = is_static_after("STATIC=ON", env=lacking)
        return found

    def test_linking_is_static_unless_that_is_declined_or_impossible(self):
        self.assertEqual([build for build in self.is_static if self.is_static[build]], ["default"])

    def test_every_link_in_the_manual_leads_to_an_installed_file(self):
        for prefix in self.prefixes:
            targets = [
                page.parent / link
                for page in (prefix / "share/doc/puri").rglob("*.md")
                for link in re.findall(r"\]\(([^\s:#)]+)[#)]", page.read_text())
            ]
            self.assertGreater(len(targets), len(slugs()))
            self.assertEqual([target for target in targets if not target.exists()], [])

    def test_the_first_run_prints_only_the_answer(self):
        self.assertEqual(self.first_run.stdout, (ROOT / "examples/crane.ans").read_text())

    def test_every_command_runs(self):
        for prefix in self.prefixes:
            work = Path(tempfile.mkdtemp(dir=self.folder))

            def puri(*arguments):
                return run(prefix / "bin/puri", *arguments, cwd=work).stdout

            self.assertIn("crane", puri("list"))
            self.assertIn("크레인", puri("show", "crane", "--lang", "ko"))
            (work / "in").write_text(puri("gen", "forklift", "--size", "4"))
            (work / "out").write_text(puri("solve", "forklift", "in"))
            (work / "my.c").write_text(puri("show", "forklift", "--solution"))
            self.assertEqual(puri("validate", "forklift", "in"), "valid\n")
            self.assertEqual(puri("check", "forklift", "in", "out"), "right\n")
            self.assertIn('"AC"', puri("judge", "forklift", "--json", "my.c"))
            self.assertIn('"cases"', puri("hunt", "forklift", "--json", "--seconds", "0.3", "my.c"))
            self.assertIn("<script", puri("explain", "forklift", "in", "--html", "-"))
            puri("export", "forklift", "package")
            self.assertTrue((work / "package/problem.yaml").exists())

    def test_the_libraries_export_just_what_the_headers_declare(self):
        for prefix in self.prefixes:
            headers = "".join(path.read_text() for path in prefix.glob("include/puri/*.h"))
            declared = set(re.findall(r"^PURI_API [^(]*?(\w+)\(", headers, re.MULTILINE))
            self.assertLessEqual({f"puri_{s.replace('-', '_')}_solve" for s in slugs()}, declared)
            for flag, library in (("--dynamic", "libpuri.so"), ("--extern-only", "libpuri.a")):
                listing = run("nm", flag, "--defined-only", prefix / "lib" / library).stdout
                self.assertEqual(set(re.findall(r" \w (\w+)", listing)), declared)

    def test_the_headers_stand_alone_in_c_and_together_in_cpp(self):
        headers = sorted(self.prefixes[0].glob("include/puri/*.h"))
        self.assertEqual(len(headers), len(slugs()) + 1)
        run("cc", "-std=c99", "-Wall", "-Wpedantic", "-Werror", "-fsyntax-only", *headers)
        everything = "".join(f'#include "{header}"\n' for header in headers)
        run("g++", "-Wpedantic", "-Werror", "-fsyntax-only", "-xc++", "-", input=everything)

    def test_the_example_builds_with_pkg_config_and_with_cmake(self):
        for prefix in self.prefixes:
            work = Path(tempfile.mkdtemp(dir=self.folder))
            example = prefix / "share/doc/puri/examples/library"
            search = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
            for name, asked, link in (("shared", [], []), ("static", ["--static"], ["-static"])):
                flags = run("pkg-config", "--cflags", "--libs", *asked, "puri", env=search).stdout
                run("cc", example / "example.c", "-o", work / name, *link, *flags.split())
            run("cmake", "-S", example, "-B", work, "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}")
            run("cmake", "--build", work)
            for name in ("shared", "static", "example", "example_static"):
                result = run(work / name, env={"LD_LIBRARY_PATH": str(prefix / "lib")})
                self.assertEqual(result.stdout, EXAMPLE_OUTPUT)

    def test_the_man_page_names_every_command_and_option(self):
        for prefix in self.prefixes:
            page = run(
                "groff",
                "-man",
                "-ww",
                "-Tascii",
                "-P-cbou",
                "-rHY=0",
                prefix / "share/man/man1/puri.1",
            )
            self.assertEqual(page.stderr, "")
            overview = run(prefix / "bin/puri", "--help").stdout
            for command in re.findall(r"^  ([a-z]+) ", overview, re.MULTILINE):
                self.assertRegex(page.stdout, rf"\n +{command} ")
                for flag in re.findall(
                    r"--[a-z-]+", run(prefix / "bin/puri", command, "-h").stdout
                ):
                    self.assertIn(flag, page.stdout)

    def test_both_shells_complete_commands_problems_options_and_shapes(self):
        expectations = {
            ("va",): "validate",
            ("solve", "wall-"): "wall-regions wall-break",
            ("judge", "--json", "417"): "4179",
            ("hunt", "maze", "--sa"): "--sanitize",
            ("gen", "maze", "--shape", "spi"): "spiral",
            ("show", "--lang", "k"): "ko",
            ("solve", "maze", "wall-"): "",
        }
        for prefix in self.prefixes:
            shells = [
                ("bash", COMPLETE_IN_BASH, "share/bash-completion/completions/puri"),
                ("zsh", COMPLETE_IN_ZSH, "share/zsh/vendor-completions/_puri"),
            ]
            path = {"PATH": f"{prefix / 'bin'}:{os.environ['PATH']}"}
            for shell, driver, script in shells:
                for words, offered in expectations.items():
                    result = run(
                        shell, "-c", driver, shell, prefix / script, "puri", *words, env=path
                    )
                    self.assertCountEqual(result.stdout.split(), offered.split(), (shell, words))


if __name__ == "__main__":
    if not (ROOT / ".git").exists():
        skip_all("the project is not in a git repository, so it cannot be cloned")
    unittest.main()
