"""Prepares a target's compiler and libraries, and prints the path of its CMake toolchain file.

Everything is kept in TUFF_CACHE, by default ~/.cache/tuff, and a library is built again only when
its recipe or the compiler changes.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import emscripten
import find_emscripten
import mingw
from debian_sources import Suite
from emscripten import RECIPES
from recipes import Recipe

TOOLCHAINS = {"web": find_emscripten.describe_toolchain, "windows": mingw.describe_toolchain}
TARGET_RECIPES = {"web": RECIPES, "windows": mingw.RECIPES}
TARGET_VALUES = {"web": emscripten.VALUES}
QUICK_CHECKS = {"web": emscripten.QUICK_CHECKS}
PLAIN_PROJECT = Path(__file__).resolve().parent / "plain"


def write_toolchain(target: str, cache: Path) -> Path:
    prefix = cache / target / "prefix"
    prefix.mkdir(parents=True, exist_ok=True)
    text = f"""{TOOLCHAINS[target](cache)}
set(TUFF_LIBRARIES_PREFIX "{prefix}")
list(APPEND CMAKE_FIND_ROOT_PATH "{prefix}")
list(APPEND CMAKE_PREFIX_PATH "{prefix}")
set(ENV{{PKG_CONFIG_LIBDIR}} "{prefix}/lib/pkgconfig")
set(ENV{{PKG_CONFIG_PATH}} "")
set(PKG_CONFIG_ARGN --static CACHE STRING "")
"""
    path = cache / target / "toolchain.cmake"
    if not path.is_file() or path.read_text() != text:
        path.write_text(text)
    return path


def list_settings(recipe: Recipe, target: str) -> dict[str, str]:
    # Fused multiply-adds would make a simulation's results depend on the processor.
    flags = f"{recipe.optimisation} -DNDEBUG -ffp-contract=off"
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_C_FLAGS_RELEASE": flags,
        "CMAKE_CXX_FLAGS_RELEASE": flags,
        "CMAKE_INSTALL_LIBDIR:PATH": "lib",
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
    }
    settings |= dict.fromkeys(["BUILD_SHARED_LIBS", "BUILD_TESTING", *recipe.off.split()], "OFF")
    settings |= dict.fromkeys(recipe.on.split(), "ON")
    if recipe.plain:
        settings |= {name.upper(): ";".join(words.split()) for name, words in vars(recipe.plain).items()}
    return settings | recipe.values | TARGET_VALUES.get(target, {}).get(recipe.package, {})


def copy_with_edits(recipe: Recipe, source: Path, copy: Path) -> None:
    shutil.copytree(source, copy, symlinks=True)
    for edit in recipe.edits:
        text = (copy / edit.file).read_text(errors="surrogateescape")
        if edit.old not in text:
            raise SystemExit(f"{recipe.package}: {edit.file} no longer has {edit.old!r}; update its recipe")
        (copy / edit.file).write_text(text.replace(edit.old, edit.new), errors="surrogateescape")


def list_commands(recipe: Recipe, settings: dict[str, str], work: Path, toolchain: Path) -> list[list[str]]:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count())
    commands = [shlex.split(recipe.command.format(jobs=jobs))] if recipe.command else []
    if recipe.folder is None:
        return commands
    project = PLAIN_PROJECT if recipe.plain else work / "source" / recipe.folder
    values = settings | {"CMAKE_INSTALL_PREFIX": str(toolchain.parent / "prefix"), "ROOT": str(work / "source")}
    values |= QUICK_CHECKS.get(toolchain.parent.name, {})
    defines = [f"-D{name}={value}" for name, value in values.items()]
    return commands + [
        ["cmake", "-GNinja", f"-S{project}", f"-B{work / 'build'}", f"--toolchain={toolchain}", *defines],
        ["cmake", "--build", str(work / "build"), "--parallel", jobs, "--target", "install"],
    ]


def build(recipe: Recipe, settings: dict[str, str], suites: dict[str, Suite], toolchain: Path) -> None:
    work, prefix = toolchain.parent / "work" / recipe.package, toolchain.parent / "prefix"
    source = work / "source"
    shutil.rmtree(work, ignore_errors=True)
    copy_with_edits(recipe, suites[recipe.suite].unpack(recipe.package), source)
    notices = {recipe.package: source}
    if recipe.companion:
        notices[recipe.companion] = source / recipe.companion
        shutil.copytree(suites["bookworm"].unpack(recipe.companion), source / recipe.companion, symlinks=True)
    for command in list_commands(recipe, settings, work, toolchain):
        run = subprocess.run(command, cwd=source, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if run.returncode != 0:
            output = run.stdout[-4000:].decode(errors="replace")
            raise SystemExit(f"{output}\n{recipe.package} did not build; its files are in {work}")
    for file, folder in (word.split("=") for word in recipe.files.split()):
        (prefix / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(source / file, prefix / folder)
    (prefix / "licences").mkdir(exist_ok=True)
    for package, tree in notices.items():
        shutil.copyfile(tree / "debian/copyright", prefix / "licences" / f"{package}.txt")
    shutil.rmtree(work)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TOOLCHAINS)
    parser.add_argument("packages", nargs="*", help="only these libraries")
    args = parser.parse_args()
    cache = find_emscripten.find_cache()
    toolchain = write_toolchain(args.target, cache)
    recipes = TARGET_RECIPES[args.target]
    suites = {recipe.suite: Suite(recipe.suite, cache) for recipe in recipes}
    for recipe in recipes:
        settings = list_settings(recipe, args.target)
        stamp = toolchain.parent / f"{recipe.package}{recipe.label}.built"
        description = f"{toolchain.read_text()}{recipe.suite}{recipe.edits}{settings}"
        description += recipe.companion + recipe.command + recipe.files
        is_wanted = not args.packages or recipe.package in args.packages
        if is_wanted and not (stamp.is_file() and stamp.read_text() == description):
            print(f"building {recipe.package} for {args.target}", file=sys.stderr, flush=True)
            build(recipe, settings, suites, toolchain)
            stamp.write_text(description)
    print(toolchain)


if __name__ == "__main__":
    main()
