"""Saves across the end of a process, beside other processes, and from an earlier release."""

import os
import resource
import shutil
import signal
import subprocess
import unittest

from harness import PATIENCE, ROOT, HostTest

OPEN = "file = io.open('slot', 'w') "
STREAM = "stream = MOAIFileStream.new() stream:open('slot', MOAIFileStream.READ_WRITE_NEW) "
DEFLATER = STREAM + "writer = MOAIStreamWriter.new() writer:openBase64(stream) "
# Waits until the test sends a line.
PAUSE = " print('ready') io.stdout:flush() io.read() "


class SavingTest(HostTest):
    def run_lua(self, code, frames=1):
        return self.tuff("--headless", "--frames", str(frames), "-s", code)

    def start_paused(self, code):
        process = subprocess.Popen(
            [self.executable, "--headless", "--frames", "3", "-s", code], cwd=self.folder, env=self.env, text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        self.assertEqual(process.stdout.readline(), "ready\n")
        return process

    def files(self, folder=None):
        return {path.name: path.read_text() for path in (folder or self.folder).iterdir() if path.is_file()}


class Replacing(SavingTest):
    def check(self, cases, content, frames=1):
        for code in cases:
            with self.subTest(code):
                self.write("slot", "old")
                self.run_lua(code, frames)
                self.assertEqual(self.files(), {"slot": content})

    def test_an_error_keeps_the_old_content(self):
        self.check([
            OPEN + "file:write('gold=' .. goldd) file:close()",
            "local " + OPEN + "file:write(('x'):rep(1e5)) error('mistake')",
            "io.output('slot') io.write('gold=') io.write(nil)",
            "io.open('slot', 'w'):write('gold=', nil)",
            STREAM + "stream:write('gold=') error('mistake')",
            DEFLATER + "writer:write('gold=') error('mistake')",
            "MOAICoroutine.new():run(function() local " + OPEN + "file:write('gold=') error('mistake') end)",
            "xpcall(function() " + OPEN + "error('mistake') end, function() os.exit(1) end)",
            "pcall(function() " + OPEN + "file:write('gold=') error('mistake') end) os.exit(0)",
            "b = MOAIDataBuffer.new() b:setString(nil) b:saveAsync('slot', MOAITaskThread.new())",
            "text = MOAIJsonParser.encode { print } " + OPEN + "file:write(text or '') file:close()",
            "s = MOAISerializer.new() s:serialize(progres) s:exportToFile('slot')",
        ], "old")

    def test_a_file_that_lacks_its_content_is_kept_beside_the_old_one(self):
        for code in (
            OPEN + "file:write(MOAIJsonParser.encode { print }) file:write('\\n') assert(not file:close())",
            OPEN + "file:write('\\n', MOAIJsonParser.encode(progres)) file:flush()",
            OPEN + "file:write('\\n', MOAISerializer.serializeToString { MOAITimer.new() }) file:close()",
            STREAM + "stream:writeU8(10) stream:write(name) stream:close()",
            STREAM + "stream:writeU8(10) stream:writeFloat(health) stream:close()",
        ):
            with self.subTest(code):
                self.write("slot", "old")
                self.write("slot.unfinished", "")
                run = self.run_lua(code)
                self.assertEqual((run.returncode, self.files()), (0, {"slot": "old", "slot.unfinished": "\n"}))
                self.assertIn('the new content is in "slot.unfinished"', run.stderr)

    def test_a_failed_encode_stops_no_other_file(self):
        fail = " MOAIJsonParser.encode { print } "
        later = "MOAICoroutine.new():run(function() coroutine.yield() coroutine.yield() %s end)"
        self.check([
            fail + OPEN + "file:write('new') file:close()",
            OPEN + "MOAISerializer.serializeToString { print } file:write('new') file:close()",
            OPEN + later % (fail + "file:write('new') file:close()"),
            OPEN + fail + later % "file:write('new') file:flush()",
        ], "new", 5)

    def test_a_read_sees_a_save_that_is_waiting(self):
        for queue in ("MOAITaskThread", "MOAITaskQueue"):
            with self.subTest(queue):
                lines = self.output_of("-s", f"""
                    local function save(name, text)
                      local b = MOAIDataBuffer.new() b:setString(text) b:saveAsync(name, {queue}.new())
                    end
                    save("{queue}/a", "return 1") print(#MOAIFileSystem.listFiles("{queue}"))
                    save("{queue}/b", "x") print(MOAIFileSystem.checkFileExists("{queue}/b"))
                    save("{queue}/a", "return 2") print(dofile("{queue}/a"))
                    save("{queue}/a", "three") print(io.open("{queue}/a"):read("*a"))""")
                self.assertEqual(lines, ["1", "true", "2", "three"])

    def test_a_file_left_open_without_an_error_is_written(self):
        self.check([
            OPEN + "file:write('bmV3')",
            OPEN + "file:write('bmV3') os.exit(3)",
            "io.output('slot') io.write('bmV3')",
            STREAM + "stream:write('bmV3')",
            DEFLATER + "writer:write('new')",
            DEFLATER + "writer:write('new') os.exit(0)",
            OPEN + "MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() file:write('bmV3') end)",
            "io.open('slot', 'w'):write('bmV3') MOAICoroutine.new():run(function() error('unrelated') end)",
        ], "bmV3")

    def test_a_log_that_an_error_cuts_short_is_kept_beside_the_old_one(self):
        self.write("slot", "old")
        run = self.run_lua(OPEN + """file:write('log')
            MOAICoroutine.new():run(function() coroutine.yield() coroutine.yield() error('mistake') end)""", 5)
        self.assertEqual(self.files(), {"slot": "old", "slot.unfinished": "log"})
        self.assertIn('the new content is in "slot.unfinished"', run.stderr)

    def test_a_kill_keeps_the_old_content_and_leaves_nothing(self):
        self.write("slot", "old")
        process = self.start_paused(OPEN + "file:write(('x'):rep(1e6))" + PAUSE)
        process.kill()
        process.wait()
        self.assertEqual(self.files(), {"slot": "old"})

    def run_with_small_files(self, code, on_excess):
        def limit():
            signal.signal(signal.SIGXFSZ, on_excess)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 16, 1 << 16))
        return subprocess.run([self.executable, "-s", code], cwd=self.folder, env=self.env, preexec_fn=limit,
                              capture_output=True, text=True, timeout=PATIENCE)

    def test_the_next_write_removes_what_a_kill_left(self):
        self.write("slot", "old")
        self.run_with_small_files("MOAISerializer.serializeToFile('slot', { ('x'):rep(1e5) })", signal.SIG_DFL)
        self.assertEqual((self.files()["slot"], len(self.files())), ("old", 2))
        self.run_lua(OPEN + "file:write('new')")
        self.assertEqual(self.files(), {"slot": "new"})

    def test_a_failed_write_is_reported_and_keeps_the_old_content(self):
        for code in (OPEN + "file:write(('x'):rep(1e5)) assert(not file:close())", OPEN + "file:write(('x'):rep(1e5))",
                     STREAM + "stream:write(('x'):rep(1e5)) stream:close()"):
            with self.subTest(code):
                self.write("slot", "old")
                run = self.run_with_small_files(code, signal.SIG_IGN)
                self.assertEqual((run.returncode, self.files()), (0, {"slot": "old"}))
                self.assertIn('cannot write "slot": File too large', run.stderr)

    def test_other_failed_writes_are_reported(self):
        self.write("slot", "old")
        for code, message in {
            "io.open('absent/slot', 'w')": 'cannot write "absent/slot": No such file',
            "io.open('/dev/full', 'a'):write('x')": 'cannot write "/dev/full": No space left',
            "MOAIFileStream.new():open('slot/inner', MOAIFileStream.READ_WRITE_NEW)": 'cannot write "slot/inner"',
            "s = MOAIFileStream.new() s:open('slot') s:write('x')": "not writable",
            "os.rename('slot', 'absent/slot')": 'cannot rename "slot" to "absent/slot"',
            "MOAIDataBuffer.new():saveAsync('slot/inner', MOAITaskQueue.new()) os.exit(0)": 'write "slot/inner"',
            "MOAISaveData.write('a', { pos = print })": 'cannot write the save "a": data.pos is a function',
        }.items():
            with self.subTest(code):
                self.assertIn(message, self.run_lua(code).stderr)

    def test_links_and_permissions_stay(self):
        self.write("real", "old")
        (self.folder / "real").chmod(0o640)
        (self.folder / "slot").symlink_to("real")
        self.run_lua(OPEN + "file:write('new')")
        self.assertTrue((self.folder / "slot").is_symlink())
        self.assertEqual((self.folder / "real").stat().st_mode & 0o777, 0o640)
        os.link(self.folder / "real", self.folder / "twin")
        self.run_lua(OPEN + "file:write('x')")
        self.assertEqual(self.files(), {"real": "x", "slot": "x", "twin": "x"})

    def test_the_files_permission_counts_and_not_the_folders(self):
        self.write("locked/slot", "old")
        self.write("protected", "old")
        (self.folder / "protected").chmod(0o444)
        (self.folder / "locked").chmod(0o555)
        self.addCleanup((self.folder / "locked").chmod, 0o755)
        as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        code = "assert(not io.open('protected', 'w')) io.open('locked/slot', 'w'):write('x')"
        subprocess.run([*as_a_user, self.executable, "-s", code], cwd=self.folder, env=self.env, check=True,
                       capture_output=True, timeout=PATIENCE)
        self.assertEqual((self.files(), self.files(self.folder / "locked")), ({"protected": "old"}, {"slot": "x"}))

    def test_pipes_and_devices_are_written_directly(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        lines = self.output_of("-s", "io.open('pipe', 'w'):write('piped') io.open('/dev/stdout', 'w'):write('shown')")
        self.assertEqual((lines, os.read(reader, 100)), (["shown"], b"piped"))


class TwoCopies(SavingTest):
    def race(self, read, write):
        """One copy reads, another saves, and then the first saves. Returns the first one's log."""
        first = self.start_paused("who = 'first' " + read + PAUSE + write)
        self.assertEqual(self.run_lua("who = 'second' " + read + " " + write, 3).stderr, "")
        return first.communicate("\n", PATIENCE)[1]

    def test_a_slot_keeps_the_other_copys_progress(self):
        for read in ("MOAISaveData.read('a')", ""):
            with self.subTest(read):
                shutil.rmtree(self.folder / "data", ignore_errors=True)
                log = self.race(read, "assert(MOAISaveData.write('a', who)) assert(MOAISaveData.write('a', who))")
                saves = self.files(next(self.folder.glob("data/**/saves")))
                self.assertEqual(saves, {"a.save": '{"version":1,"data":"first"}\n',
                                         "a.save.conflict-1": '{"version":1,"data":"second"}\n'})
                self.assertIn('that version is kept as "a.save.conflict-1"', log)

    def test_a_plain_file_that_was_read_does_too(self):
        buffer = "b = MOAIDataBuffer.new() b:load('slot') b:setString(who)"
        for read, write in (
            ("io.open('slot'):close()", OPEN + "file:write(who) file:close()"),
            ("loadfile('slot')", "MOAISerializer.serializeToFile('slot', { who })"),
            (buffer, "b:save('slot')"),
            (buffer, "b:saveAsync('slot', MOAITaskThread.new())"),
            (buffer, "b:save('next') os.remove('slot') os.rename('next', 'slot')"),
            (buffer, "os.rename('slot', 'slot.bak') b:save('slot')"),
            (buffer, "b:save('backup/slot') MOAIFileSystem.copy('backup', '.')"),
        ):
            with self.subTest(write):
                self.write("slot", "old")
                self.assertIn("slot.conflict-1", self.race(read, write))
                self.assertIn("first", self.files()["slot"])
                self.assertIn("second", self.files()["slot.conflict-1"])
                (self.folder / "slot.conflict-1").unlink()

    def test_a_file_that_lfs_found_missing_does_too(self):
        self.assertIn("slot.conflict-1", self.race("lfs.attributes('slot')", OPEN + "file:write(who) file:close()"))
        self.assertEqual(self.files(), {"slot": "first", "slot.conflict-1": "second"})

    def test_a_slot_from_a_clock_that_is_ahead_is_no_conflict(self):
        self.run_lua("MOAISaveData.write('a', 1)")
        [slot] = self.folder.glob("data/**/a.save")
        os.utime(slot, (2 ** 32, 2 ** 32))
        self.assertEqual(self.run_lua("MOAISaveData.write('a', 2)").stderr, "")
        self.assertEqual(list(self.files(slot.parent)), ["a.save"])

    def test_a_games_own_folders_and_databases_are_no_conflict(self):
        self.write("profile/slot", "old")
        self.write("spare/slot", "spare")
        run = self.run_lua("""
            local function save() io.open("profile/slot", "w"):write("new") collectgarbage() end
            io.open("profile/slot"):close()
            MOAIFileSystem.copy("spare", "profile") save()
            MOAIFileSystem.deleteDirectory("profile", true) assert(os.rename("spare", "profile")) save()
            lfs.touch("profile/slot", 5, 5) save()
            assert(not MOAIFileSystem.checkFileExists("profile/db"))
            local db = luasql.sqlite3():connect("profile/db") db:execute("create table t (n)") db:close()
            assert(os.remove("profile/db"))""")
        self.assertEqual((run.stderr, self.files(self.folder / "profile")), ("", {"slot": "new"}))

    def test_a_games_own_changes_are_no_conflict(self):
        self.write("slot", "old")
        self.write("other", "other")
        lines = self.output_of("--headless", "--frames", "1", "-s", """
            local function put(mode) local file = io.open("slot", mode) file:write(mode) file:close() end
            io.open("slot"):close()
            for _, change in ipairs({
              function() put("a") end, function() put("r+") end,
              function() MOAIFileSystem.copy("other", "slot") end,
              function() os.rename("other", "slot") end,
              function() local image = MOAIImage.new() image:init(1, 1) image:writePNG("slot") end,
            }) do change() put("w") end
            print(#MOAIFileSystem.listFiles())""")
        self.assertEqual((lines, self.files()), (["1"], {"slot": "w"}))


class Refusals(SavingTest):
    def check(self, function, cases):
        for value, message in cases.items():
            with self.subTest(value):
                run = self.tuff("--strict", "-s", f"prop = MOAIProp.new() {function}((function() {value} end)())")
                self.assertEqual(run.returncode, 1)
                self.assertIn(f"{function}: {message}", run.stderr)

    def test_json_names_the_place(self):
        self.check("MOAIJsonParser.encode", {
            "return { times = { 1, math.huge } }": "input.times[2] is infinite",
            "return { { 0 / 0 } }": "input[1][1] is NaN",
            "return { name = 'caf\\233' }": "input.name is text that is not UTF-8",
            "return { ['two words'] = { print } }": 'input["two words"][1] is a function',
            "return { hero = prop }": "input.hero is a MOAIProp",
            "return { [true] = 1 }": "input has a key that is a boolean",
            "return { a = { ['\\255'] = 1 } }": "input.a has a key that is text that is not UTF-8",
            "return { [7] = 1, ['7'] = 2 }": 'input has both 7 and "7" as keys',
            "local t = {} t.list = { t } return t": "input.list[1] is a table that contains itself",
        })

    def test_the_serializer_names_the_place_and_the_class(self):
        self.check("MOAISerializer.serializeToString", {
            "return { level = { clock = MOAITimer.new() } }": "cannot save data.level.clock (MOAITimer)",
            "prop:setDeck(MOAIScriptDeck.new()) return { prop }": "cannot save a part of data[1] (MOAIScriptDeck)",
            "prop:setShader(MOAIShader.new()) return prop": "cannot save a part of data (MOAIShader): only",
            "prop:setParent(MOAILayer.new()) return prop": "cannot save a part of data (MOAILayer)",
            "prop:setListener(MOAIProp.EVENT_UPDATE, print) return prop": "data.listener is a function",
            "return { coroutine.create(function() end), print }": "data[1] is a thread, so it is left out",
            "return { [print] = 1 }": "data[function] has as its key a function",
        })


class EarlierFiles(SavingTest):
    """The files in released_saves were written by version 1 of each format."""

    def setUp(self):
        super().setUp()
        self.released = ROOT / "test/host/released_saves"
        self.saves = self.folder / self.output_of("-s", "print(MOAIEnvironment.documentDirectory)")[0] / "saves"
        self.saves.mkdir(parents=True)

    def test_a_slot_opens_whole(self):
        shutil.copy(self.released / "slot.save", self.saves)
        lines = self.output_of("-s", """local s = MOAISaveData.read("slot")
            print(s.level, s.name, s.third == 1 / 3, s.seen[2], s.owned[1001], s.owned[true])
            print(s.raw == "\\255\\0", s.far == 1 / 0, type(s["$odd"]))""")
        self.assertEqual(lines, ["2 Zoë true lake 5 yes", "true true table"])

    def test_a_deck_opens_although_its_class_has_gone(self):
        shutil.copy(self.released / "sprite_deck.txt", self.folder)
        lines = self.output_of("-s", 'local deck = dofile("sprite_deck.txt") print(deck:getClassName(), deck.name)')
        self.assertEqual(lines, ["MOAIGfxQuadDeck2D coins"])

    def test_a_serializers_file_opens_whole(self):
        shutil.copy(self.released / "serialized.txt", self.folder)
        shutil.copy(ROOT / "test/conformance/assets/quad.png", self.folder)
        lines = self.output_of("-s", """local s = dofile("serialized.txt")
            print(s.text == "two\\nlines\\255", s.left == s.right, s.self == s, s.third == 1 / 3)
            print(s.transform:getScl(), select(3, s.transform:getRot()), s.transform:getLoc())
            print(s.prop.name, s.prop:getGrid():getTile(2, 1), s.prop:getDeck():getClassName(), s.prop:getScl())
            print(s.buffer:getSize(), s.timer:getClassName())""")
        self.assertEqual(lines, ["true true true true", "2 30 4 5 0", "map 9 MOAITileDeck2D 1 1", "0 MOAITimer"])

    def test_a_damaged_slot_is_reported_and_kept(self):
        (self.saves / "b.save").write_text("{")
        run = self.tuff("--strict", "-s", "MOAISaveData.write('b', MOAISaveData.read('b') or { best = 0 })")
        self.assertEqual((run.returncode, self.files(self.saves)["b.save.unreadable-1"]), (0, "{"))
        self.assertRegex(run.stderr, r'cannot read the save "b": .*\n.*is kept as "b.save.unreadable-1"')


if __name__ == "__main__":
    unittest.main()
