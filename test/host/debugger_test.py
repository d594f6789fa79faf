"""The debugger, driven by a client that is not ours."""

import signal
import unittest

from desktop import Desktop
from editor import Editor, Refusal
from live import ON_LUAJIT, LiveTest

MAIN = """
    local maths = require("maths")
    local hero = MOAIProp2D.new()
    hero:setLoc(3, 4)
    hero.name = "Ada"
    MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("in order") end)
    MOAICoroutine.new():run(function()
      local bag = { coins = 2, "sword", bytes = "\\255" }
      for step = 1, math.huge do
        -- A comment.
        local twice = maths.double(step)
        total = twice + bag.coins
        hero.steps = step
        coroutine.yield()
      end
    end)
"""
MATHS = """
    local maths = {}
    local FACTOR = 2
    function maths.double(number)
      local result = number * FACTOR
      return result
    end
    return maths
"""


class Debugged(LiveTest):
    def attach(self, *arguments, main=MAIN, **options):
        self.develop(*arguments, files={"main.lua": main, "maths.lua": MATHS}, **options)
        self.editor = self.open_editor()
        capabilities = self.editor.request("initialize", adapterID="tuff")
        self.assertTrue(capabilities["supportsConditionalBreakpoints"])
        self.editor.event("initialized")
        self.editor.request("attach")

    def open_editor(self):
        editor = Editor(self.port)
        self.addCleanup(editor.vanish)
        return editor

    def mark(self, name, *breakpoints):
        source = {"path": str(self.folder / name)}
        return self.editor.request("setBreakpoints", source=source, breakpoints=breakpoints)["breakpoints"]

    def start_and_stop_at(self, name, line, **options):
        self.attach("--dev-wait", **options)
        self.mark(name, {"line": line})
        self.editor.request("configurationDone")
        self.assertEqual(self.editor.stop(), ("breakpoint", name, line))

    def assert_running(self):
        self.assert_becomes("total > " + self.ask("total or 0"), "true")


