"""Every toolchain, functions, commands, and source files as people save them."""

import json
import os
import subprocess
import unittest
import venv

from judging import EXAMPLE, MAZE, NODE_PROGRAMS, RIGHT, SYSTEM_FIRST, JudgingCase
from support import EXAMPLES, puri, slow

JAVA = """public class Main {
    static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
    public static void main(String[] words) { %s }
}"""
CXX = "#include <cstdio>\n#include <vector>\nint main() { %s }"
# For a loaded machine, where even a start can be slow.
PATIENT = "--time-factor=5"


class Toolchains(JudgingCase):
    def test_each_accepts_a_right_program_under_its_own_limits(self):
        for toolchain, path, seconds, megabytes in [
            ("c", RIGHT, 1, 128),
            ("c++", MAZE / "AC_dijkstra.cpp", 1, 128),
            ("c++20", self.write("new.cpp", CXX % 'std::printf("%d", 1 + (1 <=> 0 > 0));'), 1, 128),
            ("java", MAZE / "AC_deque.java", 3, 272),
            ("python", MAZE / "AC_deque.py", 5, 288),
            ("pypy", MAZE / "AC_deque.py", 5, 384),
            ("node", MAZE / "AC_layers.js", 5, 256),
            ("rust", MAZE / "AC_deque.rs", 1, 144),
        ]:
            with self.subTest(toolchain):
                report = self.on_example("--toolchain", toolchain, path)
                found = report["verdict"], report["time_limit"], report["memory_limit"]
                self.assertEqual(found, ("AC", seconds, megabytes), report)

    def test_ruby(self):
        side = EXAMPLE.read_text().split()[0]
        cases = {
            "AC_set.rb": (f"require 'set'\nputs Set[gets.to_i - {side} + 2].first", None, None),
            "CE_syntax.rb": ("a = 1\nputs(a))\n", None, 2),
            "RE_nil.rb": ("rows = []\n\nputs rows[0].size", "missing value", 3),
            "RE_deep.rb": ("def f(n)\n  f(n + 1) + 1\nend\nf(0)", "recursion too deep", 2),
            "MLE_refused.rb": ("Array.new(10**15)", None, None),
        }
        reports = self.assert_verdicts({name: case[0] for name, case in cases.items()}, PATIENT)
        self.assertEqual(reports["AC_set.rb"]["memory_limit"], 640)
        for name, (_, cause, line) in cases.items():
            with self.subTest(name):
                found = reports[name].get("cause"), reports[name].get("line")
                self.assertEqual(found, (cause, line), reports[name])

    def test_a_syntax_error_is_a_compile_error(self):
        self.assert_verdicts({f"CE_syntax.{end}": "if (" for end in "cpp java py js rs".split()})

    def test_a_warning_neither_hides_an_error_nor_shows_beside_one(self):
        reports = self.assert_verdicts(
            {
                "CE_narrowing.cpp": "int far[] = {1e9};\nint main() {}",
                "CE_warned.cpp": "int f() {}\nint main() { g(); }",
            }
        )
        self.assertNotIn("warning", json.dumps(reports["CE_warned.cpp"]))

    def test_what_online_judges_provide(self):
        deep = "function f(n) { return n ? f(n - 1) + 1 : 0; } console.log(f(200000) / 100000);"
        self.assert_verdicts(
            {
                "AC_defines.c": '#if ONLINE_JUDGE && BOJ\nint main() { puts("2"); }\n#endif',
                "AC_deep.java": JAVA % "System.out.println(f(1000000) / 500000);",
                "AC_deep.js": deep,
                "RE_default_recursion_limit.py": "f = lambda n: n and f(n - 1)\nprint(2 + f(5000))",
                "MLE_heap.java": JAVA % "System.out.println(new long[100000000].length);",
                "MLE_refused.py": "[0] * 10**15",
            },
            PATIENT,
        )

    def test_sources_as_people_save_them(self):
        python = "# 한글 똠방\r\n답 = 2\r\n값 = 3\r\nprint(답)\r\n"
        java = "// 한글 똠방\r\npackage week1;\r\n" + JAVA % "System.out.println(2);"
        reports = self.assert_verdicts(
            {
                "AC_marked.py": python.encode("utf-8-sig"),
                "AC_cp949.py": python.encode("cp949"),
                "AC_declared.py": f"# coding: cp949\n{python}".encode("cp949"),
                "AC_marked.java": java.encode("utf-8-sig"),
                "AC_cp949.JAVA": java.encode("cp949"),
                "AC_wide.c": '/* 한글 */ int main() { puts("2"); }'.encode("utf-16"),
            },
            PATIENT,
        )
        self.assertIn("package line", reports["AC_marked.java"]["advice"])

    def test_a_java_class_of_any_name(self):
        main = "public static void main(String[] w) { System.out.println(%d); }"
        right, wrong = main % 2, main % 3
        decoys = (
            f'/* public class Main {{ {wrong} }} */ class A {{ char c = \'{{\'; String s = "\\"{{";'
        )
        cases = {
            "AC_ide.java": (
                f"package a\n.b;\n{decoys} {wrong} }}\nfinal public class 미로_2665 {{ {right} }}",
                "that line before you submit. Before you submit, rename the class 미로_2665 to Main.",
            ),
            "AC_inner.java": (
                f"public class Main {{ static class Run {{ long n = 1L << 40; {right} }} }}",
                "move main from the inner class Run to an outer class called Main.",
            ),
            "AC_heir.java": (
                f"public class Base {{ {right} }} class Main extends Base {{}}",
                "Before you submit, remove the word public from the class Base.",
            ),
        }
        sources = {name: source for name, (source, _) in cases.items()}
        sources["CE_no_main.java"] = f"class Other {{\n// {right}\n}}"
        reports = self.assert_verdicts(sources, PATIENT)
        for name, (_, advice) in cases.items():
            self.assertTrue(reports[name]["advice"].endswith(advice), reports[name])
        self.assertIn("no main", reports["CE_no_main.java"]["reason"])

    def test_node_programs_as_people_write_them(self):
        self.assert_verdicts(NODE_PROGRAMS, PATIENT)

    def test_a_system_without_static_libraries(self):
        for compiler, path in ("gcc", RIGHT), ("g++", self.write("a.cc", CXX % 'puts("2");')):
            script = (
                f'case "$*" in *-static*) set -- "$@" -labsent;; esac; /usr/bin/{compiler} "$@"'
            )
            self.write(f"bin/{compiler}", f"#!/bin/sh\n{script}").chmod(0o755)
            env = {"PATH": f"{self.folder}/bin:/usr/bin:/bin"}
            self.assertEqual(self.on_example(path, env=env)["verdict"], "AC")

    def test_a_compiler_whose_library_fails_after_a_target_pragma(self):
        said = "error: inlining failed in call to std::allocator: target specific option mismatch"
        script = f'case "$*" in *allocator.h*) exec /usr/bin/g++ "$@";; esac; echo {said}; exit 1'
        self.write("bin/g++", f"#!/bin/sh\n{script}").chmod(0o755)
        env = {"PATH": f"{self.folder}/bin:/usr/bin:/bin"}
        self.assert_verdicts({"AC_pragma.cpp": CXX % 'puts("2");'}, env=env)

    def test_a_builds_folder_goes_with_its_program(self):
        source = "import glob\nprint(1 + len(glob.glob('../build-*')))"
        self.assert_verdicts(
            {f"AC_{number}.py": source for number in range(3)},
            "--no-sandbox",
            preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}),
        )

    def test_main_is_asked_for_only_where_the_site_wants_it(self):
        source = JAVA.replace("Main", "Solution") % "System.out.println(2);"
        self.write("tests/1.in", "1\n")
        self.write("tests/1.ans", "2\n")
        words = "--tests", self.folder / "tests", PATIENT, self.write("Solution.java", source)
        result = self.run_puri("judge", *words)
        self.assert_status(result, 0)
        self.assertNotIn("Main", result.stdout)

    def test_a_virtual_environment_of_copies(self):
        venv.create(self.folder / "env", symlinks=False)
        env = {"PATH": str(self.folder / "env/bin")}
        for program in [MAZE / "AC_deque.py"], ["--", "python3", MAZE / "AC_deque.py"]:
            self.assertEqual(self.on_example(*program, env=env)["verdict"], "AC")
        by_path = self.on_example("--", "env/bin/python", MAZE / "AC_deque.py", cwd=self.folder)
        self.assertEqual(by_path["verdict"], "AC")

    def test_only_an_error_about_modules_makes_a_script_one(self):
        sloppy = "\nconst mode = 010;\nasync function f(a) { for await (const b of a) {}\n"
        reports = self.assert_verdicts(
            {
                "CE_typo.js": sloppy + "await f(1; }",
                "AC_argument.js": "/* 답 */ console.log(await 2);",
                "AC_loop.js": "for await (const a of [2]) console.log(a);",
                "AC_list.js": "const 답 = [await Promise.resolve(2)]; console.log(답[0]);",
                "AC_meta.js": "console.log(import.meta && 2);",
            }
        )
        self.assertIn(":4\n", reports["CE_typo.js"]["stderr"])

    def test_the_sanitizers_name_the_line(self):
        sources = {
            "RE_heap.cpp": CXX % 'int *volatile p = new int[2];\np[2] = 1; std::puts("2");',
            "RE_vector.cpp": CXX
            % 'std::vector<int> v(1); v.reserve(9);\nv[1] = 1; std::puts("2");',
        }
        for name, report in self.assert_verdicts(sources, "--sanitize").items():
            self.assertIn(f"at {name}:4: ", report["reason"])
        self.assertEqual(self.on_example("--sanitize", RIGHT)["verdict"], "AC")


