"""Makes the folder from which tuff.exe loads its engine, and `tuff pack --standalone` takes a game's runtime.

common/ and the folder of the game's Lua go into every game.
"""

import argparse
import shutil
import subprocess
from pathlib import Path

COMPILERS_LIBRARIES = ("libgcc_s_seh-1.dll", "libstdc++-6.dll", "libwinpthread-1.dll")
# The notices that belong to one Lua, or to no part of the player.
PART_OF_NOTICE = {"lua5.1": "5.1", "lua-bitop": "5.1", "luajit": "luajit", "doctest": None}
SYSTEMS_NOTICES = {
    "fonts-dejavu-core": "/usr/share/doc/fonts-dejavu-core/copyright",
    "gcc": "/usr/share/doc/gcc-mingw-w64-base/copyright",
    "mingw-w64": "/usr/share/doc/mingw-w64-common/copyright",
    **{name: f"/usr/share/common-licenses/{name}" for name in ("Apache-2.0", "GPL-3", "LGPL-2", "LGPL-2.1")},
}
PREFACE = """This game is played by Tuff, with the libraries whose notices are in this folder. Their sources are
Debian's source packages of the same names, with the changes that Tuff's tools/cross lists. Those under the LGPL
are DLLs, which you may replace: OpenAL Soft, libsndfile, mpg123, LAME and FriBidi.
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("folder", "prefix", "compiler", "strip", "engine", "launcher", "manifest"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()

    files = {"common/tuff.dll": args.engine, "game.manifest": args.manifest}
    for name in COMPILERS_LIBRARIES:
        found = subprocess.check_output([args.compiler, f"-print-file-name={name}"], text=True)
        files[f"common/{name}"] = Path(found.strip())
    for part, source in (("common", "bin"), ("5.1", "5.1"), ("luajit", "luajit")):
        for file in (args.prefix / source).rglob("*"):
            if file.suffix in (".dll", ".lua") and file.name != "libsyn123.dll":  # mpg123 makes it; nothing uses it.
                files[f"{part}/{file.relative_to(args.prefix / source)}"] = file
    for file in (args.prefix / "licences").iterdir():
        if owner := PART_OF_NOTICE.get(file.stem, "common"):
            files[f"{owner}/licences/{file.name}"] = file
    files |= {f"common/licences/{name}.txt": Path(path) for name, path in SYSTEMS_NOTICES.items()}
    files["game.exe"] = args.launcher  # It comes last, as the build takes it to mean that the folder is whole.

    shutil.rmtree(args.folder, ignore_errors=True)
    for name, file in files.items():
        target = args.folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix == ".dll":
            subprocess.run([args.strip, "--strip-unneeded", "-o", target, file], check=True)
        else:
            shutil.copyfile(file, target)
    (args.folder / "common/licences/README.txt").write_text(PREFACE)


if __name__ == "__main__":
    main()
