#include <array>

#include "moai/compat/Additions.h"
#include "moai/input/MOAIKeyboardSensor.h"

// Moai 1.6's names, for the codes that our keyboard delivers.
namespace tuff::compat {
namespace {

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

class MOAIKeyCode : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIKeyCode)

  MOAIKeyCode() { RTTI_SINGLE(USLuaObject) }

  void RegisterLuaClass(USLuaState& state) override {
    const auto addRun = [&](const char* prefix, int first, int last, int firstCode) {
      for (int i = first; i <= last; ++i) {
        state.Constant(fmt::format("{}{}", prefix, i).c_str(), firstCode + i - first);
      }
    };
    for (const auto& [name, code] : kNamedKeys) state.Constant(name, code);
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
      state.Constant(std::string(1, letter).c_str(), letter - 'A' + 'a');
    }
    addRun("DIGIT_", 0, 9, '0');
    addRun("F", 1, 12, Hid(58));
    addRun("NUM_", 1, 9, Hid(89));
  }
};

}  // namespace

void AddKeyCodes() { USLuaRegister<MOAIKeyCode>(); }

}  // namespace tuff::compat
