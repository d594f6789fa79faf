#include "moai/tools/replay/InputState.h"

#include <algorithm>
#include <optional>

namespace tuff {
namespace {

using InputKind = InputEvent::Kind;

// Returns the event that releases a control, or nothing if it has no rest position, like a pointer.
std::optional<InputEvent> MakeRelease(InputEvent event) {
  if (const std::optional<size_t> down = FindDownValue(event)) {
    event.values.at(*down) = 0;
  } else if (event.kind == InputKind::PadControl || event.kind == InputKind::Joystick) {
    event.values = {};
  } else if (event.kind == InputKind::PadAdded) {
    event = {.kind = InputKind::PadRemoved, .device = event.device};
  } else {
    return std::nullopt;
  }
  return event;
}

}  // namespace

void InputState::Apply(const InputEvent& event) {
  using enum InputEvent::Kind;
  if (event.kind == Character || event.kind == Wheel || event.kind == Custom) return;
  if (event.kind == PadRemoved || event.kind == TouchCancel) {
    std::erase_if(mLast, [&](const auto& entry) {
      const InputEvent& last = entry.second;
      const bool isEnded = event.kind == TouchCancel
                               ? last.kind == Touch && last.sensor == event.sensor
                               : last.kind == PadAdded || last.kind == PadControl;
      return isEnded && last.device == event.device;
    });
    return;
  }
  if (!IsDown(event).value_or(true)) {
    mLast.erase(SourceOf(event));
  } else {
    mLast[SourceOf(event)] = event;
  }
}

bool InputState::IsKeyDown(int code) const {
  return std::ranges::any_of(mLast, [&](const auto& entry) {
    return entry.second.kind == InputKind::Keyboard && entry.second.values[0] == code;
  });
}

std::vector<InputEvent> InputState::ListChangesTo(const InputState& wanted) const {
  std::vector<InputEvent> changes;
  // The order is reversed, so that a gamepad's controls come to rest before it goes.
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile libstdc++'s views
  for (auto entry = mLast.rbegin(); entry != mLast.rend(); ++entry) {
    if (wanted.mLast.contains(entry->first)) continue;
    if (std::optional<InputEvent> release = MakeRelease(entry->second))
      changes.push_back(std::move(*release));
  }
  for (const auto& [source, event] : wanted.mLast) {
    const auto present = mLast.find(source);
    if (present == mLast.end() || present->second.values != event.values) changes.push_back(event);
  }
  return changes;
}

}  // namespace tuff
