"""puri judge: verdicts, limits, reports, and a coach's own files."""

import os
import pty
import shlex
import subprocess
import unittest

from judging import EXAMPLE, MAZE, RIGHT, JudgingCase, c_program, right_except
from support import ENVIRONMENT, GALLERY, PURI, puri

DEEP = "int down(int n) { volatile char a[1000]; a[0] = 1; return n ? down(n - 1) + a[0] : 0; }"


def printing(text):
    return c_program(f'fputs("{text}", stdout);')


def spinning(seconds):
    return f"while (clock() < {seconds} * CLOCKS_PER_SEC) {{}}"


def touching(megabytes):
    size = megabytes << 20
    return f"volatile char *p = malloc({size}); for (int i = 0; i < {size}; i += 4096) p[i] = 1;"


class Verdicts(JudgingCase):
    def test_blanks_and_stray_bytes(self):
        self.assert_verdicts(
            {
                "AC_no_line_end.c": printing("2"),
                "AC_blanks_at_the_end.c": printing("2 \\r\\n\\n\\t "),
                "PE_empty_line_first.c": printing("\\n2\\n"),
                "WA_nothing.c": printing(""),
                "WA_one_word_more.c": printing("2 2\\n"),
                "WA_byte_order_mark.c": printing('\\xEF\\xBB\\xBF" "2\\n'),
                "WA_no_break_space.c": printing("2\\xC2\\xA0\\n"),
                "WA_nul.c": c_program('fwrite("2", 1, 2, stdout);'),
            }
        )

    def test_crashes_are_put_in_plain_words(self):
        reports = self.assert_verdicts(
            {
                "RE_status.c": c_program('puts("2"); return 7;'),
                "RE_null.c": c_program("volatile int *volatile p = 0; *p = 1;"),
                "RE_abort.c": c_program("abort();"),
                "CE_syntax.c": "int main(void) {\n  oops\n}\n",
            }
        )
        self.assertIn("status 7", reports["RE_status.c"]["reason"])
        self.assertIn("SIGSEGV: it touched memory", reports["RE_null.c"]["reason"])
        self.assertIn("SIGABRT", reports["RE_abort.c"]["reason"])
        self.assertIn("CE_syntax.c:2:", reports["CE_syntax.c"]["stderr"])

    def test_memory_is_resident_memory_and_the_stack_may_take_it(self):
        reports = self.assert_verdicts(
            {
                "AC_untouched.c": c_program(
                    'big[0] = 1; puts("2");', "volatile char big[1 << 30];"
                ),
                "AC_within.c": c_program(touching(100) + 'puts("2");'),
                "AC_deep.c": c_program('down(60000); puts("2");', DEEP),
                "MLE_over.c": c_program(touching(140) + 'puts("2");'),
                "MLE_in_a_child.c": c_program(f"if (!fork()) {{ {touching(140)} }} pause();"),
            },
            "--time-factor=30",
        )
        self.assertLess(reports["AC_untouched.c"]["megabytes"], 40)
        self.assertAlmostEqual(reports["AC_within.c"]["megabytes"], 102, delta=3)

    def test_time_is_processor_time_with_a_guard_on_the_wall_clock(self):
        reports = self.assert_verdicts(
            {
                "AC_naps.c": c_program('usleep(300000); puts("2");'),
                "TLE_spins.c": c_program("for (;;) {}"),
                "TLE_in_a_child.c": c_program("if (!fork()) for (;;) {} pause();"),
                "TLE_sleeps.c": c_program("pause();"),
            },
            "--time-factor=0.1",
        )
        self.assertEqual(reports["TLE_spins.c"]["time_limit"], 0.1)
        self.assertIn("asleep", reports["TLE_sleeps.c"]["reason"])
        self.assertNotIn("asleep", reports["TLE_in_a_child.c"]["reason"])

    def test_a_case_barely_over_the_limit_is_run_again(self):
        mark = self.folder / "has-run"
        once = f'if (mkdir("{mark}", 0700) == 0) {spinning(0.11)} puts("2");'
        sources = {"AC_slow_once.c": c_program(once), "TLE_always.c": c_program(spinning(0.11))}
        self.assert_verdicts(sources, "--time-factor=0.1", "--no-sandbox")
        self.assertTrue(mark.exists())

    @unittest.skipIf(len(os.sched_getaffinity(0)) == 1, "one core runs every case alone")
    def test_a_case_far_over_the_limit_is_run_again_alone(self):
        mark = self.folder / "has-run"
        once = f'if (mkdir("{mark}", 0700) == 0) for (;;) {{}} puts("0");'
        self.write("tests/1.in", "1\n1\n")
        self.write("tests/2.in", "2\n11\n11\n")
        flags = ["--tests", self.folder / "tests", "--time-factor=0.3", "--no-sandbox"]
        (report,) = self.reports(*flags, self.write("slow_once.c", c_program(once)))
        self.assertEqual((report["verdict"], report["passed"]), ("AC", 2))
        self.assertTrue(mark.exists())

    def test_streams(self):
        mapping = "char *p = mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0); printf(\"%d\", *p - '4');"
        chatter = "static char x[1 << 20]; for (int i = 0; i < 20; i++) write(2, x, sizeof x);"
        reports = self.assert_verdicts(
            {
                "AC_maps_its_input.c": c_program(mapping),
                "AC_reopens_its_output.c": c_program('fputs("2", fopen("/dev/stdout", "w"));'),
                "AC_chatters.c": c_program(chatter + 'puts("2");'),
                "RE_last_words.c": c_program(chatter + 'fputs("the end", stderr); return 1;'),
                "OLE_endless.c": c_program('for (;;) puts("2");'),
                "OLE_blanks.c": c_program('printf("2%2000000s", "");'),
            }
        )
        self.assertTrue(reports["RE_last_words.c"]["stderr"].endswith("the end"))

    def test_any_shortest_command_list_is_right_and_a_long_one_is_wrong_by_its_length(self):
        answer = self.write("answer", puri("solve", "crane", stdin="2\nBC CB\n").stdout)
        pacing = self.write("pacing", "DESNO\nLIJEVO\n" * 200000)
        arguments = ["--input", self.write("in", "2\nBC CB\n"), "--", "cat", pacing, answer]
        (report,) = self.reports(*arguments, problem="crane")
        self.assertEqual(report["verdict"], "WA")
        self.assertRegex(report["reason"], r"4000\d\d commands")


