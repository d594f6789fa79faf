#include "driver/Fuzz.h"

// Hot reload's parser, which is written in Lua, must take whatever Lua compiles. Nothing is run.
TUFF_FUZZ_TARGET(script) {
  tuff::fuzz::RunLua("package.path = ...", TUFF_DEVTOOLS_FOLDER "/lua/?.lua");
  tuff::fuzz::RunLua(R"(
    local source = ...
    -- Lua takes a zero byte after a number or a dot for a part of it. Such a file is left unpatched.
    if source:find("^\27") or source:find("[%d.]%z") or not loadstring(source) then return end
    local script = require("parser").parse(source)
    local last = script.statements[#script.statements]
    assert(#script.words - (last and last.last or 0) <= 1, "every word is in a statement")
  )",
                     bytes);
}
