"""Unpacks Debian's source packages, with an apt state of its own that leaves the system's alone."""

import os
import shutil
import subprocess
from pathlib import Path

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def find_mirror() -> str:
    """TUFF_DEBIAN_MIRROR, or else the archive from which this system gets Debian's packages."""
    if mirror := os.environ.get("TUFF_DEBIAN_MIRROR"):
        return mirror
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = subprocess.run(query, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    if not mirrors:
        raise SystemExit("apt knows no Debian archive: run apt-get update, or set TUFF_DEBIAN_MIRROR")
    return mirrors[0]


class Suite:
    """One release of Debian. Its index is read at the first download."""

    def __init__(self, name: str, cache: Path) -> None:
        self.name = name
        self.state = cache / "apt" / name
        self.unpacked = cache / "sources" / name
        self.has_index = False

    def run_apt(self, *arguments: str, folder: Path) -> None:
        settings = {
            "Dir::Etc::SourceList": self.state / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State::Lists": self.state / "lists",
            "Dir::Cache": self.state / "cache",
            "APT::Sandbox::User": "root",
        }
        options = [f"--option={name}={value}" for name, value in settings.items()]
        subprocess.run(["apt-get", "-qq", *options, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)

    def read_index(self) -> None:
        if not (shutil.which("apt-get") and shutil.which("dpkg-source") and KEYRING.is_file()):
            raise SystemExit("the libraries come from Debian: install apt, dpkg-dev and debian-archive-keyring")
        for folder in ("lists/partial", "cache/archives/partial"):
            (self.state / folder).mkdir(parents=True, exist_ok=True)
        (self.state / "sources.list").write_text(f"deb-src [signed-by={KEYRING}] {find_mirror()} {self.name} main\n")
        self.run_apt("update", folder=self.state)
        self.has_index = True

    def unpack(self, package: str) -> Path:
        """The folder of a package's source, with Debian's patches applied."""
        source = self.unpacked / package
        if source.is_dir():
            return source
        if not self.has_index:
            self.read_index()
        download = self.unpacked / f"{package}.download"
        shutil.rmtree(download, ignore_errors=True)
        download.mkdir(parents=True)
        self.run_apt("source", "--download-only", "--only-source", package, folder=download)
        (description,) = download.glob("*.dsc")
        # apt has checked the files against the signed index.
        command: list[str | Path] = ["dpkg-source", "-q", "--no-check", "-x", description, download / "tree"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        (download / "tree").rename(source)
        shutil.rmtree(download)
        return source
