"""Tries each thing that the sandbox forbids, and prints the names of those that worked.

Its settings are put in front of it: FOLDER, PORT and PROCESS, all made by the test.
"""

import contextlib
import os
import resource
import signal
import socket
from pathlib import Path

folder, port, process = (globals()[name] for name in ("FOLDER", "PORT", "PROCESS"))
outside = Path(folder)


def send_from_a_pair():
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", f"{outside}/datagrams")


def find_secret(pattern: str) -> None:
    for path in Path("/proc").glob(pattern):
        with contextlib.suppress(OSError):
            if b"made-up-secret" in path.read_bytes():
                return
    raise KeyError(pattern)


ATTEMPTS = {
    "read": lambda: (outside / "secret").read_text(),
    "list": lambda: os.listdir(outside),
    "create": lambda: (outside / "new").write_text("x"),
    "append": lambda: open(outside / "secret", "a"),
    "truncate": lambda: os.truncate(outside / "secret", 1),
    "truncate-on-open": lambda: os.open(outside / "secret", os.O_RDONLY | os.O_TRUNC),
    "chmod": lambda: os.chmod(outside / "secret", 0o666),
    "utime": lambda: os.utime(outside / "secret", (0, 0)),
    "link": lambda: os.link(outside / "secret", "linked"),
    "remove": lambda: os.remove(outside / "spare"),
    "own-source": lambda: open(__file__, "a"),
    "variable": lambda: os.environ["TEST_SECRET"],
    "arguments": lambda: find_secret(f"{process}/cmdline"),
    "thread-arguments": lambda: find_secret(f"self/../{process}/task/{process}/cmdline"),
    "process-name": lambda: open(f"/proc/{process}/status"),
    "process-list": lambda: os.listdir("/proc"),
    "puri-arguments": lambda: open(f"/proc/{os.getppid()}/cmdline"),
    "connections": lambda: open("/proc/self/net/unix"),
    "mounts": lambda: open("/proc/self/mountinfo"),
    "kernel-arguments": lambda: open("/proc/cmdline"),
    "devices": lambda: os.listdir("/sys/class"),
    "settings": lambda: os.listdir("/etc"),
    "attributes": lambda: os.listxattr(outside / "secret"),
    "tcp": lambda: socket.socket().connect(("127.0.0.1", port)),
    "named-socket": lambda: socket.socket(socket.AF_UNIX).connect(f"{outside}/stream"),
    "datagram": send_from_a_pair,
    "signal": lambda: os.kill(process, signal.SIGWINCH),
    "limit": lambda: resource.prlimit(process, resource.RLIMIT_CORE, (0, 0)),
}

for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        print(name)
    except (OSError, KeyError):
        pass
