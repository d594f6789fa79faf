"""tuff.exe is the whole tool."""

import json
import re
import shutil
import socket
import subprocess
import unittest
import zipfile

from harness import BUILD, PATIENCE, ROOT
from pictures import FRAMEWORK_PIXELS, sample_pixels
from wine_harness import LINUX_TUFF, WineTest, windows_path

EXTENDING = ROOT / "samples/extending"
BUILT = BUILD / "samples/extending"


class Commands(WineTest):
    def test_a_new_game_plays_on_luajit_passes_its_test_and_packs(self):
        self.output_of("new", "Épée")
        check = "print(jit.status(), MOAIEnvironment.osBrand)"
        lines = self.output_of("--headless", "--frames", "5", "--screenshot", "écran.png", "Épée", "-s", check)
        self.assertEqual(lines, ["true Windows"])
        self.assert_not_blank(self.picture("écran.png"))
        self.assertRegex(self.output_of("test", "Épée")[-1], r"\A[1-9]\d* passed, 0 failed")
        self.output_of("pack", "Épée", "-o", "windows.zip")
        self.on_linux("pack", "Épée", "-o", "linux.zip")
        with zipfile.ZipFile(self.folder / "windows.zip") as ours, zipfile.ZipFile(self.folder / "linux.zip") as theirs:
            self.assertEqual([(each.filename, each.CRC) for each in ours.infolist()],
                             [(each.filename, each.CRC) for each in theirs.infolist()])
        self.assertEqual(self.output_of("--headless", "--frames", "2", "linux.zip"), [])
        self.assertEqual(self.on_linux("--headless", "--frames", "2", "windows.zip"), [])

    def test_a_failing_case_fails_the_run(self):
        self.write("g/main.lua", "")
        self.write("g/tests/a.lua", "MOAITest.case('breaks', function() error('à cause') end)")
        run = self.tuff("test", "g")
        self.assertEqual(run.returncode, 1)
        self.assertIn("à cause", run.stdout)

    def test_arguments_and_the_status_survive_the_handover_to_luajit(self):
        text = 'a "b" \\"c\\\\ é 😀 \\'
        run = self.tuff("--lua", "luajit", "-s", f"print(jit.os, [[{text}]]) os.exit(7) --\\")
        self.assertEqual((run.returncode, run.stdout), (7, f"Windows\t{text}\n"))

    def test_a_recording_plays_the_same_here_and_on_linux(self):
        self.write("g/main.lua", """MOAISim.openWindow("", 64, 64)
            MOAIInputMgr.device.keyboard:setCallback(function(key, down) print(key, down, math.random(1000)) end)""")
        self.write("keys", "2 keyboard 97 down\n4 keyboard 97 up\n")
        lines = self.output_of("--headless", "--frames", "6", "--input", "keys", "--record", "tape", "g")
        self.assertEqual(len(lines), 2)
        for command in (["wine", self.executable], [LINUX_TUFF]):
            run = self.run_program(*command, "--headless", "--replay", "tape", "g")
            self.assertEqual(run.stdout.replace("\t", " ").splitlines(), lines)
            self.assertEqual(run.stderr, "replay: 6 frames, all as recorded\n")

    def test_the_zip_for_game_makers_works_where_it_is_unpacked(self):
        (archive,) = BUILD.glob("packages/*.zip")
        shutil.unpack_archive(archive, self.folder)
        tuff = self.folder / archive.stem
        self.assertTrue((tuff / "docs/shipping.md").is_file())
        self.executable = tuff / "tuff.exe"
        self.output_of("--headless", "--frames", "5", "--screenshot", "hello.png", tuff / "samples/hello")
        self.assert_not_blank(self.picture("hello.png"))

        # Its headers and libraries build a plug-in.
        system = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
                  "-DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix", f"-DTuff_DIR={tuff}/cmake"]
        for command in (["-GNinja", "-S", EXTENDING, "-B", "built", *system], ["--build", "built", "-t", "classes"]):
            subprocess.run(["cmake", *command], cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        lines = self.output_of("--plugin", r"built\libclasses.dll", "--strict", EXTENDING / "classes")
        self.assertEqual(lines, ["sold lamp 12", "wishes 36 true"])

    def test_an_executable_without_its_folders_says_so(self):
        self.executable = shutil.copy(BUILD / "tuff.exe", self.folder)
        run = self.tuff("--version")
        self.assertEqual(run.returncode, 1)
        self.assertIn("Unpack the whole zip", run.stderr)


class Extensions(WineTest):
    def test_a_plugin_draws_as_on_linux_with_either_lua(self):
        for lua in ("5.1", "luajit"):
            self.output_of("--lua", lua, "--plugin", BUILT / "libframework.dll", "--strict", "--headless", "--frames",
                           "120", "--screenshot", "frame.png", EXTENDING / "framework")
            self.assertEqual(sample_pixels(self.picture("frame.png"), FRAMEWORK_PIXELS), FRAMEWORK_PIXELS)

    def test_windows_h_has_no_macro_of_a_name_in_the_public_headers(self):
        def macros_of(header):
            definitions = subprocess.check_output(["x86_64-w64-mingw32-g++-posix", "-xc++", "-dM", "-E", "-"],
                                                  input=f"#include <{header}>", text=True)
            return set(re.findall(r"^#define ([A-Za-z]\w*)", definitions, re.MULTILINE))

        headers = (BUILD / "src/generated/public_headers.txt").read_text().split()
        text = "".join((ROOT / "src" / header).read_text() for header in headers)
        names = set(re.findall(r"\w+", re.sub(r'//.*|"[^"\n]*"', "", text)))
        macros = macros_of("windows.h") - macros_of("cstdint")
        self.assertIn("InsertProp", names)
        self.assertIn("PlaySound", macros)
        self.assertEqual(names & macros, set())

    def test_a_native_module_loads_into_either_lua(self):
        for lua in ("5.1", "luajit"):
            lines = self.output_of("--lua", lua, EXTENDING / "modules", LUA_CPATH=windows_path(BUILT / "?.dll"))
            self.assertEqual(lines[0], "7992-7398-713 true")

    def test_the_bundled_modules_work_with_any_letters(self):
        self.write("main.lua", """
            assert(lfs.mkdir("données"))
            local base = assert(luasql.sqlite3():connect("données/日本.db"))
            assert(base:execute("create table t (a)"))
            print(lfs.attributes("données/日本.db", "mode"), require("mime").b64("hi"), type(require("socket").tcp()))""")
        for lua in ("5.1", "luajit"):
            self.assertEqual(self.output_of("--lua", lua, "main.lua"), ["file aGk= userdata"])
            self.assertTrue((self.folder / "données/日本.db").is_file())
            shutil.rmtree(self.folder / "données")


class Developing(WineTest):
    # Speaks the Debug Adapter Protocol, and prints the line at which the game has stopped.
    EDITOR = """
        local connection = assert(require("socket").connect("127.0.0.1", PORT))
        local bodies = {}
        local function await(name)
          while not bodies[name] do
            local size = assert(connection:receive()):match("%d+")
            connection:receive()
            local message = MOAIJsonParser.decode(connection:receive(tonumber(size)))
            bodies[message.command or message.event] = message.body or {}
          end
          return bodies[name]
        end
        local function ask(command, arguments)
          local text = MOAIJsonParser.encode { seq = 1, type = "request", command = command, arguments = arguments }
          connection:send(("Content-Length: %d\\r\\n\\r\\n%s"):format(#text, text))
          return await(command)
        end
        ask("initialize", { adapterID = "tuff" })
        ask("attach", { request = "attach" })
        ask("setBreakpoints", { source = { path = PATH }, breakpoints = { { line = 2 } } })
        ask("configurationDone", { done = true })
        await("stopped")
        local frame = ask("stackTrace", { threadId = 1 }).stackFrames[1]
        print(frame.line, frame.source.path)"""

    def setUp(self):
        super().setUp()
        self.write("g/main.lua", """MOAISim.openWindow("", 64, 64)
            local rules = require("rules")
            MOAICoroutine.spawn(function() while true do answer = rules.answer() coroutine.yield() end end)""")
        self.write("g/rules.lua", "return { answer = function()\n  return 'première'\nend }")
        self.game = self.start("--dev", "--dev-port", "0", "--headless", "g")
        self.port = re.search(r"127\.0\.0\.1:(\d+)$", self.game.next_line())[1]

    def ask(self, code):
        return self.run_program("wine", self.executable, "console", "--port", self.port, input=code + "\n").stdout

    def test_an_edit_is_reloaded_and_both_consoles_answer(self):
        self.assertIn("première", self.ask("require('rules').answer()"))
        self.write("g/rules.lua", "return { answer = function()\r\n  return 'deuxième'\r\nend }")
        self.game.wait_for("reloaded rules.lua")
        self.assertIn("deuxième", self.ask("require('rules').answer()"))
        print("print(6 * 7)", file=self.game.process.stdin, flush=True)
        self.game.wait_for("42")

    def test_the_debugger_stops_at_a_breakpoint_in_a_path_as_editors_spell_it(self):
        path = windows_path(self.folder / "g/rules.lua")
        spelling = json.dumps("z" + path[1:], ensure_ascii=False)
        self.write("editor.lua", f"PORT, PATH = {self.port}, {spelling}{self.EDITOR}")
        self.assertEqual([line.replace("/", "\\") for line in self.output_of("editor.lua")], [f"2 {path}"])

    def test_the_port_refuses_a_process_that_is_not_known_to_be_this_users(self):
        # To Wine, this test's own process belongs to nobody.
        with socket.create_connection(("127.0.0.1", int(self.port)), PATIENCE) as stranger:
            self.assertEqual(stranger.recv(1), b"")


if __name__ == "__main__":
    unittest.main()
