"""What the end-to-end tests share. PURI names the program under test."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PURI = Path(os.environ.get("PURI", ROOT / "build" / "puri")).resolve()
EXAMPLES = ROOT / "examples"
GALLERY = ROOT / "tests" / "gallery"
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "XDG_CACHE_HOME": str(PURI.parent / "cache")}
ENVIRONMENT |= {"PURI_COLLECTIONS": "", "XDG_DATA_HOME": str(PURI.parent / "data")}
SKIPPED = 77
# Set by `make test-slow`.
IS_THOROUGH = bool(os.environ.get("PURI_THOROUGH"))


def puri(*arguments, stdin="", env=None, seeks_fix=False, **options):
    """Runs puri to its end. `env` adds to the environment. The search for a fix takes seconds, so
    only the tests that are about it ask for it."""
    if not seeks_fix and (arguments[:1] == ("hunt",) or "--markdown" in arguments[1:]):
        arguments = (arguments[0], "--fix-seconds=0", *arguments[1:])
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [PURI, *map(str, arguments)],
        input=stdin,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**ENVIRONMENT, **(env or {})},
        **options,
    )


def slugs():
    return [problem["slug"] for problem in json.loads(puri("list", "--json").stdout)]


def sample_of(items, step):
    """One in `step`, or all of them in a thorough run."""
    return list(items)[:: 1 if IS_THOROUGH else step]


slow = unittest.skipUnless(IS_THOROUGH, "`make test-slow` runs it")


def is_sanitized():
    return b"__asan_init" in PURI.read_bytes()


def skip_all(reason):
    print(f"skipped: {reason}")
    sys.exit(SKIPPED)


class Case(unittest.TestCase):
    """A test with a scratch folder of its own."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="test-of-puri-")
        self.addCleanup(scratch.cleanup)
        # The random name may hold what looks like a problem's number.
        self.folder = Path(scratch.name) / "scratch"
        self.folder.mkdir()
        self.folder.parent.chmod(0o711)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def assert_status(self, result, status):
        self.assertEqual(result.returncode, status, f"{result.stdout}\n{result.stderr}")
