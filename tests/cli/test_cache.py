"""The cache of builds and of precompiled headers. Each test has one of its own."""

import fcntl
import json
import os
import shutil
import unittest

from judging import JudgingCase, c_program

RIGHT = c_program('puts("2");')


class Cache(JudgingCase):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache/puri/builds"
        self.env = {"XDG_CACHE_HOME": str(self.folder / "cache")}

    def verdict(self, source, *flags, name="a.c"):
        return self.on_example(*flags, self.write(name, source), env=self.env)["verdict"]

    def entries(self):
        """A build that is done again gets a new file."""
        return {(path.name, path.stat().st_mtime_ns) for path in self.cache.iterdir()}

    def use_compiler(self, name, flags):
        self.write(f"tools/bin/{name}", f'#!/bin/sh\nexec /usr/bin/{name} {flags} "$@"').chmod(
            0o755
        )
        self.env["PATH"] = f"{self.folder}/tools/bin:/usr/bin:/bin"

    def await_headers(self):
        for path in self.cache.glob("*-lock"):
            with path.open() as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)

    def test_a_build_is_done_once_until_what_it_rests_on_changes(self):
        source = c_program('printf("%d", FIRST + SECOND);', "#include <second.h>")
        self.write("tools/include/second.h", "#define SECOND 1")
        self.use_compiler("gcc", f"-DFIRST=1 -isystem {self.folder}/tools/include")
        self.assertEqual(self.verdict(source), "AC")
        kept = self.entries()
        self.assertEqual((self.verdict(source, name="b.c"), self.entries()), ("AC", kept))
        self.assertEqual(self.verdict(source.replace("+", "-")), "WA")
        self.write("tools/include/second.h", "#define SECOND 2")
        self.assertEqual(self.verdict(source), "WA")
        self.use_compiler("gcc", f"-DFIRST=0 -isystem {self.folder}/tools/include")
        self.assertEqual(self.verdict(source), "AC")

    def test_a_damaged_or_missing_entry_is_only_a_miss(self):
        self.assertEqual(self.verdict(RIGHT), "AC")
        entries = {path: path.read_bytes() for path in self.cache.iterdir()}
        self.assertTrue(entries)
        for damage in lambda whole: whole[:-5000], lambda whole: whole.replace(b"ELF", b"ELK"):
            for path, whole in entries.items():
                path.write_bytes(damage(whole))
            self.assertEqual(self.verdict(RIGHT), "AC")
        shutil.rmtree(self.folder / "cache")
        self.write("cache", "no folder")
        self.assertEqual(self.verdict(RIGHT), "AC")

    def test_the_least_recently_used_go_past_the_bound(self):
        self.cache.mkdir(parents=True, mode=0o700)
        for age, name in enumerate(["new", "old"]):
            os.truncate(self.write(self.cache / name, ""), 600 << 20)
            os.utime(self.cache / name, (1000 - age, 0))
        self.assertEqual(self.verdict(RIGHT), "AC")
        self.assertEqual([(self.cache / name).exists() for name in ("new", "old")], [True, False])

    def test_a_program_cannot_write_there(self):
        source = c_program(f'puts(fopen("{self.cache}/x", "w") ? "3" : "2");')
        self.assertEqual(self.verdict(source), "AC")
        self.assertFalse((self.cache / "x").exists())

    def test_a_precompiled_header_changes_no_verdict(self):
        """A small header stands in for the library's, and tells whether it was precompiled."""
        header = """#define PRECOMPILED (was_precompiled[0] == 'h')
            static const char *was_precompiled = __BASE_FILE__ + sizeof "solution";
            #ifdef OTHER
            int value = 3;
            #else
            int value = 2;
            #endif
            #ifndef _GLIBCXX_FUTURE
            int future, wait_for;
            #endif
            extern "C" int printf(const char *, ...);"""
        self.write("tools/include/bits/stdc++.h", f"#pragma once\n{header}")
        self.use_compiler("g++", f"-isystem {self.folder}/tools/include")
        include = "#include <bits/stdc++.h>\n"
        main = 'int main() { printf("%%d", %s); }'
        for opening in "", "#define ANY\n":
            source = opening + include + main % "2 + PRECOMPILED"
            self.assertEqual(self.verdict(source, name="a.cpp"), "AC")
            self.await_headers()
        sources = {
            "AC_shorter.cpp": include + main % "1 + PRECOMPILED",
            "CE_name_left_out.cpp": include + "long future;" + main % "2",
            "CE_macro_left_out.cpp": "#define wait_for 1\n" + include + main % "2",
            "AC_used.cpp": "#define UNRELATED\n" + include + main % "1 + PRECOMPILED",
            "AC_macro.cpp": "#define OTHER\n" + include + main % "value - 1",
            "AC_pragma.cpp": "#pragma pack(1)\n" + include + main % "2 + PRECOMPILED",
            "AC_twice.cpp": include + include + main % "value",
            "CE_no_include.cpp": main % "value",
        }
        self.assert_verdicts(sources, env=self.env)
        for precompiled in self.cache.glob("*-header"):
            precompiled.unlink()
        self.assertEqual(self.verdict(include + main % "value", name="a.cpp"), "AC")
        self.await_headers()

    def test_a_helper_follows_its_own_header(self):
        self.write("right.cpp", '#include "testlib.h"\nint main() { printf("%d", ANSWER); }')
        words = ["--input", self.write("a.in", "1\n"), "--reference", self.folder / "right.cpp"]
        words.append(self.write("a.c", RIGHT))
        for answer, verdict in (2, "AC"), (3, "WA"):
            self.write("testlib.h", f"#include <stdio.h>\nenum {{ ANSWER = {answer} }};")
            result = self.run_puri("judge", "--json", *words, env=self.env)
            self.await_headers()
            self.assertEqual(json.loads(result.stdout)["verdict"], verdict, result.stderr)
        self.assertGreaterEqual(len(list(self.cache.glob("*-header"))), 2)


if __name__ == "__main__":
    unittest.main()
