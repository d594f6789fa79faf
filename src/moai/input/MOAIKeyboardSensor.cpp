#include "moai/input/MOAIKeyboardSensor.h"

#include "moai/files/Unicode.h"

namespace {

using tuff::ButtonState;

// One answer for a code, or one for each byte of a string.
template <bool ButtonState::*kFlag, bool kExpected = true>
USLuaPushed QueryKeys(const MOAIKeyboardSensor& keyboard, USLuaValue keys) {
  const USLuaState& state = keys.state;
  const auto answer = [&](int code) { state.Push(keyboard.GetKey(code).*kFlag == kExpected); };
  if (keys.GetType() == LUA_TNUMBER) {
    answer(state.GetValue(keys.index, 0));
    return {1};
  }
  if (keys.GetType() != LUA_TSTRING) return {0};
  const auto text = state.GetValue<std::string_view>(keys.index, {});
  USLuaReserveStack(state, text.size());
  for (const char byte : text) answer(static_cast<unsigned char>(byte));
  return {static_cast<int>(text.size())};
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
    mCharCallback.Call(text);
    return;
  }
  if (!IsKey(event.code)) return;
  mKeys[static_cast<size_t>(event.code)].Set(event.down);
  mHasEdges = true;
  InvokeCallback(event.code, event.down);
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
      .Method(
          "setCharCallback", "Sets the function that gets each character typed, as UTF-8.",
          [](MOAIKeyboardSensor& self, USLuaFunction callback) {
            self.mCharCallback.Set(self, callback);
          },
          Opt("callback"))
      .Takes("callback?: fun(character: string)");
  state
      .Method<&QueryKeys<&ButtonState::wasPressed>>(
          "keyDown", "Whether a key code, or each character of a string, was pressed in this step.",
          Opt("keys"))
      .Takes("keys?: number|string")
      .Returns("boolean...");
  state
      .Method<&QueryKeys<&ButtonState::wasReleased>>(
          "keyUp", "Whether a key code, or each character of a string, was released in this step.",
          Opt("keys"))
      .Takes("keys?: number|string")
      .Returns("boolean...");
  state
      .Method<&QueryKeys<&ButtonState::isDown>>(
          "keyIsDown", "Whether a key code, or each character of a string, is held.", Opt("keys"))
      .Takes("keys?: number|string")
      .Returns("boolean...");
  state
      .Method<&QueryKeys<&ButtonState::isDown, false>>(
          "keyIsUp", "Whether a key code, or each character of a string, is not held.", Opt("keys"))
      .Takes("keys?: number|string")
      .Returns("boolean...");
}
