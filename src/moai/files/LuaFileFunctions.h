#pragma once

struct lua_State;

namespace tuff {

// Makes Lua's own functions that take a file name use the FileSystem: io.open, io.lines, io.input,
// io.output, dofile, loadfile, require, os.remove and os.rename.
void ReplaceLuaFileFunctions(lua_State* L);

}  // namespace tuff
