"""What differs on tuff-jit. The conformance cases run on it too."""

import shutil
import unittest

from harness import BUILD, ROOT, TUFF, HostTest

HERE = ROOT / "test/host"
PLUGINS = ["--plugin", BUILD / "samples/extending/libclasses.so", "--plugin", BUILD / "test/host/libleaf_plugin.so"]


class LuaJit(HostTest):
    executable = BUILD / "tuff-jit"

    def test_the_compiler_is_on(self):
        self.assertEqual(self.output_of("-s", "print((jit.status()))"), ["true"])

    def test_loadfile_takes_a_mode_and_an_environment(self):
        self.write("chunk.lua", "#!/usr/bin/env tuff\nreturn answer")
        code = "print(loadfile('chunk.lua', 't', { answer = 42 })(), (loadfile('chunk.lua', 'b')) ~= nil)"
        self.assertEqual(self.output_of("-s", code), ["42 false"])
        self.executable = TUFF
        self.assertEqual(self.output_of("-s", code), ["nil true"])

    def test_plugins_and_native_modules_are_the_same_files(self):
        built, sources = BUILD / "samples/extending", ROOT / "samples/extending"
        lines = self.output_of("--plugin", built / "libclasses.so", sources / "classes", sources / "modules",
                               LUA_CPATH=str(built / "?.so"))
        self.assertEqual(lines[:3], ["sold lamp 12", "wishes 36 true", "7992-7398-713 true"])


class CompiledCalls(HostTest):
    executable = BUILD / "tuff-jit"

    def setUp(self):
        super().setUp()
        for source in [*ROOT.glob("test/fuzz/seeds/*/*.*"), *ROOT.glob("test/conformance/assets/*.png")]:
            shutil.copyfile(source, self.folder / source.name)

    def test_hot_calls_stay_in_the_loops_trace(self):
        run = self.tuff("--headless", *PLUGINS, HERE / "traces.lua")
        self.assertEqual(run.stdout.replace("\t", ": ").splitlines(), [
            "moving: loop: 499500", "two results of one method: loop: 1000", "a known object: loop: 1000",
            "a clip that is playing: loop: 1000", "actions: loop: 1000", "keys: loop: 1000", "tiles: loop: 500500",
            "pixels: loop: 1000", "bodies: loop: 2000", "vectors: loop: 1000", "a list of numbers: loop: 1000",
            "an extension's const method: loop: 6000", "an extension's leaf: loop: 500500"], run.stderr)
        self.assertEqual(run.stderr, "loop:3: warning: Tally:grow: halfway\n")

    def test_a_method_that_seldom_calls_lua_has_its_effect_once(self):
        code = """
            local tally, calls, sum = Tally.new(), 0, 0
            function onHundred() calls = calls + 1 end
            for _ = 1, 5000 do tally:add(1) end
            print(tally:peek(), calls)
            for count = 1, 5000 do tally:set(count) sum = sum + tally:peek() end
            print(sum, calls)"""
        self.assertEqual(self.output_of(*PLUGINS, "-s", code), ["5000 51", "12502500 151"])

    def test_a_list_of_numbers_of_any_length_arrives_whole(self):
        code = """
            local function write(buffer, ...)
              for _ = 1, 300 do buffer:reset() buffer:writeFloat(...) end
            end
            local format = MOAIVertexFormat.new()
            format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
            for _, count in ipairs { 2, 8, 10 } do
              local buffer, numbers, mesh, prop = MOAIVertexBuffer.new(), {}, MOAIMesh.new(), MOAIProp2D.new()
              buffer:setFormat(format)
              buffer:reserveVerts(count / 2)
              for i = 1, count do numbers[i] = i end
              write(buffer, unpack(numbers))
              buffer:bless()
              mesh:setVertexBuffer(buffer)
              prop:setDeck(mesh)
              print(prop:getRect())
            end"""
        self.assertEqual(self.output_of("-s", code), ["1 2 1 2", "1 2 7 8", "1 2 9 10"])

    def test_both_entries_of_every_method_agree(self):
        def play(entry, *options):
            run = self.tuff("--headless", "--frames", "1", *options, HERE / "both_entries.lua", ENTRY=entry)
            return run.stdout.splitlines(), run.stderr.splitlines()

        signatures, problems = play("learn", "--strict")
        self.assertGreater(len(signatures), 1500, problems)
        self.write("signatures.lua", "\n".join(signatures))
        for options in (["--strict"], ["--no-strict"]):
            second, ordinary = play("second", *options), play("ordinary", *options)
            self.assertTrue(ordinary[0][-1].startswith("MOAILogMgr."), ordinary[1][-5:])
            for ours, theirs in zip(second, ordinary):
                differences = [pair for pair in zip(ours, theirs) if pair[0] != pair[1]]
                self.assertEqual((differences[:5], len(ours)), ([], len(theirs)))

    def test_the_reference_is_that_of_lua_51(self):
        self.output_of("--stubs", "jit")
        self.executable = TUFF
        self.output_of("--stubs", "plain")
        for stub in (self.folder / "plain").glob("*.lua"):
            self.assertEqual((self.folder / "jit" / stub.name).read_text(), stub.read_text())


if __name__ == "__main__":
    unittest.main()
