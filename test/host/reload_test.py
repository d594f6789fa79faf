"""Saving a script changes the running game, and keeps its state."""

import shutil
import unittest

from harness import ROOT
from live import LiveTest, eventually, needs_plain_lua

RED, GREEN = (255, 0, 0), (0, 255, 0)

ENEMY = """
    local Enemy = {}
    Enemy.__index = Enemy
    Enemy.armour = 1
    local SPEED = 10
    local DOUBLE = SPEED * 2
    local made = 0

    function Enemy.new()
      made = made + 1
      return setmetatable({ number = made }, Enemy)
    end
    function Enemy:describe() return "enemy " .. self.number end
    function Enemy:speeds() return SPEED, DOUBLE end
    function Enemy:count() return made end
    return Enemy
"""


class ModuleTest(LiveTest):
    def develop_module(self, text, main="m = require 'module'"):
        self.develop(files={"module.lua": text, "main.lua": main})

    def develop_enemies(self):
        self.develop_module(ENEMY, "Enemy = require 'module' first, second = Enemy.new(), Enemy.new()")

    def test_live_objects_get_new_methods_and_keep_their_state(self):
        self.develop_enemies()
        added = "function Enemy:left() return made - 1 end\nreturn Enemy"
        self.edit("module.lua", '"enemy "', '"foe "', "return Enemy", added)
        self.assertEqual(self.ask("second:describe(), second:left(), Enemy.new().number"), '"foe 2", 1, 3')
        self.assertEqual(self.ask("second:count(), second:left()"), "3, 2")

    def test_a_tuned_constant_changes_with_what_is_worked_out_from_it(self):
        self.develop_enemies()
        self.edit("module.lua", "SPEED = 10", "SPEED = 15", "armour = 1", "armour = 4")
        self.assertEqual(self.ask("first.armour, first:count(), first:speeds()"), "4, 2, 15, 30")

    def test_a_value_that_the_game_has_changed_outlasts_edits_elsewhere(self):
        self.develop_enemies()
        self.ask("Enemy.armour = 9")
        self.edit("module.lua", "SPEED = 10", "SPEED = 15")
        self.assertEqual(self.ask("Enemy.armour"), "9")

    def test_locals_that_share_a_statement_are_kept_apart(self):
        self.develop_module(
            """
            local hero, level
            local RATE, score, low, high = 1, 0, unpack({ 2, 3 })
            function play() hero, score = "Ada", score + RATE end
            function tell() return hero, score, RATE, high end
            """
        )
        self.ask("play()")
        self.edit("module.lua", "hero, level", "hero, boss, level", "= 1, 0", "= 5, 0")
        self.edit("module.lua", "local RATE,", "local BONUS, RATE,", "= 5, 0", "= 9, 5, 0", "2, 3", "2, 4")
        self.assertEqual(self.ask("tell()"), '"Ada", 1, 5, 4')

    def test_a_removed_method_goes(self):
        self.develop_enemies()
        self.edit("module.lua", "function Enemy:count() return made end", "")
        self.assertEqual(self.ask("first.count"), "nil")

    def test_a_removed_field_goes(self):
        self.develop_enemies()
        self.edit("module.lua", "Enemy.armour = 1", "")
        self.assertEqual(self.ask("first.armour"), "nil")

    def test_what_was_worked_out_from_a_removed_field_follows_it(self):
        self.develop_module("local M = {} M.bonus = 5 M.total = 10 + (M.bonus or 0) return M")
        self.edit("module.lua", "M.bonus = 5", "")
        self.assertEqual(self.ask("m.total"), "10")

    def test_a_removed_override_needs_a_restart(self):
        self.develop_module("local M = {} for _, key in ipairs { 'speed' } do M[key] = 10 end M.speed = 20 return M")
        self.edit("module.lua", "M.speed = 20", "")
        self.assertRegex("".join(self.passed), "type restart")
        self.assertEqual(self.ask("m.speed"), "20")

    def test_keys_in_brackets_are_told_apart(self):
        self.develop_module("HP = {} HP['hero'] = 10 HP['rat'] = 5 HP[2] = { most = 1 } "
                            "hero = { hp = HP['hero'] } most = HP[2].most")
        self.ask("hero.hp = 3")
        self.edit("module.lua", "= 5", "= 6", "most = 1", "most = 4")
        self.assertEqual(self.ask("hero.hp, HP.rat, most"), "3, 6, 4")

    def test_functions_in_a_list_can_change_places(self):
        first, second = "function() return 1 end,\n", "function() return 2 end,\n"
        self.develop_module(f"return {{\n{first}{second}}}")
        self.edit("module.lua", first + second, second + first)
        self.assertEqual(self.ask("m[1](), m[2]()"), "2, 1")

    def test_deeply_nested_blocks_are_understood(self):
        self.develop_module("local speed = 1 function get() " + "do " * 120 + "return speed " + "end " * 121)
        self.edit("module.lua", "return speed", "return speed + 1")
        self.assertEqual(self.ask("get()"), "2")

    def test_the_last_assignment_still_wins(self):
        self.develop_module("local M = {} M.x = 1 M.x = 5 return M")
        self.edit("module.lua", "x = 1", "x = 2")
        self.assertEqual(self.ask("m.x"), "5")

    def test_what_is_worked_out_from_a_key_in_brackets_follows_it(self):
        self.develop_module("local t = {} t[1] = 1 t.score = 0 sum = t[1] + 1 return t")
        self.ask("m.score = 9")
        self.edit("module.lua", "] = 1", "] = 5")
        self.assertEqual(self.ask("sum, m.score"), "6, 9")

    def test_the_items_of_a_list_move_up(self):
        self.develop_module("return { function() return 1 end,\nfunction() return 2 end, unpack({ 3, 4 }) }")
        self.edit("module.lua", "return {", "return { function() return 0 end,\n")
        self.assertEqual(self.ask("m[1](), m[2](), m[3](), m[4], m[5]"), "0, 1, 2, 3, 4")

    def test_a_file_written_in_place_is_reloaded_too(self):
        self.develop_enemies()
        self.write("module.lua", ENEMY.replace('"enemy "', '"enemz "'))
        self.assert_becomes("first:describe()", '"enemz 1"')

    def test_a_file_behind_a_link_is_reloaded(self):
        self.write("elsewhere/real.lua", "return { value = 1 }")
        (self.folder / "linked.lua").symlink_to("elsewhere/real.lua")
        self.develop(files={"main.lua": "m = require 'linked'"})
        self.edit("elsewhere/real.lua", "1", "2", until="reloaded linked.lua")
        self.assertEqual(self.ask("m.value"), "2")

    def test_a_table_of_settings_is_merged_field_by_field(self):
        self.develop_module("return { lives = 3, gone = true, ship = { speed = 1, fuel = 5 }, waves = { 1, 2 } }")
        self.ask("ship = m.ship m.lives = 1 ship.fuel = 0")
        self.edit("module.lua", "speed = 1", "speed = 2", "gone = true", "['new one'] = 7", "1, 2 }", "1, 4, 8 }")
        self.assertEqual(
            self.ask("m.lives, m.gone, m['new one'], ship, m.waves"), "1, nil, 7, { fuel = 0, speed = 2 }, { 1, 4, 8 }"
        )

    def test_a_class_that_a_library_made_stays_the_same_table(self):
        self.develop_module(
            """
            local function class(fields) fields.__index = fields return fields end
            local Bat = class { speed = 1, count = 0, wings = { span = 2 } }
            function Bat.new() Bat.count = Bat.count + 1 return setmetatable({}, Bat) end
            return setmetatable(Bat, { __call = Bat.new })
            """,
            "Bat = require 'module' bat = Bat()",
        )
        self.edit("module.lua", "speed = 1", "speed = 3", "span = 2", "span = 4")
        self.assertEqual(self.passed, [])
        self.assertEqual(self.ask("bat.speed, bat.wings.span, Bat().count"), "3, 4, 2")

    def test_another_module_takes_the_place_of_one_and_leaves_it_whole(self):
        files = {"easy.lua": "return { lives = 9 }", "hard.lua": "return { lives = 1 }"}
        self.develop(files={"main.lua": "local rules = require 'easy'\nlives = rules.lives", **files})
        self.edit("main.lua", "easy", "hard")
        self.assertEqual(self.ask("lives, require('easy').lives"), "1, 9")

    def test_a_global_that_is_kept_with_or_is_patched(self):
        self.develop_module(
            "Game = Game or { score = 0, step = 1 }\nfunction Game.add() Game.score = Game.score + Game.step end"
        )
        self.ask("Game.add()")
        self.edit("module.lua", "step = 1", "step = 10", "+ Game.step", "+ 2 * Game.step")
        self.assertEqual(self.ask("Game.add() return Game.score"), "21")

    def test_a_module_in_the_old_style_is_patched(self):
        text = "module(..., package.seeall)\nrate = 1\nfunction twice() return rate * 2 end"
        self.develop(files={"old.lua": text, "main.lua": "require 'old'"})
        self.edit("old.lua", "rate = 1", "rate = 4\nname = ...")
        self.assertEqual(self.ask("old.twice(), old.name, rate"), '8, "old", nil')

    def test_callbacks_and_closures_get_the_new_code_and_keep_their_variables(self):
        self.develop_module(
            """
            local M = {}
            local function onPing() heard = "old" end
            MOAIEventMgr.addListener("ping", onPing)
            function M.counter()
              local count = 0
              return function() count = count + 1 return count end, function() return -count end
            end
            return M
            """,
            "next1, minus = require('module').counter() byFunction = { [next1] = 'kept' } next1()",
        )
        self.edit("module.lua", '"old"', '"new"', "count + 1", "count + 100")
        self.ask("collectgarbage() MOAIEventMgr.send('ping')")
        self.assertEqual(self.ask("heard, next1(), minus(), byFunction[next1]"), '"new", 101, -101, "kept"')

    def test_new_values_are_safe_at_every_point_of_the_collectors_cycle(self):
        self.develop_module(
            """
            local VALUE = { 0 } or nil
            local function inner() return 0 end
            function outer() return inner() + VALUE[1] end
            """
        )
        for number in range(1, 25):
            self.ask(f"collectgarbage() for _ = 1, {number * number} do collectgarbage('step') end")
            self.edit("module.lua", f" {number - 1} ", f" {number} ")
            self.ask("repeat until collectgarbage('step') for i = 1, 1e4 do junk = { function() return i end } end")
            self.assertEqual(self.ask("outer()"), str(2 * number))

    def test_old_versions_of_a_file_that_is_run_again_are_forgotten(self):
        self.develop_module("return { 0 , " + "{}, " * 200 + "}", "first = loadfile 'module.lua' dofile 'module.lua'")
        sizes = []
        for number in range(1, 45):
            self.edit("module.lua", f" {number - 1} ", f" {number} ")
            self.ask("second = second or loadfile 'module.lua' dofile 'module.lua'")
            sizes.append(float(self.ask("collectgarbage() + collectgarbage() + collectgarbage('count')")))
        self.assertLess(sizes[-1] - sizes[-10], sizes[2] - sizes[1])
        self.assertEqual(self.ask("first()[1] + second()[1]"), "1")

    def test_a_closure_that_lacks_a_variable_keeps_its_code_and_says_so(self):
        self.develop_module(
            "return function(name)\n  return function() return 1 end\nend", "make = require 'module' old = make('a')"
        )
        self.edit("module.lua", "return 1", "return name")
        self.assertEqual(self.passed, ["module.lua:2: closures that exist keep their old code, as they lack 'name'"])
        self.assertEqual(self.ask("old(), make('b')()"), '1, "b"')

    def test_new_code_can_use_a_local_that_no_function_had_used(self):
        self.develop_module("local M = {}\nlocal secret = 40 + 2\nreturn M")
        self.edit("module.lua", "return M", "function M.tell() return secret end\nreturn M")
        self.assertEqual(self.ask("m.tell()"), "42")

    def test_errors_name_the_lines_of_the_new_text(self):
        self.develop_module("return { fail = function() error('here') end }")
        self.edit("module.lua", "return", "\n\nreturn")
        self.assertRegex(self.ask("m.fail()"), r"^error: (\./)?module.lua:3: here$")

    def test_a_syntax_error_leaves_the_old_code_running(self):
        self.develop_enemies()
        self.edit("module.lua", '"enemy "', '"foe " ..', until=r"^not reloaded: (\./)?module.lua:12: ")
        self.assertEqual(self.ask("first:describe()"), '"enemy 1"')
        self.assert_becomes("MOAISim.getElapsedTime() > " + self.ask("MOAISim.getElapsedTime()"), "true")
        self.edit("module.lua", '"foe " ..', '"foe "')
        self.assertEqual(self.ask("first:describe()"), '"foe 1"')

    def test_a_helper_may_work_out_a_value_again_but_not_make_a_second_prop(self):
        self.develop_module(
            """
            require "stage"
            local function rgb(value) return { value / 255 } end
            local function at(x) local prop = square() prop:setLoc(x, 0) return prop end
            return { colour = rgb(0), prop = at(1) }
            """
        )
        self.edit("module.lua", "rgb(0)", "rgb(255)", "at(1)", "at(2)")
        self.assertRegex("".join(self.passed), "module.lua:4: .*type restart")
        self.assertEqual(self.ask("m.colour, countProps(), (m.prop:getLoc())"), "{ 1 }, 1, 1")
        self.ask("restart")
        self.assertEqual(self.ask("countProps(), (m.prop:getLoc())"), "1, 2")

    def test_a_file_that_the_game_saves_itself_is_left_alone(self):
        self.write("save.lua", "return { best = 1 }")
        self.develop(files={"main.lua": "saved = dofile 'save.lua'"})
        self.ask("local file = io.open('save.lua', 'w') file:write('return { best = 22 }') file:close()\nreload")
        self.assertEqual(self.ask("saved.best"), "1")

    def test_so_is_one_that_it_saves_in_the_background(self):
        self.write("save.lua", "return { best = 1 }")
        self.develop(files={"main.lua": "saved, data = dofile 'save.lua', MOAIDataBuffer.new()"})
        self.ask("data:setString('return { best = 22 }')")
        self.ask("data:saveAsync('save.lua', MOAITaskQueue.new(), function() done = true end)")
        self.assert_becomes("done", "true")
        self.assertEqual(self.ask("reload\nsaved.best"), "1")

    def test_scripts_run_as_they_do_without_the_flag(self):
        self.write("data.lua", "local a, b = 1, 2; local function f() end; sum = a + b return { ... } -- the end")
        script = """
            local sandbox = {}
            local list = setfenv(assert(loadfile("data.lua")), sandbox)("x", "y")
            print(sandbox.sum, #list, (pcall(function() return -"text" end)), -"2", debug.getinfo(1, "S").what)
            os.exit()
            """
        self.write("main.lua", script)
        developed = self.tuff("--headless", "--dev", "--dev-port", "0").stdout
        self.assertEqual(developed, "3\t2\tfalse\t-2\tmain\n")
        self.assertEqual(developed, self.tuff("--headless").stdout)


