#pragma once

#include <aku.h>
#include <doctest/doctest.h>

#include <lua.hpp>
#include <string>
#include <vector>

// A current context whose log is kept.
struct Hosted {
  Hosted() {
    AKUSetUserdata(this);
    AKUSetFunc_Log([](AKULogLevel /*level*/, const char* text, size_t length) {
      Current().log.append(text, length);
    });
  }
  Hosted(const Hosted&) = delete;
  Hosted& operator=(const Hosted&) = delete;
  ~Hosted() { AKUDeleteContext(id); }

  static Hosted& Current() { return *static_cast<Hosted*>(AKUGetUserdata()); }

  AKUContextID id = AKUCreateContext();
  std::string log;
  std::vector<AKUStatus> statuses;
};

inline std::string Evaluate(const std::string& expression) {
  AKURunString(("result = tostring(" + expression + ")").c_str());
  lua_State* L = AKUGetLuaState();
  lua_getglobal(L, "result");
  std::string result = lua_isstring(L, -1) ? lua_tostring(L, -1) : "(failed)";
  lua_pop(L, 1);
  return result;
}

inline bool LastErrorHas(const char* text) {
  return std::string(AKUGetLastError()).find(text) != std::string::npos;
}
