#include "InputScript.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstring>
#include <fstream>
#include <sstream>

#include "Files.h"

namespace tuff::host {
namespace {

// Takes a line's words in turn, and throws if one is not what is asked for.
class LineReader {
 public:
  explicit LineReader(const std::string& line) : mWords(line.substr(0, line.find('#'))) {
    Advance();
  }

  bool IsAtEnd() const { return mWord.empty(); }

  template <class T>
  T ReadNumber(const char* expected) {
    T value{};
    const char* end = mWord.data() + mWord.size();
    const auto [stop, error] = [&] {
      // Not every standard library reads floating-point numbers.
      if constexpr (std::is_floating_point_v<T>) {
        return fast_float::from_chars(mWord.data(), end, value);
      } else {
        return std::from_chars(mWord.data(), end, value);
      }
    }();
    Require(error == std::errc() && stop == end && std::isfinite(value), expected);
    return value;
  }

  int ReadKeyCode() {
    constexpr int kLastCode = 511;
    const int code = ReadNumber<int>("a key code");
    if (code < 0 || code > kLastCode) {
      throw HostError("key codes go from 0 to {}, got {}", kLastCode, code);
    }
    return code;
  }

  bool ReadIsDown() {
    const bool down = mWord == "down";
    Require(down || mWord == "up", "down or up");
    return down;
  }

  Sensor ReadSensor() {
    const Sensor sensor = FindSensor(mWord).value_or(Sensor::Touch);
    Require(sensor != Sensor::Touch,
            "keyboard, pointer, mouseLeft, mouseMiddle, mouseRight, mouse4, mouse5, mouseWheel, "
            "char, drop or pad");
    return sensor;
  }

  bool Skip(std::string_view word) {
    if (mWord != word) return false;
    Advance();
    return true;
  }

  // "pad" is the first, as is "pad1".
  std::optional<int> SkipPad() {
    constexpr int kSlotCount = 16;
    for (int slot = 0; slot < kSlotCount; ++slot) {
      if (Skip("pad" + std::to_string(slot + 1))) return slot;
    }
    return Skip("pad") ? std::optional(0) : std::nullopt;
  }

  AKUGamepadControl ReadPadControl() {
    static constexpr auto kNames = std::to_array<std::string_view>(
        {"a", "b", "x", "y", "leftBumper", "rightBumper", "back", "start", "guide", "leftThumb",
         "rightThumb", "up", "right", "down", "left", "leftTrigger", "rightTrigger", "leftStick",
         "rightStick"});
    const auto name = std::find(kNames.begin(), kNames.end(), mWord);
    Require(name != kNames.end(), "added, removed, or a control such as a, start or leftStick");
    return static_cast<AKUGamepadControl>(name - kNames.begin());
  }

  // A path may have spaces, so it takes the rest of the line.
  std::string ReadPath() {
    std::string path = mWord;
    std::string rest;
    std::getline(mWords, rest);
    Require(!path.empty(), "a file's path");
    return path + rest.substr(0, rest.find_last_not_of(" \t") + 1);
  }

  void ReadEnd() { Require(IsAtEnd(), "the end of the line"); }

 private:
  void Advance() {
    mWord.clear();
    mWords >> mWord;
  }

  void Require(bool isExpected, const char* expected) {
    if (!isExpected) {
      throw HostError("expected {}, got {}", expected, IsAtEnd() ? "nothing" : '"' + mWord + '"');
    }
    Advance();
  }

  std::istringstream mWords;
  std::string mWord;
};

InputScript::Event ReadPadEvent(LineReader& line, int slot) {
  if (line.Skip("added"))
    return [slot](InputDevice& /*device*/) { AKUEnqueueGamepadAdded(slot, "Scripted gamepad"); };
  if (line.Skip("removed"))
    return [slot](InputDevice& /*device*/) { AKUEnqueueGamepadRemoved(slot); };
  const AKUGamepadControl control = line.ReadPadControl();
  const float x = control < AKU_PAD_LEFT_TRIGGER ? static_cast<float>(line.ReadIsDown())
                                                 : line.ReadNumber<float>("a number");
  const float y = control < AKU_PAD_LEFT_STICK ? 0 : line.ReadNumber<float>("a number for y");
  return [=](InputDevice& /*device*/) { AKUEnqueueGamepadEvent(slot, control, x, y); };
}

InputScript::Event ReadEvent(LineReader& line) {
  if (const std::optional<int> slot = line.SkipPad()) return ReadPadEvent(line, *slot);
  if (line.Skip("char")) {
    const int unicode = line.ReadNumber<int>("a Unicode code point in decimal");
    return [unicode](InputDevice& /*device*/) { InputDevice::Type(unicode); };
  }
  if (line.Skip("drop")) {
    const std::string path = FromNative(GetPlainPath(line.ReadPath()));
    return [path](InputDevice& /*device*/) { AKUDropFile(path.c_str()); };
  }
  const Sensor sensor = line.ReadSensor();
  if (sensor == Sensor::Pointer) {
    const int x = line.ReadNumber<int>("a whole number for x");
    const int y = line.ReadNumber<int>("a whole number for y");
    return [x, y](InputDevice& device) { device.MovePointer(x, y); };
  }
  if (sensor == Sensor::MouseWheel) {
    const auto notches = line.ReadNumber<float>("a number of notches");
    return [notches](InputDevice& /*device*/) { InputDevice::TurnWheel(notches); };
  }
  if (sensor == Sensor::Keyboard) {
    const int code = line.ReadKeyCode();
    const bool down = line.ReadIsDown();
    const int position = line.Skip("at") ? line.ReadKeyCode() : code;
    return [=](InputDevice& /*device*/) { InputDevice::SetKey(code, down, position); };
  }
  const bool down = line.ReadIsDown();
  return [sensor, down](InputDevice& device) { device.SetButton(sensor, down); };
}

// Lines end in LF, CR LF or CR.
bool ReadTextLine(std::istream& file, std::string& line) {
  line.clear();
  for (char letter = 0; file.get(letter); line += letter) {
    if (letter == '\r' && file.peek() == '\n') file.ignore();
    if (letter == '\r' || letter == '\n') return true;
  }
  return !line.empty();
}

}  // namespace

InputScript::InputScript(const std::string& path) {
  std::ifstream file(ToNative(path), std::ios::binary);
  std::string text;
  for (int64_t lineNumber = 1; ReadTextLine(file, text); ++lineNumber) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
    LineReader line(text);
    if (line.IsAtEnd()) continue;
    try {
      const auto frame = line.ReadNumber<int64_t>("a frame number");
      if (frame < 1) throw HostError("frames count from 1, got {}", frame);
      mEvents.emplace(frame, ReadEvent(line));
      line.ReadEnd();
    } catch (const HostError& error) {
      throw HostError("{}:{}: {}", path, lineNumber, error.what());
    }
  }
  if (!file.eof()) throw HostError("cannot read {}: {}", path, std::strerror(errno));
}

void InputScript::Play(int64_t frame, InputDevice& device) const {
  for (auto [event, end] = mEvents.equal_range(frame); event != end; ++event) event->second(device);
}

}  // namespace tuff::host