class MainScriptTest(LiveTest):
    MAIN = """
        require "stage"
        local prop = square()
        prop:setColor(1, 0, 0)
        local clicks = 0
        function click() clicks = clicks + 1 return clicks end
        for index = 1, 2 do square():setLoc(100, index) end
    """

    def setUp(self):
        super().setUp()
        self.develop(files={"main.lua": self.MAIN})
        self.ask("click()")

    def test_an_edit_changes_the_frame_without_doubling_the_scene(self):
        self.assertEqual(self.middle_colour(), RED)
        self.edit("main.lua", "1, 0, 0", "0, 1, 0", "clicks + 1", "clicks + 10")
        self.assertEqual(eventually(self.middle_colour, GREEN), GREEN)
        self.assertEqual(self.ask("countProps(), click()"), "3, 11")

    def test_added_statements_run_once(self):
        self.edit("main.lua", "local clicks", "local other = square()\nother:setLoc(5, 6)\nlocal clicks")
        self.edit("main.lua", "5, 6", "7, 8")
        self.assertEqual(self.ask("countProps(), click(), other:getLoc()"), "4, 2, 7, 8")

    def test_a_change_to_set_up_code_restarts_the_game(self):
        self.edit("main.lua", "1, 2 do", "1, 5 do", until="^restarting$")
        self.assertEqual(self.ask("countProps(), click()"), "6, 1")
        self.assertEqual(self.middle_colour(), RED)

    def test_a_removed_prop_goes(self):
        self.edit("main.lua", "local prop = square()\nprop:setColor(1, 0, 0)\n", "", until="^restarting$")
        self.assertEqual(self.ask("countProps()"), "2")

    def test_saving_the_project_file_restarts_the_game(self):
        self.replace("tuff.json", '{ "identity": "renamed" }')
        self.wait_for_line("^restarting$")
        self.assertRegex(self.ask("MOAIEnvironment.documentDirectory"), "renamed")