class Faults(JudgingCase):
    def tool(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        return {"PATH": str(self.folder / "bin")}

    def assert_fault(self, message, *arguments, env=None):
        result = self.run_puri("judge", "maze", "--json", "--input", EXAMPLE, *arguments, env=env)
        self.assert_status(result, 3)
        self.assertEqual(result.stdout, "")
        self.assertIn(message, result.stderr)

    def test_a_missing_toolchain_says_what_to_install(self):
        env = self.tool("rustc", "exit 1")
        self.assert_fault("apt install default-jdk-headless", MAZE / "AC_deque.java", env=env)
        self.assert_fault("apt install rustc", MAZE / "AC_deque.rs", env=env)
        self.assert_fault("no command ruby on PATH", "--", "ruby", env=env)

    def test_a_broken_compiler_is_no_compile_error(self):
        self.assert_fault(
            "cannot find -lc", RIGHT, env=self.tool("gcc", "echo cannot find -lc; exit 1")
        )

    def test_what_cannot_be_started_is_no_runtime_error(self):
        junk = self.write("junk", "not a program")
        junk.chmod(0o755)
        self.assert_fault("no verdict", "--", junk)
        self.assert_fault("scratch folder", RIGHT, env={"TMPDIR": str(self.folder / "missing")})

    def test_the_sandbox_is_named_where_it_is_the_cause(self):
        header = self.write("own/answer.h", 'int main() { puts("2"); }')
        sources = {
            "CE_includes.c": f'#include "{header}"',
            "RE_reads.py": f"print(open({str(header)!r}).read().count('2') + 1)",
            "RE_own_fault.py": "1 / 0",
        }
        for name, report in self.assert_verdicts(sources).items():
            self.assertEqual("--no-sandbox" in report.get("advice", ""), "own" not in name, report)
        env = self.tool("gcc", f'cat "{header}" && /usr/bin/gcc "$@"')
        self.assert_fault("--no-sandbox", RIGHT, env=env)
        self.assertEqual(self.on_example("--no-sandbox", RIGHT, env=env)["verdict"], "AC")

    def test_a_compiler_that_was_stopped_is_not_run_again(self):
        crowd = "for i in $(seq 100); do sleep 9 & done; wait"
        script = f'case "$*" in *++17*) ! grep -q crowd solution.cpp || {{ {crowd}; }};; esac'
        self.tool("g++", f"PATH=/usr/bin:/bin; {script}; cp /bin/true program")
        env = {"PATH": f"{self.folder}/bin:/usr/bin:/bin"}
        report = self.on_example(self.write("a.cpp", "crowd"), env=env)
        self.assertIn("was stopped", report["reason"])
        self.assertNotIn("C++20", str(report))

    def test_a_shim_is_seen_through(self):
        settings = self.write("settings", "/usr/bin/pypy3")
        env = self.tool("python3", f'read -r real < "{settings}"; exec "$real" "$@"')
        for program in [MAZE / "AC_deque.py"], ["--", "python3", MAZE / "AC_deque.py"]:
            self.assertEqual(self.on_example(*program, env=env)["verdict"], "AC")


class Commands(JudgingCase):
    def test_a_learners_folder_is_not_trusted_as_an_installation(self):
        self.write("private/lib/answer", "2\n")
        self.write("alice/include/answer", "2\n")
        self.write("alice/pyvenv.cfg", f"home = {self.folder}/private/bin\n")
        (self.folder / "alice/lib").symlink_to("../private/lib")
        self.write("alice/bin/sol", '#!/bin/sh\ncat "alice/$1/answer"\n')
        (self.folder / "alice/bin/sol").chmod(0o755)
        for part, verdict in ("include", "AC"), ("lib", "RE"):
            report = self.on_example("--", "alice/bin/sol", part, cwd=self.folder)
            self.assertEqual(report["verdict"], verdict)

    def test_a_runtime_given_by_its_path_runs_only_in_the_sandbox(self):
        mark = self.folder / "mark"
        self.write("alice/bin/python", f'#!/bin/sh\ntouch "{mark}"; echo 2\n').chmod(0o755)
        report = self.on_example("--", "alice/bin/python", cwd=self.folder)
        self.assertEqual((report["verdict"], mark.exists()), ("AC", False))

    def test_a_command_reads_the_files_among_its_arguments(self):
        self.write("my answer", "2\n")
        self.write("run.sh", '#!/bin/sh\ncat "$1"\n').chmod(0o755)
        report = self.on_example("--", "./run.sh", "my answer", cwd=self.folder)
        self.assertEqual((report["verdict"], report["program"]), ("AC", "./run.sh my answer"))

    def test_an_interpreter_brings_its_limits(self):
        report = self.on_example("--", "node", MAZE / "AC_layers.js")
        self.assertEqual((report["verdict"], report["time_limit"]), ("AC", 5))

    def test_an_interpreter_gets_the_contests_settings(self):
        deep = "const f = (n) => n && f(n - 1) + 1; f(200000);"
        self.write("a.js", deep + NODE_PROGRAMS["AC_relative.js"])
        self.write("a.py", "import os\nprint(int(os.environ['ONLINE_JUDGE']) + 1)")
        for command, verdict in [
            ("node a.js", "AC"),
            ("node --stack-size=500 a.js", "RE"),
            ("python3 a.py", "AC"),
        ]:
            report = self.on_example(PATIENT, "--", *command.split(), cwd=self.folder)
            self.assertEqual(report["verdict"], verdict, report)

    @slow
    def test_javas_settings_give_way_to_the_users(self):
        facts = """System.out.print(f(1000000) / 1000000 + " " + System.getProperty("ONLINE_JUDGE")
            + " " + (Runtime.getRuntime().maxMemory() + 50000000) / 100000000);"""
        self.write("Main.java", JAVA % facts)
        build = "javac Main.java && jar cfe a.jar Main Main.class && mkdir lib && cp a.jar lib"
        subprocess.run(build, shell=True, check=True, cwd=self.folder, env=SYSTEM_FIRST)
        for words, output in [
            ("-jar a.jar", "1 1 2"),
            ("Main", "1 1 2"),
            ("-cp absent:lib/* -Xms300m -Xmx400m -XX:+UseG1GC -DONLINE_JUDGE=0 Main", "1 0 4"),
        ]:
            report = self.on_example(PATIENT, "--", "java", *words.split(), cwd=self.folder)
            self.assertEqual(report["output"], output, report)


class Functions(JudgingCase):
    def test_only_the_returned_value_counts(self):
        answer = puri("solve", "forklift", EXAMPLES / "forklift.in").stdout.strip()
        cxx = "#include <vector>\n#include <string>\n#define int long long\nusing namespace std;\n"
        cxx += f"int solution(vector<string> &, vector<string>) {{ return {answer}; }}"
        java = "class Solution { int solution(String[] s, String[] r) { return s[99].length(); } }"
        self.assert_verdicts(
            {
                "AC_floods.py": f"def solution(s, r):\n print('x' * 30000000)\n return {answer}",
                "WA_prints.py": f"def solution(s, r):\n print({answer})",
                "WA_string.js": f"const solution = () => '{answer}';",
                "AC_macros.cpp": cxx,
                "CE_whole_program.c": f'int main() {{ puts("{answer}"); }}',
                "RE_throws.java": java,
            },
            PATIENT,
            problem="forklift",
        )

    @slow
    def test_a_function_in_any_class_or_in_a_module(self):
        answer = puri("solve", "forklift", EXAMPLES / "forklift.in").stdout.strip()
        method = f"public int solution(String[] s, String[] r) {{ return {answer}; }}"
        reports = self.assert_verdicts(
            {
                "AC_renamed.java": f"public class 지게차 {{ {method} }}",
                "AC_inner.java": f"public class Main {{ class Solution {{ {method} }} }}",
                "CE_whole_program.java": JAVA % "",
                "AC_exported.js": f"export const solution = () => {answer};",
            },
            PATIENT,
            problem="forklift",
        )
        self.assertIn("rename the class 지게차 to Solution", reports["AC_renamed.java"]["advice"])

    def test_a_command_reads_the_plain_form(self):
        arguments = self.write("in.json", '{"requests": ["A"], "storage": ["AB", "BA"]}')
        (report,) = self.reports("--input", arguments, "--", "cat", problem="forklift")
        self.assertEqual((report["output"], report["expected"]), ("2 2\nAB\nBA\n1\nA\n", "2\n"))


if __name__ == "__main__":
    unittest.main()
