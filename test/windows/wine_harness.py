"""Runs tuff.exe on the Wine and the desktop that with_wine.py has started."""

import getpass
import os
import subprocess
import tempfile
import uuid
from pathlib import Path

from desktop import Desktop
from harness import PATIENCE, ROOT, TUFF, HostTest, Running

LINUX_TUFF = ROOT / "build/tuff"
APPDATA = Path(os.environ["WINEPREFIX"], "drive_c/users", getpass.getuser(), "AppData/Roaming")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class SharedDesktop(Desktop):
    def __init__(self):
        self.name = os.environ["DISPLAY"]


class WineTest(HostTest):
    """Its folder's name has spaces and letters of several scripts."""

    desktop = SharedDesktop()

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="Mes jeux d'été 日本 ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.env = dict(os.environ, XDG_DATA_HOME=str(self.folder / "data"))
        del self.env["WINEPATH"]  # The executables must find their libraries by themselves.
        self.identity = f"test-{uuid.uuid4()}"
        self.user_folder = APPDATA / "tuff" / self.identity

    def run_program(self, *command, **options):
        options = {"cwd": self.folder, "env": self.env, "timeout": PATIENCE} | options
        return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)

    def tuff(self, *arguments, **env):
        return self.run_program("wine", self.executable, *arguments, env=self.env | env, input="")

    def on_linux(self, *arguments):
        run = self.run_program(LINUX_TUFF, *arguments)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout.replace("\t", " ").splitlines()

    def start(self, *arguments, executable=TUFF):
        """What it logs is among the lines that it prints."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["wine", executable, *arguments]
        running = Running(subprocess.Popen(command, cwd=self.folder, env=self.env, encoding="utf-8", **pipes))
        self.addCleanup(running.process.stdin.close)
        self.addCleanup(running.kill)
        return running
