"""Drives one tab of headless Chromium through its DevTools pipe."""

import fcntl
import json
import os
import select
import shutil
import subprocess
import tempfile

PATIENCE_SECONDS = 120
KEY_CODES = {" ": 32, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39}
SHIFT = 8
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--remote-debugging-pipe",
]


def find_chromium():
    """A snap cannot read the tests' files, so it does not count."""
    for name in (os.environ.get("CHROMIUM", "chromium"), "google-chrome"):
        path = shutil.which(name)
        if path and not path.startswith("/snap/"):
            return path
    return None


class Browser:
    """`complaints` and `requests` are those of the page that was opened last."""

    def __init__(self, program):
        self.profile = tempfile.TemporaryDirectory(prefix="test-of-puri-")
        theirs_to_read, self.outgoing = os.pipe()
        self.incoming, theirs_to_write = os.pipe()

        def lay_pipes():
            ends = (theirs_to_read, theirs_to_write)
            moved = [fcntl.fcntl(end, fcntl.F_DUPFD_CLOEXEC, 5) for end in ends]
            for number, end in enumerate(moved, 3):
                os.dup2(end, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [program, *FLAGS, *as_root, f"--user-data-dir={self.profile.name}"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            close_fds=False,
            preexec_fn=lay_pipes,
        )
        os.close(theirs_to_read)
        os.close(theirs_to_write)
        self.unread = b""
        self.calls = 0
        self.session = {}
        self.complaints, self.requests, self.is_loaded = [], [], False
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        os.close(self.outgoing)  # Chromium ends with its pipe
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            os.close(self.incoming)
            shutil.rmtree(self.profile.name, ignore_errors=True)
            self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.incoming], [], [], PATIENCE_SECONDS)[0]
            more = os.read(self.incoming, 1 << 20) if is_ready else b""
            if not more:
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        event = message.get("method")
        if event == "Page.loadEventFired":
            self.is_loaded = True
        elif event == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        elif event in (
            "Runtime.exceptionThrown",
            "Runtime.consoleAPICalled",
            "Log.entryAdded",
        ):
            self.complaints.append(message["params"])
        return message

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params}
        os.write(self.outgoing, json.dumps(request | self.session).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def open(self, path, width=1000, height=800, scheme="light"):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=width < 500,
        )
        self.call(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-color-scheme", "value": scheme}],
        )
        self.complaints, self.requests, self.is_loaded = [], [], False
        self.call("Page.navigate", url=path.as_uri())
        while not self.is_loaded:
            self.receive()

    def evaluate(self, expression):
        result = self.call(
            "Runtime.evaluate",
            expression=expression,
            returnByValue=True,
            awaitPromise=True,
        )
        if "exceptionDetails" in result:
            raise RuntimeError(result["exceptionDetails"])
        return result["result"].get("value")

    def press(self, key, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent",
                type=kind,
                key=key,
                windowsVirtualKeyCode=KEY_CODES[key],
                modifiers=modifiers,
            )