class Suite(JudgingCase):
    def test_the_first_failing_case_is_reported_though_a_later_one_ends_sooner(self):
        source = right_except("side < 3", "usleep(side == 1 ? 300000 : 0); return 1;")
        (report,) = self.reports(self.write("slow_to_fail.c", source))
        self.assertEqual((report["input"], report["passed"]), ("1\n1\n", 1))

    def test_the_gen_command_makes_the_case_again(self):
        sides = {"example": 6, "enumerated": 3, "": 50}
        paths = [
            self.write(f"{n}.c", right_except(f"side == {n}", "return 1;")) for n in sides.values()
        ]
        for shape, report in zip(sides, self.reports(*paths)):
            self.assertIn(f"--shape {shape}", report["gen"])
            self.assertEqual(puri(*shlex.split(report["gen"])[1:]).stdout, report["input"])


class Reports(JudgingCase):
    def test_a_failure_shows_the_case_both_outputs_and_the_picture(self):
        result = self.run_puri("judge", "2665", MAZE / "WA_one_is_the_wall.c")
        self.assert_status(result, 1)
        for part in "WA Wrong answer", 'expected "0", found "1"', "Input:", "goal", "puri gen maze":
            self.assertIn(part, result.stdout)
        self.assertEqual(result.stderr, "")

    def test_a_long_output_is_shown_at_its_first_difference(self):
        numbers = self.write("in", "5000\n" + "".join(f"{2 * i}\n" for i in range(1, 5001)))
        lines = puri("solve", "median", numbers).stdout.splitlines()
        lines[3000] = "oops"
        output = self.write("out", "\n".join(lines))
        shown = self.run_puri("judge", "median", "--input", numbers, "--", "cat", output).stdout
        self.assertIn("At line 3001, column 1", shown)
        self.assertIn("  3000\n> 3002\n", shown)
        self.assertIn("  3000\n> oops\n", shown)
        self.assertLess(len(shown), 2000)

    def test_names_and_output_are_only_text(self):
        name = "내 풀이 $(touch x); '\033[31m.c"
        noisy = c_program('puts("\\033]0;x\\a\\xC2\\x9B\\xFF"); fputs("\\033[2J\\r", stderr);')
        paths = [self.write(name, noisy), self.write(f"2{name}", "#error \033[2J")]
        for flags in [], ["--json"]:
            result = self.run_puri("judge", "maze", *flags, *paths, cwd=self.folder)
            self.assert_status(result, 1)
            self.assertNotRegex(result.stdout + result.stderr, "[\0-\t\v-\x1f\x80-\x9f]")
        self.assertEqual(sorted(self.folder.iterdir()), sorted(paths))

    def test_a_table_ends_many_programs_and_one_bad_file_stops_no_other(self):
        paths = [
            self.folder / "missing.c",
            RIGHT,
            self.write("notes.txt", ""),
            self.write("e.c", ""),
        ]
        result = self.run_puri("judge", "maze", "--input", EXAMPLE, *paths)
        self.assert_status(result, 2)
        rows = result.stdout.splitlines()[-4:]
        for row, verdict in zip(
            rows, ["not judged", "right on this one input", "not judged", "CE Compile"]
        ):
            self.assertIn(verdict, row)

    def test_korean_changes_the_report_but_not_the_json(self):
        arguments = ["--lang=ko", "--", "echo", "9"]
        self.assertIn("WA 틀렸습니다", self.run_puri("judge", "maze", *arguments).stdout)
        self.assertIn('expected "2", found "9"', self.on_example(*arguments)["reason"])

    def test_a_function_is_shown_with_its_arguments(self):
        result = self.run_puri("judge", "forklift", GALLERY / "forklift/WA_hollow_stays_closed.c")
        self.assertRegex(result.stdout, r'Arguments \(storage, requests\):.*\n  \[".*\n  \["')

    def test_colour_comes_only_on_a_terminal(self):
        for refusal, is_coloured in ("", True), ("1", False):
            ours, theirs = pty.openpty()
            env = {"TERM": "xterm", "NO_COLOR": refusal}
            self.run_puri(
                "judge", "maze", "--input", EXAMPLE, "--", "echo", "2", stdout=theirs, env=env
            )
            self.assertEqual(b"\033[1;32m" in os.read(ours, 4096), is_coloured)
            os.close(ours)
            os.close(theirs)

    def test_progress_is_shown_on_a_terminal_and_wiped(self):
        ours, theirs = pty.openpty()
        words = [PURI, "judge", "maze", "--input", EXAMPLE, "--", "echo", "2"]
        env = {**ENVIRONMENT, "TERM": "xterm"}
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=theirs, env=env, check=True)
        self.assertIn(b"echo 2: passed 1 of 1\r\r\033[K", os.read(ours, 4096))
        os.close(ours)
        os.close(theirs)

    def test_wrong_usage(self):
        for arguments in (
            [],
            ["--toolchain=cobol", RIGHT],
            ["--time-factor=0", RIGHT],
            ["--tests", self.folder, "--input", EXAMPLE, RIGHT],
            ["--", "./no-such-file"],
        ):
            result = self.run_puri("judge", "maze", *arguments)
            self.assert_status(result, 2)
            self.assertEqual(result.stdout, "")


