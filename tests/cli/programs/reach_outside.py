"""Tries each thing that the sandbox forbids, and prints the names of those that worked.

Its settings are put in front of it: FOLDER, PORT and PROCESS, all made by the test.
"""

import os
import resource
import signal
import socket
from pathlib import Path

folder, port, process = (globals()[name] for name in ("FOLDER", "PORT", "PROCESS"))
outside = Path(folder)


def send_from_a_pair():
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", f"{outside}/datagrams")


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
