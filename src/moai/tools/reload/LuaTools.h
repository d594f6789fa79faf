#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "uslua/uslua.h"

namespace tuff {

// Runs the tools' Lua modules: those in lua/, and any that another folder adds. Each call has a
// thread of its own, so it may come at any moment and leaves the game's stacks as they are.
class LuaTools {
 public:
  // A JSON object becomes a table of its numbers, strings and booleans.
  using Argument = std::variant<nlohmann::json, lua_State*>;
  using Arguments = std::initializer_list<Argument>;

  struct Error {
    std::string message;
    std::string traceback;  // It lists only the game's functions.
  };

  struct Outcome {
    nlohmann::json value;  // An empty table is an array.
    std::optional<Error> error;
  };

  // A module's file name and its source.
  using Script = std::pair<std::string_view, std::string_view>;

  // Call both before any of the game's scripts.
  LuaTools();
  void AddModules(std::span<const Script> scripts);

  Outcome Call(const char* module, const char* function, Arguments arguments = {});
  // For code that a person has typed: an endless loop ends in an error.
  Outcome CallBriefly(const char* module, const char* function, Arguments arguments);
  bool IsRunning() const { return mDepth > 0; }
  bool IsTrue(const char* module, const char* field) const;
  // The frame's line in the present text of its file. A reload may have moved it.
  int GetCurrentLine(lua_State* thread, lua_Debug& frame) const;

  // Gives the hook to every thread there is. New threads inherit it.
  static void HookAllThreads(lua_Hook hook, int mask, int count);

 private:
  Outcome Run(const char* module, const char* function, Arguments arguments, bool isLimited);

  USLuaRef mModules = USLuaRef::NewTable();
  USLuaRef mLoad;
  USLuaRef mMovedLines;
  int mDepth = 0;
};

}  // namespace tuff
