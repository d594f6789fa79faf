#include "driver/Fuzz.h"
#include "moai/input/MOAIInputMgr.h"
#include "moai/input/MOAIKeyboardSensor.h"
#include "moai/input/MOAITouchSensor.h"
#include "moai/resources/SaveFormat.h"
#include "moai/tools/replay/TapeFormat.h"

namespace {

// What a replay does with an entry, short of writing its files and stepping a game.
void PlayEntry(const tuff::tape::Entry& entry) {
  if (const auto* input = std::get_if<tuff::InputEvent>(&entry)) {
    MOAIInputMgr::Get().Enqueue(*input);
  } else if (const auto* event = std::get_if<tuff::HostEvent>(&entry)) {
    tuff::ApplyHostEvent(*event);
  } else if (const auto* answer = std::get_if<tuff::tape::Answer>(&entry)) {
    for (const std::string& result : answer->results) {
      std::ignore = tuff::PushSavedValue(USLuaScope(), result);
    }
  }
}

}  // namespace

TUFF_FUZZ_TARGET(replay) {
  using tuff::fuzz::Require;
  MOAIInputMgr& input = MOAIInputMgr::Get();
  static const bool kHasSensors = input.SetDevice(0, "device") &&
                                  input.SetSensor<MOAIKeyboardSensor>(0, 0, "keyboard") &&
                                  input.SetSensor<MOAITouchSensor>(0, 1, "touch");
  Require(kHasSensors, "the sensors are declared");
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    const tuff::Result<tuff::tape::Entry> entry = tuff::tape::Parse(line);
    if (!entry) continue;
    const tuff::Result<tuff::tape::Entry> again = tuff::tape::Parse(tuff::tape::Format(*entry));
    Require(again && again->index() == entry->index(), "an entry that was read can be written");
    PlayEntry(*entry);
  }
  input.Update();
}
