#include "moai/sim/InputGate.h"

#include "moai/input/MOAIInputMgr.h"

namespace tuff {

void InputGate::Open() {
  mIsClosed = false;
  for (const auto& [source, event] : std::exchange(mLastPositions, {}))
    MOAIInputMgr::Get().Submit(event);
}

bool InputGate::Admits(const InputEvent& event) {
  using enum InputEvent::Kind;
  const InputSource source = SourceOf(event);
  if (const std::optional<bool> isDown = IsDown(event)) {
    if (!*isDown) return mKeptPresses.erase(source) == 0;
    // A finger that moves is reported as down again, and the game must see it lift.
    if (mIsClosed && event.kind != Touch) mKeptPresses.insert(source);
    return !mIsClosed;
  }
  if (event.kind == PadRemoved) {
    const auto isOfPad = [&](const InputSource& each) {
      return std::get<0>(each) == PadControl && std::get<1>(each) == event.device;
    };
    std::erase_if(mKeptPresses, isOfPad);
    std::erase_if(mLastPositions, [&](const auto& entry) { return isOfPad(entry.first); });
  }
  if (!mIsClosed || event.kind == PadAdded || event.kind == PadRemoved || event.kind == TouchCancel)
    return true;
  if (event.kind != Character && event.kind != Wheel) mLastPositions[source] = event;
  return false;
}

}  // namespace tuff