class OwnFiles(JudgingCase):
    ONE = "2\n10\n01\n"  # its answer is 1

    def judge_folder(self, files, folder="tests"):
        for name, content in files.items():
            self.write(f"{folder}/{name}", content)
        return self.run_puri("judge", "maze", "--tests", folder, "--", "echo", "1", cwd=self.folder)

    def test_a_program_sees_the_exact_layout(self):
        for saved in b"\xef\xbb\xbf 2\r\n\r\n10 \r\n01", self.ONE.encode("utf-16"):
            (report,) = self.reports("--input", self.write("in", saved), "--", "cat")
            self.assertEqual(report["output"], self.ONE)

    def test_answers_are_found_under_any_usual_name_and_a_wrong_one_blames_no_program(self):
        pairs = [
            ("1.in", "1.ans"),
            ("2.IN", "2.OUT"),
            ("input3.txt", "output3.txt"),
            ("week 1/in/4.txt", "week 1/out/4.txt"),
            ("a.in.5", "a.out.5"),
            ("6.txt", "6.out"),
            ("입력8.txt", "출력8.txt"),
            ("testInput9", "testOutput9"),
            ("010", "010.a"),
            ("case11", "case11.a"),
            ("12.in", "12.sol"),
            ("입출력/13.txt", "입출력/13.ans"),
            ("예제 \u110b\u1175\u11b8\u1105\u1167\u11a8 14.txt", "예제 출력 14.txt"),
        ]
        files = {"7.in": self.ONE, "README.txt": "?", "main.cpp": "?", ".hidden.in": "?"}
        files.update({"notes.txt": "?", "in/README": "?", "try2": "?", "libinput.a": "?"})
        for given, answer in pairs:
            files.update({given: self.ONE, answer: "5\r\n"})
        result = self.judge_folder(files)
        self.assert_status(result, 0)
        self.assertIn("Cases passed: 14 of 14", result.stdout)
        self.assertIn("notes.txt is left out", result.stderr)
        self.assertNotIn("README", result.stderr)
        for _, answer in pairs:
            self.assertIn(f'tests/{answer}:1:1: expected "1", found "5"', result.stderr)

    def test_names_that_are_nearly_alike_keep_their_own_answers(self):
        files = {"B.in": self.ONE, "b.in": "1\n1\n", "b.ans": "0"}
        for one, other in ("A.%s", "a.%s"), ("1-.%s", "1.%s"), ("%s/C.txt", "%s/c.txt"):
            files.update({one % "in": self.ONE, one % "ans": "1"})
            files.update({other % "in": "1\n1\n", other % "ans": "0"})
        self.assertEqual(self.judge_folder(files).stderr, "")

    def test_a_match_that_could_go_either_way_is_refused(self):
        for folder, files in {
            "answers": {"ab.in": self.ONE, "Ab.ans": "1", "aB.ans": "2"},
            "inputs": {"Ab.in": self.ONE, "aB.in": self.ONE, "ab.ans": "1"},
        }.items():
            result = self.judge_folder(files, folder)
            self.assert_status(result, 2)
            for name in files:
                self.assertIn(f"{folder}/{name}", result.stderr)

    def test_files_run_in_counting_order(self):
        result = self.judge_folder(
            {"10.txt": "1 1", "9.txt": "1 1", "1.txt": self.ONE, "1.ans": "1", "readme.txt": "?"}
        )
        self.assertIn("Failed on tests/9.txt", result.stdout)
        self.assertEqual(result.stderr, "")

    def test_an_illegal_input_stops_everything_and_is_placed(self):
        too_large = "\n\n  51\n" + ("1" * 51 + "\n") * 51
        result = self.judge_folder({"1.in": "2\n1x\n11\n", "2.in": too_large, "3.in": self.ONE})
        self.assert_status(result, 2)
        self.assertEqual(result.stdout, "")
        self.assertIn("tests/1.in:2:2: expected", result.stderr)
        self.assertRegex(result.stderr, r"tests/2.in:3:3: expected .* 50.* found 51")

    def test_a_folder_without_inputs_accepts_nobody(self):
        self.assert_status(self.judge_folder({"1.ans": "1"}), 2)
        self.assert_status(self.judge_folder({}, "missing"), 2)


if __name__ == "__main__":
    unittest.main()
