"""What the tests of the executable share. TUFF names it; the default is build/tuff."""

import os
import queue
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
TUFF = Path(os.environ.get("TUFF", ROOT / "build/tuff")).resolve()
BUILD = TUFF.parent
SAMPLES = sorted(script.parent for script in ROOT.glob("samples/*/main.lua"))
HAS_LUAJIT = (BUILD / "tuff-jit").exists()
PATIENCE = 60
SANITIZED = b"__asan_init" in TUFF.read_bytes()


class Running:
    """A run whose printed lines can be waited for."""

    def __init__(self, process):
        self.process = process
        self.lines = queue.Queue()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line.rstrip("\n").replace("\t", " "))
        self.lines.put(None)

    def next_line(self):
        return self.lines.get(timeout=PATIENCE)

    def wait_for(self, wanted):
        """Returns the lines that came before."""
        passed = []
        while (line := self.next_line()) != wanted:
            if line is None:
                raise AssertionError(f"ended without {wanted!r}, after {passed}")
            passed.append(line)
        return passed

    def wait(self):
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()


class HostTest(unittest.TestCase):
    """Runs the executable in a scratch folder, with no display and a scratch home."""

    executable = TUFF

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.env = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env.update(XDG_DATA_HOME=str(self.folder / "data"), ALSOFT_DRIVERS="null")
        if not HAS_LUAJIT:  # The samples and new games ask for it.
            self.env["TUFF_LUA"] = "5.1"

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def tuff(self, *arguments, **env):
        command = [self.executable, *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=self.env | env, capture_output=True, errors="replace", timeout=PATIENCE
        )

    def output_of(self, *arguments, **env):
        run = self.tuff(*arguments, **env)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.replace("\t", " ").splitlines()

    def start(self, *arguments):
        command = [self.executable, "-s", "io.stdout:setvbuf('line')", *arguments]
        running = Running(subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, text=True))
        self.addCleanup(running.kill)
        return running

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never came true")
            time.sleep(0.02)

    def picture(self, name):
        with Image.open(self.folder / name) as image:
            return image.copy()

    def assert_one_line_error(self, run, text, status=1):
        self.assertEqual(run.returncode, status)
        self.assertEqual(run.stdout, "")
        self.assertRegex(run.stderr, r"\Atuff: .*\n\Z")
        self.assertIn(text, run.stderr)

    def assert_not_blank(self, image):
        self.assertGreater(len(image.getcolors(image.width * image.height)), 2)
