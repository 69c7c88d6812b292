"""The guards, tried only on files, processes and loopback listeners that these tests make."""

import ctypes
import os
import shutil
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path

from judging import EXAMPLE, SYSTEM_FIRST, JudgingCase, c_program
from support import ENVIRONMENT, PURI

REACH_OUTSIDE = (Path(__file__).parent / "programs/reach_outside.py").read_text()
ON_FILES = {"read", "list", "create", "append", "link", "remove", "own-source"}
ON_PROCESSES = {"arguments", "thread-arguments", "process-name", "process-list", "puri-arguments"}
ON_MACHINE = {"connections", "mounts", "kernel-arguments", "devices", "settings"}
BY_LANDLOCK = ON_FILES | ON_PROCESSES | ON_MACHINE
ON_OTHERS = {"truncate", "truncate-on-open", "chmod", "utime", "variable", "limit", "signal"}
ON_OTHERS |= {"attributes"}
ON_SOCKETS = {"tcp", "named-socket", "datagram"}

LANDLOCK_CREATE_RULESET = 444
LANDLOCK = max(0, ctypes.CDLL(None).syscall(LANDLOCK_CREATE_RULESET, 0, 0, 1))
NOBODY = 65534

# Makes four processes, two in a session of their own. Their alarms end them if puri fails to.
SCATTER = "if (!fork()) { setsid(); if (fork()) _exit(0); } if (!fork()) { alarm(60); pause(); }"


FILLING = """#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
int fill(int file, int megabytes) {
    static char piece[1 << 20];
    while (megabytes--) write(file, piece, sizeof piece);
    return file;
}
int named(int number) {
    char name[16];
    sprintf(name, "%d", number);
    return open(name, O_RDWR | O_CREAT, 0600);
}
int deleted(void) { int file = named(0); unlink("0"); return file; }
void map_and_close(int file) { mmap(0, 1, PROT_READ, MAP_SHARED, file, 0); close(file); }"""
THRICE = "for (int i = 0; i < 3; i++)"
PAST_THE_CAP = {
    "at_the_end": f'mkdir("in", 0700); chdir("in"); {THRICE} close(fill(named(i), 34));',
    "too_deep": 'for (int i = 0; i < 600; i++) mkdir("in", 0700), chdir("in");',
    "one_large": 'fill(memfd_create("", 0), 200);',
    "deleted": f"if (!fork()) {THRICE} fill(deleted(), 34); pause();",
    "in_memory": f'{THRICE} fill(memfd_create("", 0), 34); pause();',
    "only_mapped": f"{THRICE} map_and_close(fill(deleted(), 34)); pause();",
    "many_names": "named(0); for (int i = 1; i < 26000; i++) { char name[16];"
    'sprintf(name, "%d", i); link("0", name); }',
}
WITHIN_THE_CAP = {
    "shared": "int file = fill(deleted(), 60); dup(file);"
    "mmap(0, 1, PROT_READ, MAP_SHARED, file, 0); if (!fork()) pause(); usleep(120000);",
    "in_turn": f"{THRICE} close(fill(deleted(), 40));",
}


def keeping(body: str) -> str:
    return "#define _GNU_SOURCE\n" + c_program(f'{body} puts("2");', FILLING)


def unguarded_under(version):
    return BY_LANDLOCK if version == 0 else set()


