#include <doctest/doctest.h>

#include "aku/Modules.h"
#include "moai/core/Clock.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/input/SimpleSensors.h"

namespace {

class PedalSensor : public MOAISensor {
  DECL_LUA_FACTORY(PedalSensor)

  struct Event {
    int pedal;
    double depth;
  };

  PedalSensor() { RTTI_SINGLE(MOAISensor) }
  void HandleEvent(const Event& event) { InvokeCallback(event.pedal, event.depth); }
};

// A context with one device, whose sensors write their callbacks' arguments down.
class InputTest : public MOAIContext {
 public:
  InputTest() {
    GetLog().SetSink([log = mLog](USLogLevel, std::string_view text) { *log += text; });
    StartModule(tuff::InputModule());
    tuff::Clock::Get().AdvanceVirtualTime(0);
    input.SetDevice(0, "device");
    Run(R"(device, calls = MOAIInputMgr.device, {}
           function join(...)
             local words = {}
             for i = 1, select('#', ...) do words[i] = tostring((select(i, ...))) end
             return table.concat(words, ' ')
           end)");
  }

  template <class Sensor>
  void Add(int id, const char* name) {
    REQUIRE(input.SetSensor<Sensor>(0, id, name));
    Run(fmt::format("device.{}:setCallback(function(...) calls[#calls + 1] = join(...) end)",
                    name));
  }

  void Run(const std::string& code) {
    const bool ran = RunString(code, "=test");
    REQUIRE_MESSAGE(ran, *mLog);
  }

  std::string Ask(const std::string& expressions) {
    Run("answer = join(" + expressions + ")");
    const USLuaScope scope;
    lua_getglobal(scope, "answer");
    return scope.GetValue<std::string>(-1, {});
  }

  // Returns the step's callbacks.
  std::string Step() {
    Run("calls = {}");
    input.Update();
    return Ask("table.concat(calls, '; ')");
  }

  void Touch(int64_t finger, bool down, float x = 0, float y = 0) {
    input.EnqueueTouch(0, 0, finger, down, x, y);
  }

  std::string TakeLog() {
    GetLog().FlushWarnings();
    return std::exchange(*mLog, {});
  }

  MOAIInputMgr& input = MOAIInputMgr::Get();

 private:
  std::shared_ptr<std::string> mLog = std::make_shared<std::string>();
};

}  // namespace

TEST_CASE_FIXTURE(InputTest, "each kind of sensor reports its event, in arrival order") {
  Add<MOAIJoystickSensor>(0, "stick");
  Add<MOAIMotionSensor>(1, "level");
  Add<MOAICompassSensor>(2, "compass");
  Add<MOAILocationSensor>(3, "location");
  Add<PedalSensor>(255, "pedals");
  CHECK(Ask("device.stick:getVector()") == "0 0");
  input.EnqueueLocation(0, 3, 1, 2, 3, 4, 5, 6);
  input.Enqueue<PedalSensor>(0, 255, {2, 0.75});
  input.EnqueueCompass(0, 2, 90);
  input.EnqueueMotion(0, 1, 1, 2, 3);
  input.EnqueueJoystick(0, 0, 0.5f, -1);
  CHECK(Step() == "1 2 4 3 5 6; 2 0.75; 90; 1 2 3; 0.5 -1");
  CHECK(Step() == "");
  CHECK(Ask("device.stick:getVector()") == "0.5 -1");
  CHECK(Ask("device.level:getLevel()") == "1 2 3");
  CHECK(Ask("device.compass:getHeading()") == "90");
  CHECK(Ask("device.location:getLocation()") == "1 2 4 3 5 6");
}

TEST_CASE_FIXTURE(InputTest, "a wheel's delta lasts one step and its value adds up") {
  Add<MOAIWheelSensor>(0, "wheel");
  input.EnqueueWheel(0, 0, 2);
  input.EnqueueWheel(0, 0, -0.5f);
  CHECK(Step() == "2; -0.5");
  CHECK(Ask("device.wheel:getDelta(), device.wheel:getValue()") == "1.5 1.5");
  Step();
  CHECK(Ask("device.wheel:getDelta(), device.wheel:getValue()") == "0 1.5");
}

TEST_CASE_FIXTURE(InputTest, "key codes out of range are dropped and read as up") {
  Add<MOAIKeyboardSensor>(0, "keys");
  for (const int code : {-1, 511, 512}) input.EnqueueKeyboard(0, 0, code, true);
  CHECK(Step() == "511 true");
  CHECK(Ask("device.keys:keyIsDown(512), device.keys:keyIsUp(-1)") == "false true");
}

