"""Runs a command with a private X server and a Wine of its own, and stops both afterwards."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "test/host"))
os.environ.setdefault("TUFF", str(ROOT / "build-windows/tuff.exe"))
from desktop import Desktop  # noqa: E402

desktop = Desktop()
player = ROOT / "build-windows/players/windows"
os.environ.update(
    DISPLAY=desktop.name,
    LANG="C.UTF-8",
    WINEPREFIX=str(ROOT / "build-windows/wine"),
    WINEDEBUG="-all",
    # Wine's ALSA driver complains on standard error where there is no sound card.
    WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winealsa.drv=",
    WINEPATH=f"Z:{player}/common;Z:{player}/5.1",  # For the unit tests, which have no launcher.
    ALSOFT_DRIVERS="null",
)
quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
try:
    os.makedirs(os.environ["WINEPREFIX"], exist_ok=True)
    # Without these two, each program would wait for Wine's server and desktop to start, and they would keep its pipes.
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    keeper = subprocess.Popen(["wine", "explorer", "/desktop"], **quiet)
    sys.exit(subprocess.run(sys.argv[1:]).returncode)
finally:
    subprocess.run(["wineserver", "--kill"])
    desktop.stop()
