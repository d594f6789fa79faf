"""Recording a play-through, and playing it again."""

import shutil
import unittest
from pathlib import Path

from PIL import ImageChops

from desktop import Desktop
from harness import ROOT, HostTest

GAME = (Path(__file__).parent / "replay_game.lua").read_text()
SCENE = (Path(__file__).parent / "replay_scene.lua").read_text()


class Replay(HostTest):
    def setUp(self):
        super().setUp()
        self.write("game/main.lua", GAME)
        for name in ("tone.ogg", "glow.png", "fountain.pex"):
            shutil.copy(ROOT / "test/conformance/assets" / name, self.folder / "game")
        self.write("input", "3 pointer 80 60\n5 keyboard 32 down\n6 keyboard 32 up\n20 mouseLeft down\n")

    def record(self, *arguments):
        return self.tuff("--headless", "--frames", "40", "--input", "input", "--record", "tape", "game", *arguments)

    def replay(self, *arguments):
        return self.tuff("--headless", "--replay", "tape", "game", *arguments)

    def test_lights_passes_and_transitions_replay_and_are_checked(self):
        script = """
            MOAISim.openWindow("looks", 160, 120)
            local canvas = MOAIRenderMgr.addCanvas(80, 60)
            local world, lights = canvas:addLayer(), canvas:addLights()
            local hero = world:addSprite("glow.png")
            world:addTrail(hero)
            lights:addOccluders({ { 10, -5, 10, 5 } })
            lights:addLight(0, 0, 50):setParent(hero)
            canvas:addPass("bloom", { threshold = 0.2 })
            MOAIInputMgr.device.keyboard:setCallback(function()
              hero:flash("#f00", 2)
              hero:moveLoc(math.random(-9, 9), 5, 1)
              MOAIRenderMgr.transition("dissolve", 2)
            end)
            """
        self.write("game/main.lua", script)
        self.assertEqual(self.record("--screenshot", "played.png").returncode, 0)
        self.assertEqual(self.replay("--screenshot", "replayed.png").returncode, 0)
        self.assertEqual((self.folder / "played.png").read_bytes(), (self.folder / "replayed.png").read_bytes())
        self.write("game/main.lua", script.replace("0, 0, 50", "0, 0, 51"))
        self.assertNotEqual(self.replay().returncode, 0)

    def test_a_game_played_in_a_window_replays_to_the_same_frame(self):
        self.output_of("--headless", "--frames", "1", "game")
        desktop = Desktop()
        self.addCleanup(desktop.stop)
        self.env["DISPLAY"] = desktop.name
        game = self.start("--record", "tape", "--screenshot", "played.png", "game")
        printed = game.wait_for("ready") + ["ready"]
        window = desktop.focus_game()
        for count, act in enumerate([("click", 1), ("key", "space"), ("click", 1)], 1):
            window.point_at(40 * count, 60)
            window.do(*act)
            printed += game.wait_for(f"dropped {count}") + [f"dropped {count}"]
            if count == 2:
                window.resize(240, 200)
                printed += game.wait_for("size 240 200") + ["size 240 200"]
        window.close()
        self.assertEqual(game.wait(), 0)
        printed += iter(game.next_line, None)
        self.assertTrue(printed[-1].startswith("2 "), "the save of the first run was read")

        for mode in (["--headless"], []):
            with self.subTest(mode=mode):
                run = self.tuff(*mode, "--replay", "tape", "--screenshot", "replayed.png", "game")
                self.assertRegex(run.stderr, r"replay: \d+ frames, all as recorded")
                self.assertEqual((run.returncode, run.stdout.replace("\t", " ").splitlines()), (0, printed))
                difference = ImageChops.difference(self.picture("replayed.png"), self.picture("played.png"))
                self.assertIsNone(difference.getbbox())
        self.assert_not_blank(self.picture("played.png"))
        self.assertIn('"data":2', (self.folder / "data/tuff/game/saves/visits.save").read_text())

    def test_the_first_frame_that_differs_is_named(self):
        self.record()
        for old, new, report in [
            ("math.random(-20, 20), 0", "math.random(-20, 20), 9", "frame 5: the props"),
            ('"#ff8a2f"', '"#ff8a30"', "frame 5: the drawing"),
            ('print("dropped", #log)', "if #log == 2 then math.random() end", "frame 20: the random numbers"),
            ('print("dropped", #log)', "os.clock()", "frame 5: os.clock was called once more"),
        ]:
            with self.subTest(report=report):
                if "random" in report and self.executable.name == "tuff-jit":
                    self.skipTest("LuaJIT keeps its generator to itself")
                self.write("game/main.lua", GAME.replace(old, new))
                run = self.replay()
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, rf"\Areplay: the game first differs from its recording in {report}\n\Z")

    def test_all_that_changes_pixels_counts(self):
        self.write("game/main.lua", SCENE)
        self.record()
        self.assertEqual(self.replay().stderr, "replay: 40 frames, all as recorded\n")
        for old, new in [
            ("grid:fill(1)", "grid:fill(2)"),
            ("8, 8, 1, 0, 0, 1", "8, 8, 1, 1, 0, 1"),
            ("setClearColor(0, 0, 0.5)", "setClearColor(0, 0.5, 0)"),
            ("setClearColor(1, 1, 1)", "setClearColor(1, 0, 1)"),
            ("BLEND_NORMAL", "BLEND_ADD"),
            ("GL_NEAREST", "GL_LINEAR"),
            ("setUVRect(0, 0, 1, 1)", "setUVRect(1, 0, 0, 1)"),
            ("setRect(-20, -20, 20, 20)", "setRect(-20, -20, 20, 10)"),
            ('"shade", 0.5', '"shade", 0.6'),
            ("vec4(shade)", "vec4(shade * 0.5)"),
            ("{ 9, 9 }", "{ 9, 7 }"),
            ("setIndex(3, 3)", "setIndex(3, 2)"),
        ]:
            with self.subTest(edit=new):
                self.assertEqual(SCENE.count(old), 1)
                self.write("game/main.lua", SCENE.replace(old, new))
                self.assertRegex(self.replay().stderr, r"\Areplay: .* in frame 1: the drawing\n\Z")

    def test_pairs_keeps_one_order_while_its_table_changes(self):
        script = """local set, made = { z = 0, a = 0, [2] = 0, [true] = 0 }, {}
          for index = 1, 6 do made[index] = ({ {}, function() end, MOAIProp.new() })[index % 3 + 1] end
          for index = 6, 1, -1 do set[made[index]] = index end
          local function show()
            local seen = {}
            for key, value in pairs(set) do
              seen[#seen + 1] = value == 0 and tostring(key) or value
              if value == 2 then set[key], set[made[3]] = nil, nil for _ in pairs(set) do end end
            end
            print(table.concat(seen, " "))
          end
          show() set.m = 0 show()"""
        printed = self.output_of("--headless", "--record", "tape", "-s", script)
        self.assertEqual(printed, ["2 a z true 1 2 4 5 6", "2 a m z true 1 4 5 6"])

    def test_a_silent_game_that_shows_its_statistics_gets_a_verdict(self):
        script = """MOAILogMgr.setLogLevel(MOAILogMgr.LOG_NONE)
          print(require("socket").gettime(), MOAISim.getMemoryUsage().total, MOAISim.getLuaObjectCount(), gcinfo())"""
        recorded, replayed = self.record("-s", script), self.replay("-s", "junk = MOAIProp.new() " + script)
        self.assertEqual((replayed.stdout, replayed.stderr), (recorded.stdout, "replay: 40 frames, all as recorded\n"))

    def test_unseeded_generators_and_the_ends_of_sounds_come_again(self):
        self.write("game/main.lua", """
            local sound = MOAIUntzSystem.playSound("tone.ogg", { pitch = 8 })
            sound:setListener(MOAIUntzSound.EVENT_END, function()
              print(MOAISim.getElapsedFrames(), MOAIRandom.new():float())
            end)""")
        played = self.record().stdout
        self.assertRegex(played, r"\A\d+\t0\.\d+\n\Z")
        # The sound now lasts longer, as it might on another sound card.
        self.write("game/main.lua", (self.folder / "game/main.lua").read_text().replace("pitch = 8", "pitch = 0.2"))
        run = self.replay()
        self.assertEqual((run.returncode, run.stdout), (0, played))

    def test_overlays_do_not_count(self):
        self.record()
        self.assertEqual(self.replay("--profile").stderr, "replay: 40 frames, all as recorded\n")

    def test_a_recording_that_a_crash_cut_short_plays_as_far_as_it_goes(self):
        self.record()
        lines = (self.folder / "tape").read_text().splitlines(keepends=True)
        starts = [number for number, line in enumerate(lines) if line.startswith("frame")]
        self.write("tape", "".join(lines[:starts[30]]) + "fra")
        self.assertEqual(self.replay().stderr, "replay: 30 frames, all as recorded\n")

    def test_an_error_and_an_exit_come_again(self):
        fail = "MOAICoroutine.spawn(function() MOAICoroutine.wait(0.2) error(math.random(1e9)) end) "
        fail += "MOAICoroutine.spawn(function() MOAICoroutine.wait(0.3) os.exit(5) end)"
        recorded, replayed = self.record("-s", fail), self.replay("-s", fail)
        self.assertEqual((replayed.returncode, replayed.stdout), (5, recorded.stdout))
        self.assertTrue(recorded.stderr and replayed.stderr.startswith(recorded.stderr))

    def test_a_game_that_ends_sooner_differs(self):
        self.record()
        for ending in ("MOAISim.exit()", "os.exit(0)"):
            with self.subTest(ending=ending):
                run = self.replay("-s", f"MOAICoroutine.spawn(function() MOAICoroutine.wait(0.2) {ending} end)")
                self.assertEqual(run.returncode, 1)
                self.assertIn("the game ended", run.stderr)

    def test_empty_folders_of_the_user_are_there_again(self):
        (self.folder / "data/tuff/game/slots").mkdir(parents=True)
        check = "print(MOAIFileSystem.checkPathExists(MOAIEnvironment.documentDirectory .. '/slots'))"
        self.record("-s", check)
        self.assertIn("true", self.replay("-s", check).stdout.splitlines())

    def test_a_second_game_cannot_reach_the_viewers_saves(self):
        self.record()
        self.write("other/main.lua", "MOAISaveData.write('slot', 'new game')")
        self.assertIn("is of one game", self.replay("other").stderr)
        self.assertFalse((self.folder / "data/tuff/other").exists())

    def test_an_output_replaces_only_its_own_kind_of_file(self):
        for option in ("--record", "--trace", "--screenshot"):
            with self.subTest(option=option):
                self.assert_one_line_error(self.tuff("--headless", option, "game/main.lua"), "it is not replaced")
                self.assertEqual((self.folder / "game/main.lua").read_text(), GAME)
                for _ in range(2):
                    self.output_of("--headless", "--frames", "1", option, option[2:], "game")

    def test_a_bad_file_is_refused_with_its_line(self):
        start = "Tuff replay\t1\ttuff\t1\t0\t0\t0\t0\n"
        for text, problem in [
            ("", "it is not a replay"),
            ("Tuff replay\t3\n", "line 1: it has version 3"),
            (start + "step\t-1\n", 'line 2: "-1" is not a number from 0'),
            (start + "file\tLi4vb3V0\t\n", "line 2: a file's path leaves its folder"),
        ]:
            self.write("tape", text)
            self.assert_one_line_error(self.replay(), problem)
        self.assert_one_line_error(self.tuff("--record", "missing/tape", "game"), "No such file")


if __name__ == "__main__":
    unittest.main()
