#include "moai/tools/testing/MOAITestCase.h"

#include "moai/core/Unicode.h"
#include "moai/files/Path.h"
#include "moai/input/InputActions.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/tools/testing/ReferencePicture.h"
#include "moai/widgets/MOAIWidget.h"
#include "moai/widgets/Widgets.h"

namespace {

constexpr int64_t kUsualPatience = 600;

std::string ReadText(const USLuaState& arguments, int index) {
  if (!arguments.IsType(index, LUA_TSTRING)) arguments.RefuseValue(index, "string");
  return arguments.GetValue<std::string>(index, {});
}

template <class T>
T ReadNumber(const USLuaState& arguments, int index, std::optional<T> fallback = {}) {
  if (fallback && arguments.IsNil(index)) return *fallback;
  if (!arguments.IsType(index, LUA_TNUMBER)) arguments.RefuseValue(index, "number");
  return arguments.GetValue<T>(index, 0);
}

// The ids of the host's first sensor of a class.
template <class Sensor>
std::optional<std::pair<int, int>> FindHostSensor() {
  const MOAIInputMgr& input = MOAIInputMgr::Get();
  for (int device = 0; device < input.GetDeviceIdLimit(); ++device) {
    for (int sensor = 0; sensor <= UINT8_MAX; ++sensor) {
      if (USCast<Sensor>(input.FindSensor(device, sensor))) return std::pair(device, sensor);
    }
  }
  return std::nullopt;
}

template <class Sensor>
std::pair<int, int> RequireSensor() {
  const std::optional<std::pair<int, int>> ids = FindHostSensor<Sensor>();
  if (!ids) USRefuse<"test.noSensor", "the host has no {}">(Sensor::kLuaClassName);
  return *ids;
}

// A host without a touch screen gets one, beside its pointer.
void EnqueueFinger(int finger, bool down, tuff::Vec2 point) {
  MOAIInputMgr& input = MOAIInputMgr::Get();
  if (!FindHostSensor<MOAITouchSensor>()) {
    const int device = RequireSensor<MOAIPointerSensor>().first;
    input.SetSensor<MOAITouchSensor>(device, input.FindDevice(device)->GetSensors().GetIdLimit(),
                                     "touch");
  }
  const auto [device, sensor] = RequireSensor<MOAITouchSensor>();
  input.EnqueueTouch(device, sensor, finger, down, point.x, point.y);
}

MOAIWidget& RequireWidget(const USLuaState& arguments, int index) {
  if (auto* given = arguments.GetLuaObject<MOAIWidget>(index)) return *given;
  const std::string name = ReadText(arguments, index);
  MOAIWidget* found = tuff::FindWidget(name);
  if (!found)
    USRefuse<"test.noWidget", R"(no widget has the id or shows the text "{:.100}")">(name);
  return *found;
}

}  // namespace

void MOAITestCase::Prepare(const USLuaRef& body, std::string folder, bool updatesPictures) {
  const USLuaScope scope;
  body.Push(lua_newthread(scope));
  mThread = USLuaRef(scope, -1);
  mFolder = std::move(folder);
  mUpdatesPictures = updatesPictures;
}

lua_State* MOAITestCase::GetThread() const {
  const USLuaScope scope;
  mThread.Push(scope);
  return lua_tothread(scope, -1);
}

bool MOAITestCase::Resume() {
  if (!mThread) return false;
  bool goesOn = IsWaiting();
  if (!goesOn && !mHasFailed) {
    const USLuaState thread(GetThread());
    const int argumentCount = std::exchange(mHasStarted, true) ? 0 : thread.Push(this);
    // A script may have run the coroutine to its end by itself.
    goesOn = (argumentCount > 0 || lua_status(thread) == LUA_YIELD) &&
             USLuaRuntime::Get().Resume(thread, argumentCount);
  }
  if (!goesOn) mThread = {};
  return goesOn;
}

bool MOAITestCase::IsWaiting() {
  if (!mTapped.empty()) Hold(std::exchange(mTapped, {}), false);
  mFramesLeft = std::max<int64_t>(mFramesLeft - 1, 0);
  if (!mCondition) return mFramesLeft > 0;
  const std::optional<USLuaRef> answer = USLuaRef(mCondition).Call();
  mHasFailed = !answer;
  if (answer && *answer && answer->As(true)) {
    EndWait();
  } else if (answer && mFramesLeft == 0) {
    Fail(mTimeOutMessage);
  }
  return mCondition && !mHasFailed;
}

