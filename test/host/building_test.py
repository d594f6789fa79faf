"""What a programmer meets when building against Tuff: the compiler's errors, and CMake's defaults."""

import json
import os
import re
import shlex
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import BUILD, ROOT, HostTest

SOURCE = """
    #include <uslua/uslua.h>
    #include <set>
    struct Odd {};
    struct Thing : virtual USLuaObject {
      DECL_LUA_FACTORY(Thing)
      explicit Thing(int) {}
      Odd odd;
      const char* label;
    };
    struct Whole : virtual USLuaObject {
      Thing part{0};
    };
    void Bind(USLuaState& state) { %s; }
"""
# A mistake, and what its one error says.
MISTAKES = [
    ('state.Function("f", "", [](Odd) {}, "a")', "Lua cannot pass a parameter"),
    ('state.Function("f", "", [](int, std::set<int>, Odd) {}, "a", "b", "c")', "Lua cannot pass a parameter"),
    ('state.Function("f", "", [](std::vector<std::optional<Odd>>) {}, "a")', "Lua cannot pass a parameter"),
    ('state.Function("f", "", [](std::function<Odd()>) {}, "a")', "Lua cannot pass a parameter"),
    ('state.Function("f", "", [](int&) {}, "a")', "Lua cannot pass a parameter"),
    ('state.Function("f", "", [] { return std::vector<Odd>(); })', "Lua cannot be given a result"),
    ('state.Function("f", "", [](int) {})', "names each of its parameters"),
    ('state.Function("f", "", [](auto) {}, "a")', "none may be auto"),
    ('state.Method("f", "", [](int) {})', "takes its object first"),
    ('state.Property<&Thing::odd>("odd", "")', "Lua cannot be given a result"),
    ('state.Property<&Thing::label>("label", "")', "give it a setter"),
    ('state.Property<&Whole::part>("part", "")', "hold it in a USLuaMember"),
    ('state.Function("f", "", [] { return std::optional<Thing>(); })', "hold an object by USRef"),
    ('state.Function("f", "", [](int) {}, Opt("a", Odd()))', "take a std::optional"),
    ("state.Push(Odd())", "Lua cannot be given this type"),
    ('(void)USLuaCall<Odd>("f")', "Lua cannot return this type"),
    ("REGISTER_LUA_CLASS(Thing)", "needs a default constructor, or arguments"),
]


class Building(HostTest):
    def test_an_unsupported_binding_is_one_error(self):
        flags = shlex.split(subprocess.check_output(["pkg-config", "--cflags", "lua5.1", "fmt"], text=True))
        command = ["c++", "-std=c++20", "-fsyntax-only", "-I", ROOT / "src", *flags, "-xc++", "-"]

        def list_errors(code):
            run = subprocess.run(command, input=SOURCE % code, capture_output=True, text=True)
            return re.findall(r"error: .*", run.stderr)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            outcomes = list(pool.map(list_errors, [code for code, _ in MISTAKES]))
        for (code, message), errors in zip(MISTAKES, outcomes):
            with self.subTest(code=code):
                self.assertEqual(len(errors), 1, errors)
                self.assertIn(message, errors[0])

    def cmake(self, *arguments):
        run = subprocess.run(["cmake", *arguments], cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def test_a_fetched_tuff_is_optimised_and_takes_few_steps(self):
        self.write("host.c", "int main(void) { return 0; }")
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.24)
            project(Host C CXX)
            include(FetchContent)
            FetchContent_Declare(Tuff SOURCE_DIR "{ROOT}")
            FetchContent_MakeAvailable(Tuff)
            add_executable(host host.c)
            target_link_libraries(host PRIVATE Tuff::aku)""")
        self.cmake("-GNinja", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        steps = json.loads((self.folder / "build/compile_commands.json").read_text())
        commands = {step["file"]: step["command"] for step in steps}
        self.assertNotIn("-O2", commands.pop(str(self.folder / "host.c")))
        self.assertEqual([file for file, command in commands.items() if " -O2 " not in command], [])
        self.assertLess(len(commands), 48)

    def test_a_new_project_builds_against_the_build_folder_as_the_message_says(self):
        made = "\n".join(self.output_of("new", "--plugin", "quest"))
        self.assertIn(f'-DTuff_ROOT="{BUILD}"', made)
        self.cmake("-S", "quest", "-B", "quest/build", f"-DTuff_ROOT={BUILD}")
        self.cmake("--build", "quest/build")
        self.assertIn("2 passed", self.output_of("test", "quest")[-1])


if __name__ == "__main__":
    unittest.main()
