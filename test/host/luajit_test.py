"""What differs on tuff-jit. The conformance cases run on it too."""

import unittest

from harness import BUILD, ROOT, TUFF, HostTest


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


if __name__ == "__main__":
    unittest.main()
