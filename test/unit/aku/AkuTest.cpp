#include <thread>

#include "Hosted.h"
#include "platform/Process.h"

TEST_CASE("calls without a context fail with a message") {
  CHECK(AKUGetContext() == 0);
  CHECK(AKURunString("") == AKU_NO_CONTEXT);
  CHECK(LastErrorHas("no current context"));
  CHECK(AKUUpdate() == AKU_NO_CONTEXT);
  CHECK(AKURender() == AKU_NO_CONTEXT);
  CHECK(AKUEnqueueButtonEvent(0, 0, true) == AKU_NO_CONTEXT);
  CHECK(AKUGetLuaState() == nullptr);
  CHECK(AKUGetUserdata() == nullptr);
}

TEST_CASE("the id of a deleted context stays bad") {
  const AKUContextID id = AKUCreateContext();
  CHECK(AKUDeleteContext(id) == AKU_OK);
  const Hosted next;
  CHECK(AKUDeleteContext(id) == AKU_BAD_ARGUMENT);
  CHECK(AKUDeleteContext(0) == AKU_BAD_ARGUMENT);
  CHECK(AKUSetContext(id) == AKU_BAD_ARGUMENT);
  CHECK(AKUGetContext() == next.id);
}

TEST_CASE_FIXTURE(Hosted, "null pointers and values out of range are refused") {
  for (const AKUStatus status :
       {AKURunScript(nullptr), AKURunString(nullptr), AKURunBuffer(nullptr, 1, "name"),
        AKURunBuffer("", 0, nullptr), AKUSetArgv(1, nullptr), AKUOpenGame(nullptr),
        AKUSetWorkingDirectory(nullptr), AKUMountVirtualDirectory(nullptr, nullptr),
        AKUSetInputDevice(0, nullptr), AKUSetInputDevice(-1, "pad"), AKUDetectGfxContext(nullptr),
        AKUSetViewSize(0, 1), AKUSetScreenDpi(0), AKUUpdateWithStep(-1)}) {
    CHECK(status == AKU_BAD_ARGUMENT);
  }
  CHECK(log.empty());
}

TEST_CASE_FIXTURE(Hosted, "a script's error is logged and counted, and a missing file is neither") {
  CHECK(AKURunScript("absent.lua") == AKU_UNREADABLE);
  CHECK(LastErrorHas("absent.lua"));
  CHECK(log.empty());
  CHECK(AKURunBuffer("x = = 1", 5, "piece") == AKU_SCRIPT_ERROR);
  CHECK(LastErrorHas("piece:1:"));
  CHECK(AKURunString("error('oops')") == AKU_SCRIPT_ERROR);
  CHECK(log.find("oops\nstack traceback:") != std::string::npos);
  CHECK(AKUGetErrorCount() == 2);
  CHECK(lua_gettop(AKUGetLuaState()) == 0);
}

TEST_CASE_FIXTURE(Hosted, "the host's step sets the length of each frame after the first") {
  for (const double step : {1.0, 0.5, 0.25}) CHECK(AKUUpdateWithStep(step) == AKU_OK);
  CHECK(Evaluate("MOAISim.getElapsedTime()") == "0.75");
  AKUPause(true);
  AKUUpdateWithStep(1);
  CHECK(Evaluate("MOAISim.getElapsedTime()") == "0.75");
  CHECK(Evaluate("MOAISim.getDeviceTime()") == "1.75");
}

TEST_CASE_FIXTURE(Hosted, "a context without OpenGL takes a window and a render in its stride") {
  CHECK(AKURunString("MOAISim.openWindow('server', 8, 8)") == AKU_OK);
  CHECK(AKURender() == AKU_OK);
  CHECK(Evaluate("MOAISim.getElapsedFrames()") == "0");
}

TEST_CASE_FIXTURE(Hosted, "a callback can neither start a frame nor take the context away") {
  AKUSetFunc_HideCursor([] {
    Hosted::Current().statuses = {AKUUpdate(), AKURender(), AKUSetContext(0),
                                  AKUDeleteContext(AKUGetContext())};
  });
  AKURunString("MOAISim.hideCursor()");
  CHECK(statuses == std::vector(4, AKU_BUSY));
}