class Sandbox(JudgingCase):
    user = {}

    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp dir"
        self.temporary.mkdir()
        self.example = self.write("example.in", EXAMPLE.read_text())
        self.env = {**SYSTEM_FIRST, "TMPDIR": str(self.temporary), "TEST_SECRET": "1"}
        self.executable = PURI

    def hand_over(self):
        """Gives the test's files to the user who runs puri."""

    def run_puri(self, *arguments, env=None, **options):
        self.hand_over()
        options.update(self.user, executable=self.executable, cwd=self.folder)
        result = super().run_puri(*arguments, env={**self.env, **(env or {})}, **options)
        self.assert_nothing_is_left()
        return result

    def judge(self, name, source, *flags, **options):
        (report,) = self.reports(
            "--input", self.example, *flags, self.write(name, source), **options
        )
        return report

    def survivors(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                found += [path] if path.read_bytes().startswith(bytes(self.temporary)) else []
            except OSError:
                pass
        return found

    def assert_nothing_is_left(self):
        self.assertEqual((self.survivors(), list(self.temporary.iterdir())), ([], []))

    def wait_until(self, condition):
        for _ in range(6000):
            if condition():
                return
            time.sleep(0.01)
        self.fail("waited a minute in vain")

    def listen(self, family, kind, address):
        listener = socket.socket(family, kind)
        self.addCleanup(listener.close)
        listener.bind(address)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        return listener.getsockname()

    def what_gets_out(self, *flags, env=None, command=()):
        outside = self.write("outside/secret", "secret").parent
        self.write("outside/spare", "")
        _, port = self.listen(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0))
        self.listen(socket.AF_UNIX, socket.SOCK_STREAM, f"{outside}/stream")
        self.listen(socket.AF_UNIX, socket.SOCK_DGRAM, f"{outside}/datagrams")
        words = ["sh", "-c", "read line", "made-up-secret"]
        with subprocess.Popen(words, stdin=subprocess.PIPE, **self.user) as bystander:
            settings = f"FOLDER, PORT, PROCESS = {str(outside)!r}, {port}, {bystander.pid}\n"
            report = self.judge("reach.py", settings + REACH_OUTSIDE, *flags, *command, env=env)
        self.assertEqual(report["verdict"], "WA", report)
        shutil.rmtree(outside)
        return set(report["output"].split())

    def test_without_the_sandbox_every_attempt_works(self):
        self.assertEqual(self.what_gets_out("--no-sandbox"), BY_LANDLOCK | ON_OTHERS | ON_SOCKETS)

    def test_with_it_none_does(self):
        self.assertEqual(self.what_gets_out(), unguarded_under(LANDLOCK))

    def test_a_wrapped_program_can_read_about_itself_and_no_more(self):
        wrapper = ("--", "sh", "-c", 'python3 "$0"; exit $?')
        source = (
            "import os\nprint(2 * (open('/proc/self/stat').read().split()[0] == str(os.getpid())))"
        )
        self.assertEqual(self.judge("own.py", source, *wrapper)["verdict"], "AC")
        of_wrapper = {"puri-arguments"}  # its parent is no longer puri's
        self.assertEqual(
            self.what_gets_out(command=wrapper), unguarded_under(LANDLOCK) | of_wrapper
        )

    def test_an_older_kernel_loses_only_what_it_is_said_to(self):
        for version in {min(version, LANDLOCK) for version in (0, 1, 5)}:
            with self.subTest(version):
                env = {"PURI_LANDLOCK_VERSION": str(version)}
                self.assertEqual(self.what_gets_out(env=env), unguarded_under(version))
                result = self.run_puri(
                    "hunt", "maze", self.write("a.c", c_program("abort();")), env=env
                )
                self.assertIn("SIGABRT", result.stdout)
                self.assertEqual(result.stderr.count("lacks Landlock"), version == 0, result.stderr)

    @unittest.skipUnless(LANDLOCK, "the kernel lacks Landlock")
    def test_the_compiler_is_held_too(self):
        source = f'#include "{self.write("secret.h", c_program("putchar(50);"))}"\n'
        self.assertEqual(self.judge("peek.c", source, "--no-sandbox")["verdict"], "AC")
        self.assertIn("Permission denied", self.judge("peek.c", source)["stderr"])
        source = c_program("putchar(50);", f'asm(".incbin \\"/proc/{os.getpid()}/cmdline\\"");')
        self.assertEqual(self.judge("embed.c", source)["verdict"], "CE")

    def test_every_case_can_read_about_itself(self):
        for number in range(40):
            self.write(f"tests/{number}.in", EXAMPLE.read_text())
        body = 'puts(fopen("/proc/self/maps", "r") && fopen("/proc/cpuinfo", "r") ? "2" : "0");'
        (report,) = self.reports("--tests=tests", self.write("own.c", c_program(body)))
        self.assertEqual((report["verdict"], report["passed"]), ("AC", 40), report)

    def test_files_have_a_total_cap_however_they_are_kept(self):
        sources = {f"OLE_{name}.c": keeping(body) for name, body in PAST_THE_CAP.items()}
        sources.update({f"AC_{name}.c": keeping(body) for name, body in WITHIN_THE_CAP.items()})
        for name, report in self.assert_verdicts(sources, "--time-factor=30").items():
            self.assertEqual("100 MB" in report.get("reason", ""), name.startswith("OLE"), report)

    def test_a_file_cannot_be_hidden_from_the_count(self):
        attempts = [
            'mkdir("unlisted", 0300)',
            "(int)umask(0400)",
            "prctl(PR_SET_DUMPABLE, 0)",
            'fallocate(creat("reserved", 0600), FALLOC_FL_KEEP_SIZE, 0, 4096)',
            "(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), sendmsg(ends[0], &message, 0))",
        ]
        body = "int ends[2], worked = 0; struct msghdr message = {0};"
        body += "".join(f"worked += {attempt} >= 0;" for attempt in attempts)
        source = keeping(body + 'printf("%d", worked); return 0;')
        self.assertEqual(self.judge("hide.c", source, "--no-sandbox")["output"], "5")
        self.assertEqual(self.judge("hide.c", source)["output"], "0")

    def test_no_open_file_is_handed_down(self):
        with open(self.write("held", "2")) as held:
            source = c_program(f'printf("%d", dup({held.fileno()}) < 0 ? 2 : 0);')
            self.assertEqual(
                self.judge("held.c", source, pass_fds=[held.fileno()])["verdict"], "AC"
            )

    def test_each_case_has_an_empty_folder_whatever_the_last_one_left(self):
        kept = self.write("kept/file", "")
        litter = f"""
            if (mkdir("locked", 0) != 0 || symlink("{kept.parent}", "link") != 0) return 1;
            for (int depth = 0; depth < 300; depth++)
                mkdir("deeper-and-deeper", 0300), chdir("deeper-and-deeper");
            puts("2");"""
        for number in range(10):
            self.write(f"tests/{number}.in", EXAMPLE.read_text())
        program = self.write("litter.c", c_program(litter))
        for flags in [], ["--no-sandbox"]:
            (report,) = self.reports("--tests=tests", *flags, program)
            self.assertEqual(report["verdict"], "AC", report)
        self.assertTrue(kept.exists())

    def test_no_process_outlives_its_case(self):
        source = c_program(
            f'int first = getpid(); {SCATTER} if (getpid() != first) alarm(60), pause(); puts("2");'
        )
        for flags in [], ["--no-sandbox"]:
            self.assertEqual(self.judge("scatter.c", source, *flags)["verdict"], "AC")

    def test_a_crowd_of_processes_is_stopped(self):
        source = c_program("for (int i = 0; i < 80 && fork(); i++) {} alarm(60); pause();")
        self.assertIn(
            "more than 64 processes", self.judge("crowd.c", source, "--time-factor=30")["reason"]
        )

    def test_nothing_is_left_when_puri_is_interrupted_or_killed(self):
        program = self.write("hangs.c", c_program(f"{SCATTER} alarm(60); pause();"))
        self.hand_over()
        words = [
            self.executable,
            "judge",
            "maze",
            "--time-factor=100",
            "--input",
            self.example,
            program,
        ]
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with subprocess.Popen(
                words,
                env={**ENVIRONMENT, **self.env},
                stdout=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                **self.user,
            ) as judge:
                self.wait_until(lambda: len(self.survivors()) == 4)
                judge.send_signal(number)
                self.assertEqual((judge.stdout.read(), judge.wait()), (b"", -number))
            if number == signal.SIGKILL:
                self.wait_until(lambda: not any(self.temporary.iterdir()))
            self.assert_nothing_is_left()


