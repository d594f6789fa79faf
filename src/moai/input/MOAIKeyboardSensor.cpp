#include "moai/input/MOAIKeyboardSensor.h"

#include <algorithm>

#include "moai/core/Unicode.h"
#include "moai/input/KeyNames.h"

namespace {

using tuff::ButtonState;

bool IsCapital(int code) { return code >= 'A' && code <= 'Z'; }

// Warns about a string that is unlikely to mean one key for each byte, such as "space".
void CheckKeyString(const MOAIKeyboardSensor& keyboard, std::string_view text) {
  if (text.size() > 1 && tuff::ResemblesKeyName(text)) {
    USWarn<"key.severalLetters",
           R"("{:.100}" is taken as one key for each letter; for a named key, pass a constant )"
           "such as MOAIKeyCode.SPACE or use MOAIInputMgr.bindButton">(text);
  } else if (std::ranges::any_of(text, [](unsigned char byte) { return byte > 127; })) {
    USWarn<"key.notAscii",
           R"("{:.100}" is not ASCII, so it names no key; setCharCallback gets typed text)">(text);
  } else if (!keyboard.HasReportedCapitals() && std::ranges::any_of(text, IsCapital)) {
    USWarn<"key.capital", R"("{:.100}" has a capital letter, but keys are in lower case)">(text);
  }
}

template <bool ButtonState::*kFlag, bool kExpected>
bool QueryCode(const MOAIKeyboardSensor& keyboard, double code) {
  if (!(code >= 0 && code < MOAIKeyboardSensor::kKeyCount)) {
    USWarn<"key.code", "{} is no key code; codes go from 0 to {}">(
        code, MOAIKeyboardSensor::kKeyCount - 1);
  }
  return keyboard.GetKey(USLuaNumberTo<int>(code)).*kFlag == kExpected;
}

template <bool ButtonState::*kFlag, bool kExpected>
USLuaPushed QueryLetters(const MOAIKeyboardSensor& keyboard, USLuaValue keys) {
  const USLuaState& state = keys.state;
  if (keys.GetType() != LUA_TSTRING) {
    USRefuse<"key.type", "the key must be a code or a string, got {}">(
        lua_typename(state, keys.GetType()));
  }
  const auto text = state.GetValue<std::string_view>(keys.index, {});
  CheckKeyString(keyboard, text);
  USLuaReserveStack(state, text.size());
  for (const unsigned char byte : text) state.Push(QueryCode<kFlag, kExpected>(keyboard, byte));
  return {static_cast<int>(text.size())};
}

template <bool ButtonState::*kFlag, bool kExpected = true>
void BindKeyQuery(USLuaState& state, const char* name, const char* doc) {
  state.Method<&QueryCode<kFlag, kExpected>>(name, doc, "code");
  state
      .MethodOverload<&QueryLetters<kFlag, kExpected>>(
          name, "The same for each character of a string.", Opt("keys"))
      .Takes("keys: string")
      .Returns("boolean...");
}

}  // namespace

MOAIKeyboardSensor::MOAIKeyboardSensor() { RTTI_SINGLE(MOAISensor) }

void MOAIKeyboardSensor::Reset() {
  if (!std::exchange(mHasEdges, false)) return;
  for (ButtonState& key : mKeys) key.ClearEdges();
}

void MOAIKeyboardSensor::HandleEvent(const Event& event) {
  if (event.isCharacter) {
    std::string text;
    tuff::AppendUtf8(text, static_cast<char32_t>(event.code));
    const tuff::ScopedCallbacks::Running running(*this, kCharCallbackId);
    mCharCallback.Call(text);
    return;
  }
  if (!IsKey(event.code)) return;
  mKeys[static_cast<size_t>(event.code)].Set(event.down);
  const int position = event.position != 0 ? event.position : event.code;
  if (IsKey(position)) mHeldPositions[position] = event.down;
  mHasEdges = true;
  mHasReportedCapitals = mHasReportedCapitals || IsCapital(event.code);
  InvokeCallback(event.code, event.down);
}

void MOAIKeyboardSensor::SetCharCallback(USLuaFunction callback) {
  SetInScope(mCharCallback, kCharCallbackId, callback);
}

void MOAIKeyboardSensor::RegisterLuaClass(USLuaState& state) {
  MOAISensor::RegisterLuaClass(state);
  state.Constant("SHIFT", kShift);
  state.Constant("CONTROL", kControl);
  state.Constant("ALT", kAlt);
}

void MOAIKeyboardSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state
      .Method<&MOAIKeyboardSensor::SetCharCallback>(
          "setCharCallback", "Sets the function that gets each character typed, as UTF-8.",
          Opt("callback"))
      .Takes("callback?: fun(character: string)");
  BindKeyQuery<&ButtonState::wasPressed>(state, "keyDown",
                                         "Whether a key was pressed in this step.");
  BindKeyQuery<&ButtonState::wasReleased>(state, "keyUp",
                                          "Whether a key was released in this step.");
  BindKeyQuery<&ButtonState::isDown>(state, "keyIsDown", "Whether a key is held.");
  BindKeyQuery<&ButtonState::isDown, false>(state, "keyIsUp", "Whether a key is not held.");
}