class RunningLoopTest(LiveTest):
    MAIN = """
        starts = 0
        MOAICoroutine.new():run(function()
          starts = starts + 1
          local speed = 1
          local steps = 0
          while true do
            coroutine.yield()
            steps = steps + 1
            shown = "old " .. speed
            counted = steps
          end
        end)
    """
    NEW_LOCAL = ("local steps", "local word = 'new '\n  local steps", '"old "', "word")

    def develop_loop(self, name):
        self.develop(files={"main.lua": "require 'loop'", name: self.MAIN})
        self.steps = int(self.ask("step 5\ncounted"))

    @needs_plain_lua
    def test_a_loop_that_is_running_gets_the_new_code_and_keeps_its_locals(self):
        self.develop_loop("main.lua")
        self.edit("main.lua", '"old " .. speed', 'table.concat({ "a", "b", speed })', "starts = 0", "\nstarts = 0")
        self.ask("collectgarbage()")
        self.assertEqual(self.ask("step\nshown, starts, counted"), f'"ab1", 1, {self.steps + 1}')
        self.edit("main.lua", "speed = 1", "speed = 2")
        self.assertEqual(self.passed, [])
        self.assertEqual(self.ask("step\nshown, starts, counted"), f'"ab2", 1, {self.steps + 2}')

    @needs_plain_lua
    def test_an_edit_that_the_loop_has_left_behind_is_reported(self):
        self.develop_loop("main.lua")
        self.edit("main.lua", "starts + 1", "starts + 5")
        self.assertRegex("".join(self.passed), "^main.lua:3: a coroutine is past this line")
        self.assertEqual(self.ask("step\nstarts"), "1")

    def test_a_loop_does_not_finish_another_statement_with_the_old_ones_parts(self):
        loop = "MOAICoroutine.spawn(function()\nwhile true do\nshown = { coroutine.yield() }\nend\nend)"
        self.develop(files={"main.lua": "require 'loop'", "loop.lua": loop})
        self.edit("loop.lua", "{ coroutine.yield() }", "type(coroutine.yield())")
        self.assertRegex("".join(self.passed), "a coroutine is inside this function")
        self.assertEqual(self.ask("step 2\ntype(shown)"), '"table"')

    def test_a_loop_that_cannot_take_the_edit_is_reported_in_a_module(self):
        self.develop_loop("loop.lua")
        self.edit("loop.lua", *self.NEW_LOCAL)
        self.assertRegex("".join(self.passed), "^loop.lua:2: a coroutine is inside this function")
        self.assertEqual(self.ask("step\nshown"), '"old 1"')

    def test_a_loop_that_cannot_take_the_edit_restarts_the_main_script(self):
        self.develop_loop("main.lua")
        self.edit("main.lua", *self.NEW_LOCAL, until="^restarting$")
        self.assert_becomes("shown", '"new 1"')


