"""--stubs and --reference describe what the bindings declare."""

import unittest

from harness import BUILD, HostTest

CLASSES = BUILD / "samples/extending/libclasses.so"


class Reference(HostTest):
    def assert_has(self, name, *passages):
        text = (self.folder / name).read_text()
        for passage in passages:
            self.assertIn(passage, text)

    def test_stubs_have_types_defaults_bases_and_constants(self):
        self.output_of("--plugin", CLASSES, "--stubs", "out")
        self.assert_has("out/Item.lua", "---@class Item : Named, Priced\n", "---@return Item\nfunction Item.new() end",
                        "---@param container? Item\nfunction instance:setContainer(container) end")
        self.assert_has("out/Priced.lua", "---@param count? integer # Default: 1\n---@return number\n")
        self.assert_has("out/Shop.lua", "---@field SHELVES integer\n", "---@return Item?\nfunction Shop.sell(name) end")
        self.assert_has("out/Item.lua", "---Sets the name.\n---@param name string\nfunction instance:setName(name) end")
        self.assert_has("out/MOAICoroutine.lua", "MOAIThread = MOAICoroutine")

    def test_what_makes_an_object_or_returns_self_needs_no_check_for_nil(self):
        self.output_of("--stubs", "out")
        self.assert_has("out/MOAIRenderMgr.lua", "---@return MOAILayer2D\nfunction MOAIRenderMgr.addLayer(")
        self.assert_has("out/MOAIFont.lua", "---@return MOAIFont?\nfunction instance:withFace(")

    def test_a_page_lists_what_a_class_adds_or_changes(self):
        self.output_of("--reference", "out")
        self.assert_has("out/MOAITransform.md", "| `object:getLoc()` | `number, number, number` |")
        self.assert_has("out/MOAIProp2D.md", "| `object:getLoc()` | `number, number` |", "[MOAIProp](MOAIProp.md)")
        self.assertNotIn("object:getLoc(", (self.folder / "out/MOAIProp.md").read_text())
        self.assert_has("out/README.md", "[MOAISim](MOAISim.md)")

    def test_the_stubs_are_lua_and_have_every_class(self):
        self.output_of("--stubs", "out")
        lines = self.output_of("-s", """
            local stubs = {}
            for _, file in ipairs(MOAIFileSystem.listFiles("out")) do
              setfenv(assert(loadfile("out/" .. file)), stubs)()
            end
            stubs.MOAISpriteDeck2D = true -- Not a class: it only lets the old files of the serializer open.
            for name, class in pairs(_G) do
              if name:match("^MOAI") and not stubs[name] then print(name) end
            end
            print(type(stubs.MOAISim.openWindow))""")
        self.assertEqual(lines, ["function"])

    def test_an_undocumented_method_is_a_warning_and_in_strict_mode_a_failure(self):
        options = ("--plugin", BUILD / "test/host/libfaulty_plugin.so", "--stubs", "out")
        run = self.tuff(*options)
        self.assertEqual((run.returncode, run.stderr), (0, "warning: OldStyle.double has no documentation\n"))
        self.assertEqual(self.tuff("--strict", *options).returncode, 1)

    def test_other_files_in_the_folder_stay(self):
        self.write("out/mine.lua", "-- mine")
        self.output_of("--stubs", "out")
        self.assert_has("out/mine.lua", "-- mine")

    def test_a_bad_folder_or_a_script_is_refused(self):
        self.write("file", "")
        self.assert_one_line_error(self.tuff("--stubs", "file"), "cannot write to file")
        self.assert_one_line_error(self.tuff("--stubs", ""), "expected a folder", status=2)
        self.assert_one_line_error(self.tuff("--stubs", "out", "main.lua"), "excludes", status=2)


if __name__ == "__main__":
    unittest.main()