void MOAITestCase::Fail(const std::string& message) {
  const USLuaScope scope;
  scope.Push(message);
  USLuaRuntime::Get().ReportError(scope, GetThread(), 1);
  mHasFailed = true;
}

template <void (MOAITestCase::*kMethod)(const USLuaState& arguments)>
int MOAITestCase::Enter(lua_State* L) {
  const USLuaState arguments(L);
  auto& self = arguments.CheckLuaObject<MOAITestCase>(1);
  const bool isOwnThread = L == self.GetThread();
  // The case is running, so a wait that is still recorded must have failed to yield.
  if (isOwnThread) self.EndWait();
  bool isRefused = false;
  try {
    (self.*kMethod)(arguments);
  } catch (const USLuaRefusal& refusal) {
    luaL_where(L, 1);
    arguments.Push(refusal.what());
    lua_concat(L, 2);
    isRefused = true;
  }
  if (isRefused) return lua_error(L);
  return isOwnThread && self.mFramesLeft > 0 ? lua_yield(L, 0) : 0;
}

void MOAITestCase::EndWait() {
  mCondition = {};
  mFramesLeft = 0;
}

void MOAITestCase::RequireOwnThread(lua_State* L) const {
  if (L != GetThread())
    USRefuse<"test.otherCoroutine", "only the case's own coroutine can wait for frames">();
}

void MOAITestCase::Hold(const std::string& name, bool down) {
  tuff::InputActions& actions = tuff::InputActions::Get();
  if (actions.FindSensor(name)) return actions.Force(name, {down ? 1 : 0, 0});
  const std::optional<tuff::Control> control = tuff::Control::Parse(name);
  if (!control) USRefuse<"test.control", R"("{:.100}" is neither an action nor a control)">(name);
  control->Imitate(down);
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): Enter takes them all alike
void MOAITestCase::Press(const USLuaState& arguments) { Hold(ReadText(arguments, 2), true); }

void MOAITestCase::LetGo(const USLuaState& arguments) { Hold(ReadText(arguments, 2), false); }

void MOAITestCase::Move(const USLuaState& arguments) {
  tuff::InputActions::Get().Force(ReadText(arguments, 2), {ReadNumber<float>(arguments, 3),
                                                           ReadNumber<float>(arguments, 4, 0)});
}

void MOAITestCase::Point(const USLuaState& arguments) {
  const auto [device, sensor] = RequireSensor<MOAIPointerSensor>();
  MOAIInputMgr::Get().EnqueuePointer(device, sensor, ReadNumber<int>(arguments, 2),
                                     ReadNumber<int>(arguments, 3));
}

void MOAITestCase::Type(const USLuaState& arguments) {
  const auto [device, sensor] = RequireSensor<MOAIKeyboardSensor>();
  const std::string text = ReadText(arguments, 2);
  if (!tuff::IsUtf8(text)) USRefuse<"test.notText", "the text is not UTF-8">();
  for (std::string_view rest = text; !rest.empty();) {
    const tuff::Utf8Character character = tuff::ReadUtf8(rest);
    MOAIInputMgr::Get().EnqueueCharacter(device, sensor, static_cast<int>(character.code));
    rest.remove_prefix(character.size);
  }
}
// NOLINTEND(readability-convert-member-functions-to-static)

void MOAITestCase::Tap(const USLuaState& arguments) {
  RequireOwnThread(arguments);
  Press(arguments);
  mTapped = ReadText(arguments, 2);
  mFramesLeft = 2;
}

void MOAITestCase::Touch(const USLuaState& arguments) {
  const tuff::Vec2 point(ReadNumber<float>(arguments, 2), ReadNumber<float>(arguments, 3));
  const int finger = ReadNumber<int>(arguments, 4, 1);
  EnqueueFinger(finger, true, point);
  mFingers[finger] = point;
}

