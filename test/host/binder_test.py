"""What the binder does with the engine's types, on either Lua, and how it describes each kind of binding."""

import unittest

from harness import BUILD, HostTest

PLUGIN = ("--plugin", BUILD / "test/host/libeveryday_plugin.so")


class Binder(HostTest):
    def lua(self, code):
        return self.output_of(*PLUGIN, "--strict", "-s", code)

    def test_vectors_and_colours_come_as_numbers_tables_or_text(self):
        echoed = self.lua("""
            print(echo(1, 2, 3, 4, 5, 0.5, 0.25, 0, 0.75))
            print(echo({ 1, 2 }, { x = 3, y = 4, z = 5 }, "#f00"))
            print(echo(MOAIVec.temp(1, 2), 3, 4, 5, { 0.5, 0.25, 0 }))
            print(echo({ x = 1, y = 2 }, { 3, 4, 5 }))""")
        colors = ("0.5 0.25 0 0.75", "1 0 0 1", "0.5 0.25 0 1", "1 1 1 1")
        self.assertEqual(echoed, [f"1 2 3 4 5 {color}" for color in colors])

    def test_a_wrong_vector_is_named_by_its_place_in_the_call(self):
        for call, message in [
            ("echo(1)", "argument 1 (at) must be x and y, or a vector, got the number 1"),
            ("echo({ 1, 2, 3 })", "argument 1 (at) must be x and y, or a vector, got table"),
            ("echo(1, 2, 3, 4)", "argument 3 (axis) must be x, y and z, or a vector, got the number 3"),
            ("echo(1, 2, 3, 4, 5, 'red')", "argument 6 (color) must be a colour, got string"),
            ("move({ 1, 2 }, print)", "argument 1 (points[1]) must be x and y, or a vector, got the number 1"),
        ]:
            with self.subTest(call=call):
                self.assertTrue(self.lua(f"print(select(2, pcall(function() {call} end)))")[0].endswith(message))

    def test_a_vector_is_one_table_where_only_one_value_fits(self):
        self.assertEqual(self.lua("""
            local moved = move({ { 1, 2 }, { x = 3, y = 4 } }, function(x, y) return x + 10, y end)
            local ball = Ball.new()
            ball.place = moved[2]
            print(#moved, ball.place.x, ball.place.y, UP.y)"""), ["2 13 4 1"])

    def test_properties_and_operators_hold_in_a_hot_loop(self):
        printed = self.lua("""
            local ball, marked, lighter = Ball.new(0), Marble.new(), 0
            marked.visits = 0
            for _ = 1, 1000 do
              ball.mass, marked.visits = ball.mass + 1, marked.visits + 1
              if ball < marked then lighter = lighter + 1 end
            end
            print(ball.weight, marked.visits, lighter, (ball + marked).mass)
            print(pcall(function() ball.weight = 1 end))""")
        self.assertEqual(printed, ["10000 1000 499 1500", "false (string):9: Ball.weight: it can only be read"])

    def test_an_object_with_constructors_and_properties_is_saved(self):
        self.assertEqual(self.lua("""
            local ball = Ball.new(3)
            ball.name = "red"
            local copy = loadstring(MOAISerializer.serializeToString({ ball }))()[1]
            print(copy.mass, copy.name, copy.weight)"""), ["3 red 30"])

    def assert_has(self, name, *passages):
        text = (self.folder / name).read_text()
        for passage in passages:
            self.assertIn(passage, text)

    def test_the_stubs_have_all_of_it(self):
        self.output_of(*PLUGIN, "--strict", "--stubs", "out")
        self.assert_has("out/Ball.lua", "---@field mass number # In kilograms.\n", "---@operator add(Ball): Ball\n",
                        "---@field weight number # In newtons. Read-only.\n",
                        "---@field place { x: number, y: number }|Vec2 #",
                        "---@param mass number\n---@return Ball\nfunction Ball.new(mass) end",
                        "function Ball.new() end")
        self.assert_has("out/_G.lua", "---@param color? Color\n", "function echo(at, axis, color) end",
                        "function echo(atX, atY, axisX, axisY, axisZ, colorR, colorG, colorB, colorA) end",
                        "---@param points Vec2[]\n---@param change fun(arg1: number, arg2: number): Vec2\n",
                        "---@return table<string, integer>\nfunction count(name) end",
                        "---@type integer\nGRAVITY = nil")
        self.output_of("-s", "assert(loadfile('out/_G.lua')) assert(loadfile('out/Ball.lua'))")

    def test_the_reference_has_all_of_it(self):
        self.output_of(*PLUGIN, "--strict", "--reference", "out")
        self.assert_has("out/Ball.md", "| `object + Ball` | `Ball` | Merges two. |", "| `object < Ball` | `boolean` |",
                        "| `object.mass` | `number` | In kilograms. |", "| `Ball.new(mass: number)` | `Ball` |")
        self.assert_has("out/README.md", "## Globals", "| `count(name: string)` | `table<string, integer>` |")
        self.assert_has("out/messages.md", "| `everyday.noName` | {1} needs a name |", "| `timer.mode` |")


if __name__ == "__main__":
    unittest.main()