class StopTest(Debugged):
    def test_it_stops_in_a_coroutine_that_was_running_before_it_came(self):
        self.attach()
        self.assertEqual(self.mark("main.lua", {"line": 9}, {"line": 99})[0], {"verified": True, "line": 10})
        self.assertEqual(self.editor.stop(), ("breakpoint", "main.lua", 10))
        step = int(self.editor.values(self.editor.scope("Locals"))["step"])
        self.assertEqual(self.editor.go("continue"), ("breakpoint", "main.lua", 10))
        self.assertEqual(self.editor.evaluate("step"), str(step + 1))

    def test_it_stops_at_the_first_line_and_in_plain_coroutines(self):
        main = "local walk = coroutine.wrap(function(far)\n  local near = far\nend)\nlocal here = walk(9)"
        self.start_and_stop_at("main.lua", 4, main=main)
        self.mark("main.lua", {"line": 2})
        self.assertEqual(self.editor.go("continue"), ("breakpoint", "main.lua", 2))
        self.assertEqual([frame["line"] for frame in self.editor.frames], [2, 4])
        self.assertEqual(list(self.editor.values(self.editor.scope("Locals", 1))), ["walk"])

    def test_conditions_and_log_messages(self):
        self.attach("--dev-wait")
        self.mark("maths.lua", {"line": 5, "condition": "result == 3 * FACTOR"})
        self.mark("main.lua", {"line": 11, "logMessage": "twice is {twice}"})
        self.editor.request("configurationDone")
        self.assertEqual(self.editor.stop(), ("breakpoint", "maths.lua", 5))
        self.assertEqual([self.editor.event("output")["output"] for _ in range(2)], ["twice is 2\n", "twice is 4\n"])
        self.assertEqual(self.editor.evaluate("number"), "3")

    def test_every_breakpoint_that_lands_on_a_line_counts(self):
        self.attach("--dev-wait")
        self.mark("main.lua", {"line": 9, "condition": "false"}, {"line": 10, "logMessage": "at {step}"}, {"line": 10})
        self.editor.request("configurationDone")
        self.assertEqual(self.editor.stop(), ("breakpoint", "main.lua", 10))
        self.assertEqual(self.editor.event("output")["output"], "at 1\n")

    def test_an_editor_may_use_uris_and_count_columns_from_0(self):
        self.develop("--dev-wait", files={"main.lua": "require 'my maths'", "my maths.lua": MATHS})
        self.editor = self.open_editor()
        self.editor.request("initialize", adapterID="tuff", pathFormat="uri", columnsStartAt1=False)
        self.editor.request("attach")
        uri = (self.folder / "my maths.lua").as_uri()
        self.editor.request("setBreakpoints", source={"path": uri}, breakpoints=[{"line": 2}])
        self.editor.request("configurationDone")
        self.assertEqual(self.editor.stop(), ("breakpoint", "my maths.lua", 2))
        self.assertEqual((self.editor.frames[0]["source"]["path"], self.editor.frames[0]["column"]), (uri, 0))

    def test_steps_go_in_out_and_over_calls_and_yields(self):
        self.start_and_stop_at("main.lua", 10)
        self.mark("main.lua")
        self.assertEqual(self.editor.go("stepIn"), ("step", "maths.lua", 4))
        self.assertEqual([(frame["name"], frame["line"]) for frame in self.editor.frames][:1], [("double", 4)])
        self.assertEqual(self.editor.frames[1]["source"]["path"], str(self.folder / "main.lua"))
        self.assertEqual(self.editor.go("next"), ("step", "maths.lua", 5))
        self.assertEqual(self.editor.go("stepOut")[1], "main.lua")
        lines = [self.editor.frames[0]["line"]]
        while self.editor.evaluate("step == 2 and twice") != "4":
            _, name, line = self.editor.go("next")
            self.assertEqual(name, "main.lua")
            lines.append(line)
        self.assertEqual([line for line in lines if line > 10], [11, 12, 13, 11])

    def test_it_pauses_a_script_that_never_returns(self):
        main = """
            MOAICoroutine.new():run(function()
              repeat coroutine.yield() until spin
              print("spinning")
              while spin do end
              done = true
            end)
        """
        self.attach(main=main)
        self.editor.request("evaluate", expression="spin = true")
        self.wait_for_line("^spinning$")
        self.assertEqual(self.editor.go("pause"), ("pause", "main.lua", 4))
        self.editor.request("continue", threadId=1)
        self.assertEqual(self.editor.go("pause"), ("pause", "main.lua", 4))
        self.editor.evaluate("spin = false")
        self.editor.request("continue", threadId=1)
        self.assert_becomes("done", "true")

    def test_it_pauses_a_game_that_runs_no_lua(self):
        self.attach(main="answer = 42")
        self.assertEqual(self.editor.go("pause"), ("pause", None, 0))
        self.assertEqual(self.editor.values(self.editor.scope("Globals"))["answer"], "42")

    def test_a_running_coroutine_has_the_lines_of_the_saved_file(self):
        main = MAIN.replace("for step = 1, math.huge do", "repeat coroutine.yield() until go\n      for step = 1, 9 do")
        self.attach(main=main)
        self.edit("main.lua", "local maths", "\n\nlocal maths", "bag.coins", "bag.coins * 10")
        self.mark("main.lua", {"line": 11}, {"line": 15})
        self.ask("go = true")
        self.assertEqual(self.editor.stop(), ("breakpoint", "main.lua", 11))
        self.mark("main.lua", {"line": 15})
        self.assertEqual(self.editor.go("continue"), ("breakpoint", "main.lua", 15))
        self.assertEqual(self.editor.evaluate("total, step, twice"), "22, 1, 2")
        self.assertEqual([frame["line"] for frame in self.editor.frames], [15, 11])

    def test_breakpoints_outlast_a_reload_and_a_restart(self):
        self.attach()
        self.edit("maths.lua", "local maths", "\n\nlocal maths")
        self.mark("maths.lua", {"line": 7})
        self.assertEqual(self.editor.stop(), ("breakpoint", "maths.lua", 7))
        self.assertEqual(self.editor.go("restart"), ("breakpoint", "maths.lua", 7))
        self.assertEqual(self.editor.evaluate("number"), "1")


class VariableTest(Debugged):
    def test_locals_upvalues_tables_and_objects_can_be_read(self):
        self.start_and_stop_at("main.lua", 11)
        editor = self.editor
        local = editor.parts(editor.scope("Locals"))
        self.assertEqual(list(local), ["bag", "step", "twice"])
        self.assertEqual(editor.values(local["bag"]), {"[1]": '"sword"', "bytes": '"\ufffd"', "coins": "2"})
        hero = editor.values(editor.parts(editor.scope("Upvalues"))["hero"])
        self.assertEqual((hero["name"], hero["getLoc()"]), ('"Ada"', "3, 4"))

    def test_they_can_be_set(self):
        self.start_and_stop_at("maths.lua", 4)
        editor = self.editor
        bag = editor.parts(editor.scope("Locals", 1))["bag"]
        for container, name, value in [
            (editor.scope("Locals"), "number", "FACTOR + 3"),
            (editor.scope("Upvalues"), "FACTOR", "10"),
            (bag, "coins", "7"),
        ]:
            editor.request("setVariable", variablesReference=container["variablesReference"], name=name, value=value)
        editor.go("continue")
        self.assertEqual(editor.evaluate("total, hero.steps, twice", depth=1), "57, 1, nil")

    def test_a_new_value_is_worked_out_in_its_own_frame_and_goes_to_its_own_key(self):
        self.start_and_stop_at("maths.lua", 4)
        editor = self.editor
        editor.evaluate("bag[MOAIProp.new()], bag[MOAIProp.new()] = 0, 0", depth=1)
        bag = editor.parts(editor.scope("Locals", 1))["bag"]
        second = "[<MOAIProp>] #2"
        editor.request("setVariable", variablesReference=bag["variablesReference"], name=second, value="bag.coins")
        values = editor.values(bag)
        self.assertEqual((values["[<MOAIProp>]"], values[second]), ("0", "2"))

    def test_a_hover_reads_fields_and_runs_no_code(self):
        self.start_and_stop_at("main.lua", 11)
        self.editor.evaluate("trap = setmetatable({}, { __index = function() bag.coins = 0 end })")

        def hover(code):
            frame = self.editor.frames[0]["id"]
            return self.editor.request("evaluate", expression=code, frameId=frame, context="hover")["result"]

        for code, value in [("twice", "2"), ("bag['coins']", "2"), ("bag[step]", '"sword"'), ("hero.name", '"Ada"')]:
            self.assertEqual(hover(code), value)
        for code in ("table.remove(bag)", "bag[table.remove(bag)]", "bag.coins = 0", "trap.door"):
            with self.subTest(code), self.assertRaisesRegex(Refusal, "runs no code"):
                hover(code)
        self.assertEqual(self.editor.evaluate("bag.coins, #bag"), "2, 1")

    def test_bad_requests_are_refused_and_the_session_goes_on(self):
        self.start_and_stop_at("main.lua", 11)
        for command, arguments in [
            ("evaluate", {"expression": "missing.field"}),
            ("evaluate", {"expression": ["1"]}),
            ("scopes", {"frameId": 99}),
            ("variables", {"variablesReference": "x"}),
            ("setBreakpoints", {"source": 3}),
            ("setBreakpoints", {"source": {"path": "a"}, "breakpoints": [{"line": 1e300}]}),
            ("stackTrace", {"startFrame": -5}),
            ("disassemble", {}),
        ]:
            with self.subTest(command), self.assertRaises(Refusal):
                self.editor.request(command, **arguments)
        self.assertEqual(self.editor.evaluate("twice"), "2")


