#pragma once

#include <doctest/doctest.h>

#include <string>

#include "uslua/uslua.h"

// A runtime that keeps its log for the test to read.
class TestRuntime : public USLuaRuntime {
 public:
  TestRuntime() {
    GetLog().SetSink([this](USLogLevel, std::string_view text) { mText += text; });
  }
  ~TestRuntime() override { Close(); }

  void Run(std::string_view code) {
    const bool ran = RunString(code, "=test");
    REQUIRE_MESSAGE(ran, mText);
    REQUIRE(lua_gettop(GetMainThread()) == 0);
  }

  void Collect() {
    lua_gc(GetMainThread(), LUA_GCCOLLECT, 0);
    SweepIfIdle();
  }

  std::string TakeLog() { return std::exchange(mText, {}); }

  void CheckLogHas(std::string_view part) {
    const std::string text = TakeLog();
    CHECK_MESSAGE(text.find(part) != std::string::npos, text);
  }

 private:
  std::string mText;
};
