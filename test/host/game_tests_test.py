"""`tuff test`."""

import signal
import subprocess
import unittest
from xml.etree import ElementTree

from harness import PATIENCE, HostTest

GAME = """MOAISim.openWindow('game', 32, 32)
box = MOAIRenderMgr.addLayer():addRect(0, 0, 8, 8, '#ff0000')
jump, move = MOAIInputMgr.bindButton('jump', 'space', 'pad.a'), MOAIInputMgr.bindVector('move', 'arrows')
jumps, typed = 0, ''
jump:setCallback(function(down) jumps = jumps + (down and 1 or 0) end)
MOAIInputMgr.device.keyboard:setCharCallback(function(character) typed = typed .. character end)"""


class GameTests(HostTest):
    def setUp(self):
        super().setUp()
        self.write("main.lua", GAME)

    def write_cases(self, file="cases.lua", **bodies):
        self.write(f"tests/{file}", "".join(f"MOAITest.case('{name}', function(t) {body} end)\n"
                                            for name, body in bodies.items()))

    def test_a_new_project_has_a_test_that_passes_also_when_packed(self):
        self.output_of("new", "game")
        self.output_of("pack", "game")
        for arguments in (["game"], ["game.zip", "--tests", "game/tests"]):
            self.assertEqual(self.output_of("test", *arguments)[-1], "1 passed, 0 failed")

    def test_a_failure_is_seen_though_the_parent_ignores_its_children(self):
        self.write_cases(fails="error('boom')", exits="assert(os.execute('exit 3') == 3 * 256)")
        run = subprocess.run([self.executable, "test"], cwd=self.folder, env=self.env, capture_output=True, text=True,
                             timeout=PATIENCE, preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
        self.assertEqual((run.returncode, run.stdout.splitlines()[-1]), (1, "1 passed, 1 failed"))

    def test_input_and_frames_reach_the_game(self):
        self.write_cases(
            buttons="""t:tap('jump') t:tap('jump') t:tap('space') t:tap('pad.a') assert(jumps == 4 and jump:isUp())
                t:press('jump') assert(jump:isUp()) t:step() assert(jump:down())
                t:step(2) assert(jump:isDown() and not jump:down())""",
            others="""t:move('move', 0.5, -1) t:point(3, 4) t:type('é猫') t:step()
                assert(select(2, move:getVector()) == -1 and MOAIInputMgr.device.pointer:getLoc() == 3)
                assert(typed == 'é猫')""",
            time="""t:step(60) assert(math.abs(MOAISim.getElapsedTime() - 1) < 1e-6)
                t:waitUntil(function() return MOAISim.getElapsedFrames() == 70 end)
                assert(os.date('!%Y') == '2000')""")
        self.assertEqual(self.output_of("test")[-1], "3 passed, 0 failed")

    def test_each_case_starts_afresh_and_leaves_the_users_saves_alone(self):
        body = "assert(not seen and not MOAISaveData.read('slot')) seen = MOAISaveData.write('slot', 1)"
        self.write_cases(first=body, second=body)
        self.assertEqual(self.output_of("test"), ["ok     cases.lua: first", "ok     cases.lua: second",
                                                  "2 passed, 0 failed"])
        self.assertFalse((self.folder / "data").exists())

    def test_a_case_leaves_a_save_beside_the_code_alone(self):
        self.write("save.txt", "real")
        body = """local file = io.open('save.txt', 'a') file:write('!') file:close()
            assert(io.lines('save.txt')() == 'real!') os.remove('main.lua')"""
        self.write_cases(first=body, second=body)
        self.assertEqual(self.output_of("test")[-1], "2 passed, 0 failed")
        self.assertEqual((self.folder / "save.txt").read_text(), "real")

    def test_each_kind_of_failure_is_reported_and_the_rest_still_run(self):
        self.write_cases(
            wrong="print('\\1<\\255>') assert(jumps == 1, 'no jump')", slow="t:waitUntil(function() end, 5)",
            unknown="t:press('jmup')", game="MOAICoroutine.spawn(function() error('in the game') end) t:step(5)",
            exits="os.exit(0)", fine="")
        self.write("tests/broken.lua", "MOAITest.case(")
        run = self.tuff("test", "--junit", "out/report.xml")
        self.assertEqual((run.returncode, run.stdout.splitlines()[-1]), (1, "1 passed, 6 failed"))
        suite = ElementTree.parse(self.folder / "out/report.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures"), suite.get("errors")), ("7", "6", "0"))
        failures = {case.get("name"): (found.text or "") + found.get("message")
                    for case in suite for found in case.findall("failure")}
        for name, text in [("(loading)", "broken.lua:1:"), ("wrong", "cases.lua:1: no jump"),
                           ("slow", "cases.lua:2: the condition is still false after 5"),
                           ("unknown", 'cases.lua:3: "jmup" is neither'), ("game", "in the game"),
                           ("exits", "the game ended before the case did")]:
            self.assertIn(text, failures[name])

    def test_a_wait_that_was_refused_leaves_nothing_behind(self):
        one_step = "local before = MOAISim.getElapsedFrames() t:step() assert(MOAISim.getElapsedFrames() == before + 1)"
        self.write_cases(
            unyielding="pcall(table.sort, { 1, 2 }, function() t:step() end) " + one_step,
            elsewhere="pcall(coroutine.wrap(function() t:waitUntil(function() end) end)) " + one_step)
        self.assertEqual(self.output_of("test")[-1], "2 passed, 0 failed")

    def test_a_case_that_hangs_is_ended(self):
        self.write_cases(hangs="while true do end")
        run = self.tuff("test", "--timeout", "1")
        self.assertEqual(run.returncode, 1)
        self.assertIn("it took over 1 seconds", run.stdout)

    def test_a_case_that_crashes_is_reported(self):
        self.write_cases(crashes="os.execute('kill -KILL $PPID')", after="")
        lines = self.tuff("test").stdout.splitlines()
        self.assertEqual([lines[1].strip(), lines[-1]], ["(it was ended by a signal: Killed)", "1 passed, 1 failed"])

    def test_names_that_look_like_options_reach_the_cases_process_as_they_are(self):
        self.write_cases('--é "a".lua', **{"[x,y]": "", "other": "error()"})
        self.assertEqual(self.output_of("test", "--filter", '"a".lua: [x,y]'),
                         ['ok     --é "a".lua: [x,y]', "1 passed, 0 failed"])

    def test_a_filter_chooses_by_file_and_name(self):
        self.write_cases("a.lua", one="error()", two="")
        self.write_cases("b.lua", one="", three="")
        self.assertEqual(self.output_of("test", "--filter", "b.lua")[-1], "2 passed, 0 failed")
        self.assertEqual(self.output_of("test", "--filter", "two"), ["ok     a.lua: two", "1 passed, 0 failed"])
        self.assert_one_line_error(self.tuff("test", "--filter", "four"), "passes the filter")

    def test_a_reference_picture_is_made_compared_and_updated(self):
        self.write_cases(looks="t:matchFrame('box.png')")
        self.assertIn("--update makes it", self.tuff("test").stdout)
        self.output_of("test", "--update")
        self.assertEqual(self.picture("tests/box.png").getpixel((16, 16)), (255, 0, 0))
        self.output_of("test")

        self.write("main.lua", GAME + " box:setLoc(2, 0)")
        self.assertIn("box.png: 32 pixels differ", self.tuff("test").stdout)
        self.assertIn((32, (255, 0, 255)), self.picture("tests/box.diff.png").getcolors())
        self.write_cases(looks="t:matchFrame('box.png', 0.04)")
        self.output_of("test")
        self.assertEqual(sorted(path.name for path in (self.folder / "tests").iterdir()), ["box.png", "cases.lua"])


if __name__ == "__main__":
    unittest.main()
