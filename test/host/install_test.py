"""Installs the build into a scratch prefix, and uses it as someone without the checkout would."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pictures
from desktop import Desktop
from harness import BUILD, PATIENCE, ROOT, HostTest


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{shlex.join(map(str, command))} failed:\n{done.stdout}")
    return done.stdout


class Installed(HostTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name) / "moved"
        run("cmake", "--install", BUILD, "--prefix", Path(scratch.name) / "prefix")
        (Path(scratch.name) / "prefix").rename(cls.prefix)
        cls.manual = cls.prefix / "share/doc/tuff"

    def build(self, project, *targets):
        source = shutil.copytree(self.manual / project, self.folder / "source")
        built = self.folder / "built"
        run("cmake", "-S", source, "-B", built, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", built, "--target", *targets)
        return source, built

    def wait_for_pixels(self, window, wanted):
        deadline = time.monotonic() + PATIENCE
        while (seen := pictures.sample_pixels(window.picture(), wanted)) != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(seen, wanted)

    def test_the_c_host_draws_a_game_into_part_of_its_window(self):
        source, built = self.build("hosts/embed", "embed")
        desktop = Desktop()
        self.addCleanup(desktop.stop)
        host = subprocess.Popen([built / "embed", source / "game"], env=self.env | {"DISPLAY": desktop.name})
        self.addCleanup(host.kill)
        window = desktop.focus_game("--name", "Embedded")
        self.wait_for_pixels(window, pictures.EMBED_PIXELS)
        window.point_at(*pictures.EMBED_CLICK)
        window.do("click", 1)
        self.wait_for_pixels(window, pictures.EMBED_PIXELS_AFTER_CLICK)
        window.close()
        self.assertEqual(host.wait(PATIENCE), 0)

    def test_the_installed_player_draws_a_plugins_classes(self):
        source, built = self.build("samples/extending", "framework")
        options = ["--strict", "--headless", "--frames", "120", "--screenshot", self.folder / "shot.png"]
        plugin = ["--plugin", built / "libframework.so"]
        self.assertEqual(run(self.prefix / "bin/tuff", *plugin, *options, source / "framework", env=self.env), "")
        wanted = pictures.FRAMEWORK_PIXELS
        self.assertEqual(pictures.sample_pixels(self.picture("shot.png"), wanted), wanted)

    def test_pkg_config_has_all_the_flags_that_a_host_needs(self):
        (description,) = self.prefix.rglob("tuff-aku.pc")
        env = os.environ | {"PKG_CONFIG_PATH": str(description.parent)}
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "tuff-aku", env=env))
        sample = self.manual / "samples/extending/injection"
        run("cc", "-std=c99", sample / "server.c", "-o", self.folder / "server", *flags)
        self.assertIn("goal from 30 metres", run(self.folder / "server", sample / "match.lua", env=self.env))

    def test_each_header_compiles_alone_and_private_ones_are_left_out(self):
        include = self.prefix / "include/tuff"
        headers = sorted(path.relative_to(include) for path in include.rglob("*.h"))
        self.assertIn(Path("moai/scene/MOAIProp.h"), headers)
        self.assertEqual([path for path in headers if {"gl", "tools", "sim", "text"} & set(path.parts)], [])
        flags = shlex.split(run("pkg-config", "--cflags", "lua5.1", "fmt"))
        command = ["c++", "-std=c++20", "-fsyntax-only", "-Wall", "-Werror", "-I", include, *flags, "-xc++", "-"]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda header: run(*command, input=f"#include <{header}>"), headers))

    def test_the_player_exports_the_public_classes_and_no_others(self):
        symbols = run("nm", "--dynamic", "--demangle", "--defined-only", self.prefix / "bin/tuff")
        for name in ("AKUUpdate", "lua_pcall", "MOAIProp::Draw", "tuff::FileSystem::ReadText"):
            self.assertIn(name, symbols)
        for name in ("MOAISim::", "MOAIFont::", "tuff::ZipArchive::"):
            self.assertNotIn(name, symbols)

    def test_the_stubs_are_installed(self):
        self.assertIn("---@class MOAIProp", (self.prefix / "share/tuff/stubs/MOAIProp.lua").read_text())

    def test_the_package_files_do_not_name_the_checkout(self):
        files = [*self.prefix.rglob("*.cmake"), *self.prefix.rglob("*.pc")]
        self.assertTrue(files)
        self.assertEqual([path.name for path in files if f"{ROOT}/" in path.read_text()], [])

    def test_the_man_page_has_every_option(self):
        page = (self.prefix / "share/man/man1/tuff.1").read_text().replace("\\-", "-")
        text = run(self.prefix / "bin/tuff", "--help")
        for command in re.findall(r"^  tuff (\w+)", text, re.M):
            text += run(self.prefix / "bin/tuff", command, "--help")
        options = set(re.findall(r"--[a-z]+", text))
        self.assertIn("--headless", options)
        self.assertEqual(set(re.findall(r"--[a-z]+", page)), options)


if __name__ == "__main__":
    unittest.main()