void MOAITestCase::Lift(const USLuaState& arguments) {
  const int finger = ReadNumber<int>(arguments, 2, 1);
  const auto held = mFingers.extract(finger);
  if (!held) USRefuse<"test.finger", "finger {} is not down">(finger);
  EnqueueFinger(finger, false, held.mapped());
}

void MOAITestCase::Click(const USLuaState& arguments) {
  RequireOwnThread(arguments);
  const USLuaRuntime::Walk walk;
  const tuff::Vec2 point = tuff::PrepareClick(RequireWidget(arguments, 2));
  const auto [device, sensor] = RequireSensor<MOAIPointerSensor>();
  MOAIInputMgr::Get().EnqueuePointer(device, sensor, tuff::ToInt(point.x), tuff::ToInt(point.y));
  mTapped = "mouseLeft";
  Hold(mTapped, true);
  mFramesLeft = 2;
}

void MOAITestCase::Step(const USLuaState& arguments) {
  RequireOwnThread(arguments);
  mFramesLeft = std::max<int64_t>(ReadNumber<int64_t>(arguments, 2, 1), 0);
}

void MOAITestCase::WaitUntil(const USLuaState& arguments) {
  RequireOwnThread(arguments);
  if (!arguments.IsType(2, LUA_TFUNCTION)) arguments.RefuseValue(2, "function");
  mFramesLeft = std::max<int64_t>(ReadNumber<int64_t>(arguments, 3, kUsualPatience), 1);
  mCondition = USLuaRef(arguments, 2);
  luaL_where(arguments, 1);
  mTimeOutMessage = fmt::format("{}the condition is still false after {} frames",
                                arguments.GetValue<std::string_view>(-1, {}), mFramesLeft);
}

void MOAITestCase::MatchFrame(const USLuaState& arguments) {
  const std::string name = ReadText(arguments, 2);
  const auto tolerance = ReadNumber<double>(arguments, 3, 0);
  const tuff::Bitmap frame = tuff::ReadWindow();
  if (frame.IsEmpty()) USRefuse<"test.noWindow", "the game has opened no window">();
  const tuff::Status matched =
      tuff::MatchReference(frame, tuff::JoinPath(mFolder, name), tolerance, mUpdatesPictures);
  if (!matched) USRefuse<"test.picture", "{}: {}">(name, matched.GetReason());
}

void MOAITestCase::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAITestCase;
  state
      .Method("press", "Holds an action or a control down, from the next frame.",
              Enter<&Self::Press>)
      .Takes("name: string");
  state.Method("release", "Lets it go.", Enter<&Self::LetGo>).Takes("name: string");
  state.Method("tap", "Presses for one frame, and releases for another.", Enter<&Self::Tap>)
      .Takes("name: string");
  state.Method("move", "Holds a vector action at a value; 0, 0 lets it go.", Enter<&Self::Move>)
      .Takes("name: string, x: number, y?: number");
  state.Method("point", "Moves the pointer to a pixel of the window.", Enter<&Self::Point>)
      .Takes("x: integer, y: integer");
  state
      .Method("touch", "Puts a finger on a pixel of the window, or moves it there.",
              Enter<&Self::Touch>)
      .Takes("x: number, y: number, finger?: integer");
  state.Method("lift", "Lifts a finger; by default the first.", Enter<&Self::Lift>)
      .Takes("finger?: integer");
  state
      .Method("click", "Scrolls to the widget that has an id or a text, and clicks it.",
              Enter<&Self::Click>)
      .Takes("widget: string|MOAIWidget");
  state.Method(
      "find", "Returns the widget that has an id, or else shows a text.",
      [](MOAITestCase& /*self*/, std::string_view name) { return tuff::FindWidget(name); }, "name");
  state.Method("type", "Types text.", Enter<&Self::Type>).Takes("text: string");
  state.Method("step", "Lets frames pass; by default one.", Enter<&Self::Step>)
      .Takes("frames?: integer");
  state
      .Method("waitUntil", "Lets frames pass until a function returns true; fails after 600.",
              Enter<&Self::WaitUntil>)
      .Takes("condition: function, frames?: integer");
  state
      .Method("matchFrame",
              "Fails unless the last frame is like a PNG beside the test, but for a share of its "
              "pixels.",
              Enter<&Self::MatchFrame>)
      .Takes("file: string, tolerance?: number");
}
