"""Unknown eases and keys, and waits outside a coroutine: a warning, or an error under --strict."""

import unittest

from harness import HostTest

PRELUDE = """
prop, keyboard, curve = MOAIProp2D.new(), MOAIInputMgr.device.keyboard, MOAIAnimCurve.new()
driver = MOAIEaseDriver.new()
curve:reserveKeys(1)
driver:reserveLinks(1)
"""
MISTAKES = {
    "prop:seekLoc(1, 1, 1, 99)": "99 is no ease",
    "prop:moveRot(1, 0, -1)": "-1 is no ease",
    "prop:move(1, 1, 1, 1, 1, 1, 2.5)": "2.5 is no ease",
    "prop:seekColor(1, 1, 1, 1, 1, 20)": "20 is no ease",
    "MOAIUntzBus.new():fadeTo(0, 1, 99)": "99 is no ease",
    "curve:setKey(1, 0, 0, 99)": "99 is no ease",
    "driver:setLink(1, prop, MOAITransform.ATTR_X_LOC, 5, 99)": "99 is no ease",
    "MOAIParticleScript.new():ease(MOAIParticleScript.PARTICLE_X, 0, 0, 99)": "99 is no ease",
    "keyboard:keyIsDown('space')": "one key for each letter",
    "keyboard:keyDown('Left')": "one key for each letter",
    "keyboard:keyUp('lshift')": "one key for each letter",
    "keyboard:keyIsUp('spcae')": "one key for each letter",
    "keyboard:keyIsDown('f1')": "one key for each letter",
    "keyboard:keyIsDown('@w')": "one key for each letter",
    "keyboard:keyIsDown('W')": "lower case",
    "keyboard:keyIsDown('é')": "not ASCII",
    "keyboard:keyIsDown(512)": "no key code",
    "keyboard:keyIsDown(MOAIKeyCode.SPCAE)": "got nil",
    "MOAIInputMgr.getLabel('@spcae')": "not a control",
    "MOAICoroutine.blockOnAction(prop:moveLoc(1, 1, 1))": "only a MOAICoroutine can wait",
    "coroutine.wrap(function() MOAICoroutine.blockOnAction(driver:start()) end)()": "only a MOAICoroutine can wait",
}


class Mistakes(HostTest):
    def test_each_is_a_warning_and_the_script_goes_on(self):
        self.write("main.lua", PRELUDE + "\n".join(MISTAKES) + "\nprint('end')")
        run = self.tuff("--headless", "--frames", "1")
        self.assertEqual((run.returncode, run.stdout), (0, "end\n"))
        self.assertEqual(len(run.stderr.splitlines()), len(MISTAKES), run.stderr)
        for line, message in zip(run.stderr.splitlines(), MISTAKES.values()):
            self.assertRegex(line, f"main.lua:[0-9]+: warning: .*{message}")

    def test_each_is_an_error_under_strict(self):
        self.write("main.lua", PRELUDE + "\n".join(f"print(pcall(function() {code} end))" for code in MISTAKES))
        lines = self.output_of("--headless", "--strict", "--frames", "1")
        self.assertEqual(len(lines), len(MISTAKES))
        for line, message in zip(lines, MISTAKES.values()):
            self.assertRegex(line, f"^false .*{message}")

    def test_right_uses_are_silent(self):
        script = """
            for _, ease in pairs(MOAIEaseType) do
              if type(ease) == "number" then prop:moveLoc(1, 1, 1, ease) end
            end
            for code = 0, 511 do keyboard:keyIsDown(code) end
            for _, keys in ipairs { " ", "a", "@", "wasd", "ad", "hjkl", "0123456789" } do keyboard:keyIsDown(keys) end
            print(keyboard:keyIsUp("zx"))"""
        lines = self.output_of("--headless", "--strict", "--frames", "1", "-s", PRELUDE + script)
        self.assertEqual(lines, ["true true"])

    def test_a_wait_in_a_listener_names_its_cause(self):
        script = """
            prop:moveLoc(1, 1, 0.01):setListener(MOAIAction.EVENT_STOP, function()
              MOAICoroutine.blockOnAction(driver:start())
            end)"""
        run = self.tuff("--headless", "--frames", "4", "-s", PRELUDE + script)
        self.assertIn("only a MOAICoroutine can wait", run.stderr)


if __name__ == "__main__":
    unittest.main()
