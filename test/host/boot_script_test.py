"""The boot script's init, update, render and shutdown, which tuff.json switches on."""

import unittest

from harness import HostTest

MAIN = """
    MOAISim.openWindow("boot", 32, 32)
    function init() print("init") end
    function update(seconds) print("update", math.floor(seconds * 1000)) end
    function render() print("render") end
    function shutdown() print("shutdown") end
"""


class BootScript(HostTest):
    def play(self, project, script=MAIN):
        self.write("game/main.lua", script)
        self.write("game/tuff.json", project)
        run = self.tuff("--headless", "--frames", "2", "game")
        return run.stdout.replace("\t", " ").splitlines(), run.stderr

    def test_the_functions_are_called_in_order(self):
        self.assertEqual(self.play('{"callbacks": true}'),
                         (["init", "update 0", "render", "update 16", "render", "shutdown"], ""))

    def test_a_game_that_has_not_asked_keeps_those_names(self):
        self.assertEqual(self.play("{}"), ([], ""))

    def test_each_function_is_optional(self):
        self.assertEqual(self.play('{"callbacks": true}', 'function shutdown() print("bye") end'), (["bye"], ""))

    def test_an_error_stops_only_that_function(self):
        lines, errors = self.play('{"callbacks": true}', MAIN + 'function update() error("broken update") end')
        self.assertEqual(lines, ["init", "render", "render", "shutdown"])
        self.assertEqual(errors.count("broken update"), 1)

    def test_a_setting_of_another_type_is_reported(self):
        lines, errors = self.play('{"callbacks": "yes"}')
        self.assertEqual(lines, [])
        self.assertIn("tuff.json:1: callbacks must be a boolean", errors)


if __name__ == "__main__":
    unittest.main()