class ErrorTest(Debugged):
    def break_the_game(self):
        self.edit("maths.lua", "number * FACTOR", "number * missing")

    def test_it_stops_on_an_error_until_the_fix_is_saved(self):
        self.attach()
        self.break_the_game()
        self.assertEqual(self.editor.stop(), ("exception", "maths.lua", 4))
        self.assertIn("'missing'", self.editor.request("exceptionInfo", threadId=1)["description"])
        step = self.editor.evaluate("step", depth=1)
        self.assertRegex(step, r"^\d+$")
        # LuaJIT forgets the innermost locals of a coroutine that has failed.
        self.assertEqual(self.editor.evaluate("number"), "nil" if ON_LUAJIT else step)
        self.edit("maths.lua", "missing", "1000", until="^restarting")
        self.editor.event("continued")
        self.assert_becomes("total > 1000", "true")

    def test_continuing_from_an_error_tries_again(self):
        main = """
            local lamp = {}
            function lamp:onUpdate()
              if armed then lit = power + 1 end
            end
            MOAIScriptAction.new(lamp):start()
        """
        self.attach(main=main)
        self.ask("armed = true")
        self.assertEqual(self.editor.stop(), ("exception", "main.lua", 3))
        self.editor.evaluate("power = 1")
        self.editor.request("continue", threadId=1)
        self.assert_becomes("lit", "2")

    def test_the_stop_on_errors_can_be_turned_off(self):
        self.attach()
        self.editor.request("setExceptionBreakpoints", filters=[])
        self.break_the_game()
        self.wait_for_line("^error: ")
        with self.assertRaisesRegex(Refusal, "running"):
            self.editor.request("stackTrace", threadId=1)


class EndTest(Debugged):
    def test_the_game_goes_on_when_the_editor_vanishes_at_a_stop(self):
        self.start_and_stop_at("main.lua", 12)
        with self.assertRaisesRegex(Refusal, "another debugger"):
            self.open_editor().request("initialize")
        self.assertEqual(self.ask("total"), "4")
        self.editor.vanish()
        self.assert_running()

    def test_a_signal_at_a_stop_ends_the_game_in_order(self):
        self.start_and_stop_at("main.lua", 12)
        self.game.process.send_signal(signal.SIGTERM)
        self.wait_for_line("^in order$")
        self.editor.event("terminated")
        self.assertEqual(self.game.wait(), 143)

    def test_a_signal_ends_the_wait_for_an_editor(self):
        self.develop("--dev-wait", files={"main.lua": "print('ran')"})
        self.wait_for_line("^waiting")
        self.game.process.send_signal(signal.SIGTERM)
        self.assertEqual((self.game.next_line(), self.game.wait()), (None, 143))

    def test_the_editor_can_end_the_game(self):
        self.start_and_stop_at("main.lua", 12)
        self.editor.request("terminate")
        self.wait_for_line("^in order$")
        self.assertEqual(self.game.wait(), 0)

    def test_the_window_can_be_closed_at_a_stop(self):
        desktop = Desktop()
        self.addCleanup(desktop.stop)
        self.env["DISPLAY"] = desktop.name
        main = MAIN.replace("local maths", "require 'stage' local maths")
        self.start_and_stop_at("main.lua", 12, main=main, headless=False)
        desktop.focus_game().close()
        self.wait_for_line("^in order$")
        self.assertEqual(self.game.wait(), 0)


if __name__ == "__main__":
    unittest.main()