TEST_CASE_FIXTURE(Hosted, "a finalizer can call the host while its context is deleted") {
  AKUSetFunc_HideCursor([] { Hosted::Current().statuses.push_back(AKUSetContext(0)); });
  AKURunString("MOAISim.setListener(MOAISim.EVENT_FINALIZE, MOAISim.hideCursor)");
  CHECK(AKUDeleteContext(id) == AKU_OK);
  CHECK(statuses == std::vector{AKU_BUSY});
}

TEST_CASE_FIXTURE(Hosted, "each kind of sensor gets its event at the next step") {
  AKUSetInputDevice(3, "pad");
  AKUSetInputDeviceCompass(3, 0, "compass");
  AKUSetInputDeviceJoystick(3, 1, "stick");
  AKUSetInputDeviceLevel(3, 2, "level");
  AKUSetInputDeviceLocation(3, 3, "location");
  AKUSetInputDeviceTouch(3, 4, "touch");
  AKURunString(R"(
    seen = ""
    for _, name in ipairs({ "compass", "stick", "level", "location", "touch" }) do
      MOAIInputMgr.pad[name]:setCallback(function(...) seen = seen .. table.concat({ ... }) .. " " end)
    end)");
  AKUEnqueueCompassEvent(3, 0, 90);
  AKUEnqueueJoystickEvent(3, 1, 1, -1);
  AKUEnqueueLevelEvent(3, 2, 1, 2, 3);
  AKUEnqueueLocationEvent(3, 3, 1, 2, 3, 4, 5, 6);
  AKUEnqueueTouchEvent(3, 4, 77, true, 8, 9);
  CHECK(AKUEnqueueButtonEvent(3, 0, true) == AKU_BAD_ARGUMENT);
  CHECK(LastErrorHas("MOAIButtonSensor"));
  CHECK(Evaluate("seen").empty());
  AKUUpdate();
  CHECK(Evaluate("seen") == "90 1-1 123 124356 00891 ");
  CHECK(log.empty());
}

TEST_CASE("contexts keep their own globals, and deleting one leaves the current one") {
  const Hosted first;
  AKURunString("name = 'first'");
  const Hosted second;
  CHECK(Evaluate("name") == "nil");
  AKUSetContext(first.id);
  CHECK(AKUDeleteContext(second.id) == AKU_OK);
  CHECK(Evaluate("name") == "first");
}

TEST_CASE_FIXTURE(Hosted, "a context is current on one thread at a time") {
  const auto claim = [&] { statuses.push_back(AKUSetContext(id)); };
  std::thread(claim).join();
  AKUSetContext(0);
  std::thread(claim).join();
  claim();
  CHECK(statuses == std::vector{AKU_BUSY, AKU_OK, AKU_OK});
}

TEST_CASE("contexts run side by side on threads") {
  const auto run = [](double step, std::string* elapsed) {
    const Hosted game;
    for (int frame = 0; frame <= 1000; ++frame) AKUUpdateWithStep(step);
    *elapsed = Evaluate("MOAISim.getElapsedTime()");
  };
  std::string slow;
  std::string fast;
  std::thread other(run, 0.25, &slow);
  run(2, &fast);
  other.join();
  CHECK(slow == "250");
  CHECK(fast == "2000");
}

TEST_CASE_FIXTURE(Hosted, "the error callback gets each Lua error, and no warning") {
  static std::vector<std::string> reports;
  AKUSetFunc_ErrorTraceback([](const char* report) { reports.emplace_back(report); });
  AKURunString("MOAIProp.new():setDeck(5) MOAICoroutine.new():run(function() error('late') end)");
  CHECK(reports.empty());
  AKUUpdateWithStep(1);
  REQUIRE(reports.size() == 1);
  CHECK(reports[0].find("late\nstack traceback") != std::string::npos);
  CHECK(log.find(reports[0]) != std::string::npos);
}

TEST_CASE_FIXTURE(Hosted, "a plug-in or a folder that cannot be used is a status") {
  CHECK(AKULoadPlugin(nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKULoadPlugin("missing.so") == AKU_UNREADABLE);
  CHECK(LastErrorHas("missing.so"));
  CHECK(AKUWriteStubs(nullptr) == AKU_BAD_ARGUMENT);
  CHECK(AKUWriteReference((tuff::platform::GetExecutablePath() + "/api").c_str()) == AKU_FAILED);
  CHECK(LastErrorHas("cannot write to "));
}