class FullDisk(JudgingCase):
    def on_disk(self, size: str, source: str) -> "subprocess.CompletedProcess[str]":
        """Judges with a small file system of its own as the temporary folder."""
        disk = self.write("disk/hidden", "").parent
        words = ["unshare", "-rm", "sh", "-c", f'mount -t tmpfs -o size={size} none "$0" && "$@"']
        if subprocess.run([*words, disk, "true"], stderr=subprocess.DEVNULL).returncode != 0:
            self.skipTest("no file system can be mounted")
        words += [disk, PURI, "judge", "maze", "--input", EXAMPLE, self.write("a.c", source)]
        env = {**ENVIRONMENT, **SYSTEM_FIRST, "TMPDIR": str(disk), "XDG_CACHE_HOME": str(disk)}
        return subprocess.run(words, env=env, capture_output=True, text=True)

    def test_is_no_verdict_on_a_build_or_a_run(self):
        for size, body in ("200k", ""), ("8m", "fill(named(0), 10);"):
            result = self.on_disk(size, keeping(body))
            self.assert_status(result, 3)
            self.assertIn("make room on the disk", result.stderr)

    def test_a_program_cannot_just_say_so(self):
        source = c_program('fputs("No space left on device", stderr); return 1;')
        self.assert_status(self.on_disk("200m", source), 1)


@unittest.skipUnless(os.geteuid() == 0, "the tests above have run as an ordinary user")
class SandboxOfAnOrdinaryUser(Sandbox):
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def setUp(self):
        super().setUp()
        self.executable = shutil.copy(PURI, self.folder / "puri")

    def hand_over(self):
        for path in [self.folder, *self.folder.rglob("*")]:
            os.chown(path, NOBODY, NOBODY)


if __name__ == "__main__":
    unittest.main()