class SampleTest(LiveTest):
    def play(self, name, prelude, edits):
        """Returns the frame after 90 steps, in whose middle every script may have been saved."""
        self.setUp()
        shutil.copytree(ROOT / "samples" / name, self.folder, dirs_exist_ok=True)
        self.develop("-s", "local seed = math.randomseed function math.randomseed() seed(1) end", ".", typed="pause\n")
        self.ask(f"{prelude}\nstep 45")
        scripts = sorted(self.folder.rglob("*.lua")) if edits else []
        for script in scripts:
            script.write_text("-- Every function moves.\n" + script.read_text().replace("\nend\n", "\n\nend\n"))
        self.terminal.write("reload\nstep 45\nprint('played')\n")
        self.wait_for_line("^played$")
        self.assertEqual([line for line in self.passed if not line.startswith("reloaded ")], [])
        self.assertEqual("reloaded main.lua" in self.passed, edits)
        frame = self.frame().tobytes()
        self.game.kill()
        return frame

    def test_saving_every_script_of_a_game_changes_nothing_in_it(self):
        fire = "local c = require('controls') c.wantsStart = function() return true end c.wantsFire = c.wantsStart"
        for name, prelude in [("starfall", fire), ("vault", ""), ("flock", "")]:
            with self.subTest(name):
                self.assertTrue(self.play(name, prelude, edits=True) == self.play(name, prelude, edits=False))


if __name__ == "__main__":
    unittest.main()
