#include "moai/input/KeyNames.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_set>
#include <vector>

#include "moai/input/MOAIKeyboardSensor.h"

namespace {

// A key without a character has the code 256 + its USB HID usage.
constexpr int Hid(int usage) { return 256 + usage; }

constexpr auto kNamedKeys = std::to_array<std::pair<const char*, int>>({
    {"BACKSPACE", 8},
    {"TAB", 9},
    {"RETURN", 13},
    {"ESCAPE", 27},
    {"SPACE", ' '},
    {"DELETE", 127},
    {"SHIFT", MOAIKeyboardSensor::kShift},
    {"CONTROL", MOAIKeyboardSensor::kControl},
    {"ALT", MOAIKeyboardSensor::kAlt},
    {"CAPS_LOCK", Hid(57)},
    {"PRINT_SCREEN", Hid(70)},
    {"SCROLL_LOCK", Hid(71)},
    {"PAUSE", Hid(72)},
    {"INSERT", Hid(73)},
    {"HOME", Hid(74)},
    {"PAGE_UP", Hid(75)},
    {"END", Hid(77)},
    {"PAGE_DOWN", Hid(78)},
    {"RIGHT", Hid(79)},
    {"LEFT", Hid(80)},
    {"DOWN", Hid(81)},
    {"UP", Hid(82)},
    {"NUM_LOCK", Hid(83)},
    {"NUM_DIVIDE", Hid(84)},
    {"NUM_MULTIPLY", Hid(85)},
    {"NUM_MINUS", Hid(86)},
    {"NUM_PLUS", Hid(87)},
    {"NUM_0", Hid(98)},
    {"NUM_DECIMAL", Hid(99)},
    {"OEM_102", Hid(100)},
    {"OEM_8", Hid(50)},
    {"APPLICATION", Hid(101)},
    {"GUI", Hid(227)},
    {"OEM_1", ';'},
    {"OEM_PLUS", '='},
    {"OEM_COMMA", ','},
    {"OEM_MINUS", '-'},
    {"OEM_PERIOD", '.'},
    {"OEM_2", '/'},
    {"OEM_3", '`'},
    {"OEM_4", '['},
    {"OEM_5", '\\'},
    {"OEM_6", ']'},
    {"OEM_7", '\''},
});

using KeyList = std::vector<std::pair<std::string, int>>;

const KeyList& GetKeyConstants() {
  static const KeyList kKeys = [] {
    KeyList keys(kNamedKeys.begin(), kNamedKeys.end());
    const auto addRun = [&](const char* prefix, int first, int last, int firstCode) {
      for (int i = first; i <= last; ++i) {
        keys.emplace_back(fmt::format("{}{}", prefix, i), firstCode + i - first);
      }
    };
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
      keys.emplace_back(std::string(1, letter), letter - 'A' + 'a');
    }
    addRun("DIGIT_", 0, 9, '0');
    addRun("F", 1, 12, Hid(58));
    addRun("NUM_", 1, 9, Hid(89));
    return keys;
  }();
  return kKeys;
}

std::string LowerKeyName(std::string_view name) {
  std::string lower(name);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

bool IsVisibleCharacter(int code) { return code > ' ' && code <= '~'; }

// A name's letters and digits, sorted so that swapped letters match too.
std::string SortLetters(std::string_view name) {
  std::string letters = LowerKeyName(name);
  std::erase_if(letters, [](char letter) { return letter == '_' || letter == '.'; });
  std::ranges::sort(letters);
  return letters;
}

std::unordered_set<std::string> ListLikelyKeyNames() {
  std::unordered_set<std::string> names;
  const auto add = [&](const std::string& name) { names.insert(SortLetters(name)); };
  for (const auto& [name, code] : GetKeyConstants()) {
    if (name.size() > 1) add(name);
    add("key" + name);
    if (name.starts_with("NUM_")) add("kp" + name.substr(4));
  }
  for (const char* name : {"enter", "esc", "ctrl", "del", "spacebar", "pgup", "pgdn", "kpenter",
                           "mouseleft", "mousemiddle", "mouseright"}) {
    add(name);
  }
  for (const std::string modifier : {"shift", "ctrl", "control", "alt", "gui", "super", "meta"}) {
    for (const char* side : {"", "l", "r", "left", "right"}) add(side + modifier);
  }
  for (const std::string way : {"left", "right", "down", "up"}) add("arrow" + way);
  return names;
}

}  // namespace

std::string tuff::NameOfKey(int code) {
  // Names ignore case, so the code of a capital letter is named by its number.
  const bool isCapital = code >= 'A' && code <= 'Z';
  if (IsVisibleCharacter(code) && !isCapital) return {static_cast<char>(code)};
  for (const auto& [name, named] : GetKeyConstants()) {
    if (named == code) return LowerKeyName(name);
  }
  return fmt::format("key{}", code);
}

std::optional<int> tuff::FindKey(std::string_view name) {
  const std::string wanted = LowerKeyName(name);
  if (wanted.size() == 1 && IsVisibleCharacter(wanted[0])) return wanted[0];
  if (wanted == "enter") return '\r';
  for (const auto& [known, code] : GetKeyConstants()) {
    if (LowerKeyName(known) == wanted) return code;
  }
  int code = -1;
  const char* end = wanted.data() + wanted.size();
  const bool isNumbered =
      wanted.starts_with("key") && std::from_chars(wanted.data() + 3, end, code).ptr == end;
  if (isNumbered && code >= 0 && code < MOAIKeyboardSensor::kKeyCount) return code;
  return std::nullopt;
}

bool tuff::ResemblesKeyName(std::string_view text) {
  static const std::unordered_set<std::string> kNames = ListLikelyKeyNames();
  const bool isPosition = text.starts_with('@') && FindKey(text.substr(1));
  return isPosition || kNames.contains(SortLetters(text));
}

std::string tuff::SpellAsLabel(std::string_view name) {
  std::string label;
  for (const char letter : name) {
    const bool isGap = letter == '_' || letter == '.';
    if (isGap || (letter >= 'A' && letter <= 'Z')) label += ' ';
    if (isGap) continue;
    const bool startsWord = label.empty() || label.back() == ' ';
    label += startsWord && letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
  }
  return label;
}

std::string tuff::KeyLabels::GetLabel(int key, bool isPosition) const {
  if (const char* character = askHost ? askHost(key, isPosition) : nullptr) return character;
  return IsVisibleCharacter(key) ? std::string(1, static_cast<char>(key))
                                 : SpellAsLabel(NameOfKey(key));
}

void MOAIKeyCode::RegisterLuaClass(USLuaState& state) {
  for (const auto& [name, code] : GetKeyConstants()) state.Constant(name.c_str(), code);
  state.Function<&tuff::FindKey>("fromName", "Returns the code of a key such as \"space\", if any.",
                                 "name", kUSLuaLeaf);
  state.Function<&tuff::NameOfKey>("getName", "Returns a code's name, as actions take it.", "code");
}