TEST_CASE_FIXTURE(InputTest, "a wrong id or kind is reported and queues nothing") {
  Add<MOAIButtonSensor>(0, "fire");
  CHECK_FALSE(input.EnqueueButton(7, 0, true));
  CHECK(TakeLog().find("no input device 7") != std::string::npos);
  CHECK_FALSE(input.EnqueueButton(0, -1, true));
  CHECK(TakeLog().find("has no sensor -1") != std::string::npos);
  CHECK_FALSE(input.EnqueuePointer(0, 0, 1, 2));
  CHECK(TakeLog().find("is a MOAIButtonSensor, but the event is for a MOAIPointerSensor") !=
        std::string::npos);
  CHECK_FALSE(input.SetDevice(256, "far"));
  CHECK(Ask("MOAIInputMgr.far") == "nil");
  CHECK(Step() == "");
}

TEST_CASE_FIXTURE(InputTest, "events for an inactive device or a replaced sensor are dropped") {
  Add<MOAIButtonSensor>(0, "fire");
  input.SetDeviceActive(0, false);
  input.EnqueueButton(0, 0, true);
  CHECK(Step() == "");
  input.SetDeviceActive(0, true);
  input.EnqueueButton(0, 0, true);
  Add<MOAIWheelSensor>(0, "wheel");
  CHECK(Step() == "");
  CHECK(Ask("device.fire") == "nil");
}

TEST_CASE_FIXTURE(InputTest,
                  "a sensor that scripts no longer see goes on, past a failing callback") {
  Add<MOAIButtonSensor>(0, "fire");
  Run(R"(device.fire:setCallback(function(down) calls[#calls + 1] = join(down) error('jam') end)
         device.fire, device, MOAIInputMgr.device = nil collectgarbage())");
  SweepIfIdle();
  input.EnqueueButton(0, 0, true);
  input.EnqueueButton(0, 0, false);
  CHECK(Step() == "true; false");
}

TEST_CASE_FIXTURE(InputTest, "a finger keeps its slot to the end of the step in which it lifts") {
  Add<MOAITouchSensor>(0, "touch");
  CHECK(Ask("device.touch:hasTouches(), device.touch:isDown()") == "false");
  Touch(70, true, 0, 0);
  Touch(80, true, 200, 0);
  Touch(70, true, 5, 6);
  CHECK(Step() == "0 0 0 0 1; 0 1 200 0 1; 1 0 5 6 1");
  CHECK(Ask("device.touch:down(), device.touch:getTouch()") == "true 5 6 1");

  Touch(70, false, 5, 6);
  Touch(99, false);
  Touch(90, true, 400, 0);
  CHECK(Step() == "2 0 5 6 1; 0 2 400 0 1");
  CHECK(Ask("device.touch:getActiveTouches()") == "0 1 2");
  CHECK(Ask("device.touch:up(), device.touch:isDown(0), device.touch:down(1)") ==
        "true false false");

  Touch(60, true, 600, 0);
  CHECK(Step() == "0 0 600 0 1");
  CHECK(Ask("device.touch:getActiveTouches()") == "1 2 0");
  CHECK(Ask("device.touch:getTouch(16)") == "");
}

TEST_CASE_FIXTURE(InputTest, "a seventeenth finger is ignored, and a cancel forgets them all") {
  Add<MOAITouchSensor>(0, "touch");
  for (int finger = 0; finger < 16; ++finger) Touch(finger, true);
  Step();
  Touch(16, true);
  input.EnqueueTouchCancel(0, 0);
  CHECK(Step() == "");
  CHECK(Ask("device.touch:hasTouches()") == "false");
  Run("device.touch:setAcceptCancel(true)");
  Touch(3, true);
  input.EnqueueTouchCancel(0, 0);
  CHECK(Step() == "0 0 0 0 1; 3");
}

TEST_CASE_FIXTURE(InputTest, "taps add up while they are near in time and place") {
  Add<MOAITouchSensor>(0, "touch");
  const auto tap = [&](double wait, double hold, float x) {
    tuff::Clock::Get().AdvanceVirtualTime(wait);
    Touch(1, true, x);
    tuff::Clock::Get().AdvanceVirtualTime(hold);
    Touch(1, false, x);
    return Step();
  };
  CHECK(tap(0, 0.1, 0) == "0 0 0 0 1; 2 0 0 0 1");
  CHECK(tap(0.1, 0.1, 40) == "0 0 40 0 2; 2 0 40 0 2");
  CHECK(tap(0.1, 0.1, 100) == "0 0 100 0 1; 2 0 100 0 1");
  CHECK(tap(1, 1, 100) == "0 0 100 0 1; 2 0 100 0 0");
  Run("device.touch:setTapTime(5) device.touch:setTapMargin(500)");
  CHECK(tap(1, 1, 400) == "0 0 400 0 2; 2 0 400 0 2");
}
