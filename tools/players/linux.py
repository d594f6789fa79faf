"""Makes the folder from which `tuff pack --standalone` takes a game's runtime for Linux.

common/ and the folder of the game's Lua go into every game, http/ into those that use MOAIHttpTask, and sql/ into
those that use LuaSQL.
"""

import argparse
import os
import re
import shutil
import subprocess
from pathlib import Path

# The C library works only with the machine's own loader, and the rest of these come with a graphics driver.
MACHINE_ONLY = re.compile(r"ld-|lib(c|m|dl|pthread|rt|resolv|mvec|stdc\+\+|gcc_s)\.so|lib(EGL|GL|OpenGL|X|xcb|wayland)")
# Graphics and sound drivers may load these too, and need later versions than ours. So the machine's come first.
MACHINE_FIRST = re.compile(r"lib(glib-|pcre)|lib(asound|z|zstd|lzma|ffi|bsd|md)\.")
# The modules that Moai had built in, as `require` names them.
LUA_MODULES = """lfs ltn12 luasql/sqlite3 mime mime/core socket socket/core socket/ftp socket/headers socket/http
    socket/smtp socket/tp socket/url""".split()
# The packages that are linked or compiled into the executables.
BUILT_IN = {
    "common": """fonts-dejavu-core libcli11-dev libfast-float-dev libglm-dev libtomcrypt-dev lua-compat53-dev
        nlohmann-json3-dev""",
    "5.1": "liblua5.1-0-dev lua-bitop-dev",
    "luajit": "libluajit-5.1-dev",
}


def read_output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def list_libraries(*files: Path) -> set[Path]:
    return {Path(path) for path in re.findall(r"=> (/.*) \(0x", read_output("ldd", *files))}


def find_modules(executable: Path) -> dict[str, Path]:
    """Each bundled module that is installed, by its path in a runtime."""
    script = "print(package.path .. ';' .. package.cpath)"
    patterns = [each for each in read_output(executable, "--headless", "-s", script).strip().split(";") if "?" in each]
    found = [(name, Path(each.replace("?", name))) for each in reversed(patterns) for name in LUA_MODULES]
    return {f"lua/{name}{path.suffix}": path for name, path in found if path.is_absolute() and path.is_file()}


def add_notices(part: Path, files: set[Path]) -> None:
    """Debian and its kin keep a list of each package's files, and a notice of its licence."""
    names = {file.resolve().name for file in files if ".so" in file.name}
    packages = set(BUILT_IN.get(part.name, "").split())
    for listing in Path("/var/lib/dpkg/info").glob("*.list") if names else ():
        if not names.isdisjoint(re.findall(r"[^/\n]*\.so[^/\n]*", listing.read_text(errors="replace"))):
            packages.add(listing.stem.partition(":")[0])
    for package in packages:
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            copy(notice, part / "licences" / f"{package}.txt")
    # The notices refer to these by their paths.
    for text in Path("/usr/share/common-licenses").glob("*[0-9]") if part.name == "common" else ():
        if text.name.startswith(("Apache", "GPL-2", "GPL-3", "LGPL")):
            copy(text, part / "licences" / f"{text.name}.txt")


def add_part(part: Path, modules: dict[str, Path], *executables: Path) -> set[Path]:
    """Copies the modules, and the libraries that they and the executables need. Returns all of those libraries."""
    for name, file in modules.items():
        copy(file, part / name)
    programs = [*executables, *(file for file in modules.values() if file.suffix == ".so")]
    needed = list_libraries(*programs) if programs else set()
    shipped = {file for file in needed if not MACHINE_ONLY.match(file.name)}
    for file in shipped:
        copy(file, part / ("spare" if MACHINE_FIRST.match(file.name) else "lib") / file.name)
    add_notices(part, shipped | set(modules.values()))
    return needed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("launcher", type=Path)
    parser.add_argument("executables", nargs="+", metavar="LUA=PATH")
    args = parser.parse_args()
    executables = {lua: Path(path) for lua, path in (each.split("=", 1) for each in args.executables)}
    for variable in ("LUA_PATH", "LUA_CPATH", "TUFF_LUA"):
        os.environ.pop(variable, None)
    shutil.rmtree(args.folder, ignore_errors=True)

    for lua, executable in executables.items():
        (args.folder / lua).mkdir(parents=True)
        read_output("strip", "--strip-unneeded", "-o", args.folder / lua / "tuff", executable)
        add_notices(args.folder / lua, set())

    modules = find_modules(executables["5.1"])
    for_sql = {name: modules.pop(name) for name in list(modules) if "luasql" in name}
    needed = add_part(args.folder / "common", modules, *executables.values())
    add_part(args.folder / "sql", for_sql)
    machine = next(file for file in needed if file.name.startswith("libc.so")).parent.resolve()

    # The engine opens libcurl at first use. The machine's own comes first, as it knows where its certificates are.
    if (curl := machine / "libcurl.so.4").is_file():
        for_http = {file for file in list_libraries(curl) - needed | {curl} if not MACHINE_ONLY.match(file.name)}
        for file in for_http:
            copy(file, args.folder / "http/spare" / file.name)
        add_notices(args.folder / "http", for_http)
    (args.folder / "game.sh").write_text(args.launcher.read_text().replace("@MACHINE@", str(machine)))


if __name__ == "__main__":
    main()
