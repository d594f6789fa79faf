#include "moai/text/ControlCaptions.h"

#include <utf8proc.h>

#include <array>
#include <string_view>

#include "moai/core/Unicode.h"
#include "moai/input/Gamepads.h"

namespace tuff {
namespace {

// In the order of Gamepads::kControlNames.
constexpr auto kPadCaptions = std::to_array<std::string_view>(
    {"A", "B", "X", "Y", "LB", "RB", "Back", "Start", "Guide", "L3", "R3", "D-pad Up",
     "D-pad Right", "D-pad Down", "D-pad Left", "LT", "RT", "LS", "RS"});
static_assert(kPadCaptions.size() == Gamepads::kControlNames.size());
constexpr int kRoundPadButtons = 4;

// In the order of Control::direction.
constexpr auto kDirectionWords = std::to_array<std::string_view>({"Left", "Right", "Down", "Up"});
constexpr auto kDirectionArrows = std::to_array<std::string_view>({"←", "→", "↓", "↑"});

bool IsKeyControl(const Control& control) {
  return control.kind == Control::Kind::Key || control.kind == Control::Kind::KeyPosition;
}

std::string NameIconOfControl(Control control) {
  control.slot = Control::kAnyPad;
  if (!IsKeyControl(control)) return control.GetName();
  std::string label = control.GetLabel();
  control.kind = Control::Kind::Key;
  return ReadUtf8(label).size == label.size() ? label : control.GetName();
}

std::string CaptionControl(const Control& control) {
  if (control.kind == Control::Kind::Pad) {
    std::string caption(kPadCaptions.at(control.code));
    if (control.direction) caption.append(" ").append(kDirectionWords.at(*control.direction));
    return caption;
  }
  std::string label = control.GetLabel();
  const Utf8Character first = ReadUtf8(label);
  if (label.empty() || first.size != label.size()) return label;
  // Keys are printed with capitals. Those of ASCII need no tables, which a browser must download.
  if (first.code >= 'a' && first.code <= 'z') return {static_cast<char>(first.code - 'a' + 'A')};
  if (first.size == 1) return label;
  label.clear();
  AppendUtf8(label, static_cast<char32_t>(utf8proc_toupper(static_cast<int32_t>(first.code))));
  return label;
}

// Lists four directions as they are read, as in W, A, S, D.
std::vector<KeyCap> ListCapsInWords(const std::vector<Control>& binding) {
  if (binding.empty()) return {{"?"}};
  if (binding.size() == 1) {
    const Control& only = binding.front();
    const bool isRound =
        only.kind == Control::Kind::Pad && (only.code < kRoundPadButtons || only.IsStick());
    return {{CaptionControl(only), isRound}};
  }
  if (NameIconOf(binding) == "pad.dpad") return {{"D-pad"}};
  std::vector<KeyCap> caps;
  for (const size_t way : {3, 0, 2, 1}) caps.push_back({CaptionControl(binding.at(way))});
  return caps;
}

}  // namespace

std::string NameIconOf(const std::vector<Control>& binding) {
  std::string names;
  for (const Control& control : binding)
    names += (names.empty() ? "" : " ") + NameIconOfControl(control);
  if (names == "a d s w") return "wasd";
  if (names == "left right down up") return "arrows";
  return names == "pad.left pad.right pad.down pad.up" ? "pad.dpad" : names;
}

std::vector<KeyCap> ListKeyCaps(const std::vector<Control>& binding) {
  std::vector<KeyCap> caps = ListCapsInWords(binding);
  for (KeyCap& cap : caps) {
    for (size_t way = 0; way < kDirectionWords.size(); ++way) {
      const std::string_view word = kDirectionWords[way];
      // "Page Up" and "Mouse Left" keep their words.
      const bool isOnPad = !binding.empty() && binding.front().kind == Control::Kind::Pad;
      if (isOnPad ? cap.caption.ends_with(word) : cap.caption == word)
        cap.caption.replace(cap.caption.size() - word.size(), word.size(), kDirectionArrows[way]);
    }
  }
  return caps;
}

std::string SpellControls(const std::vector<Control>& binding) {
  if (!binding.empty() && NameIconOf(binding) == "arrows") return "[Arrows]";
  std::string letters;
  for (const KeyCap& cap : ListCapsInWords(binding)) letters += "[" + cap.caption + "]";
  return letters;
}

}  // namespace tuff
