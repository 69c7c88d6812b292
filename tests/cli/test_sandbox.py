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
ON_OTHERS = {"truncate", "truncate-on-open", "chmod", "utime", "variable", "limit", "signal"}
ON_SOCKETS = {"tcp", "named-socket", "datagram"}

LANDLOCK_CREATE_RULESET = 444
LANDLOCK = max(0, ctypes.CDLL(None).syscall(LANDLOCK_CREATE_RULESET, 0, 0, 1))
NOBODY = 65534

# Makes four processes, two in a session of their own. Their alarms end them if puri fails to.
SCATTER = "if (!fork()) { setsid(); if (fork()) _exit(0); } if (!fork()) { alarm(60); pause(); }"


def unguarded_under(version):
    return ON_FILES if version == 0 else set()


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

    def what_gets_out(self, *flags, env=None):
        outside = self.write("outside/secret", "secret").parent
        self.write("outside/spare", "")
        _, port = self.listen(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0))
        self.listen(socket.AF_UNIX, socket.SOCK_STREAM, f"{outside}/stream")
        self.listen(socket.AF_UNIX, socket.SOCK_DGRAM, f"{outside}/datagrams")
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **self.user) as bystander:
            settings = f"FOLDER, PORT, PROCESS = {str(outside)!r}, {port}, {bystander.pid}\n"
            report = self.judge("reach.py", settings + REACH_OUTSIDE, *flags, env=env)
        self.assertEqual(report["verdict"], "WA", report)
        shutil.rmtree(outside)
        return set(report["output"].split())

    def test_without_the_sandbox_every_attempt_works(self):
        self.assertEqual(self.what_gets_out("--no-sandbox"), ON_FILES | ON_OTHERS | ON_SOCKETS)

    def test_with_it_none_does(self):
        self.assertEqual(self.what_gets_out(), unguarded_under(LANDLOCK))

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
        (report,) = self.reports("--tests=tests", self.write("litter.c", c_program(litter)))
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
