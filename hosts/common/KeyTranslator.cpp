#include "KeyTranslator.h"

#include <aku.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace tuff::host {
namespace {

constexpr int Hid(int usage) { return AKU_KEY_HID_BASE + usage; }

// The keys that type a character, by the US layout and in the order of their HID usages. A space
// stands for a usage of some other key.
constexpr std::string_view kCharacterKeys =
    "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";
constexpr int kFirstCharacterUsage = 4;

// The code of each of those keys; 0 for the spaces.
using Layout = std::array<int, kCharacterKeys.size()>;

constexpr int LowerAscii(int code) { return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code; }
constexpr bool IsDigit(int code) { return code >= '0' && code <= '9'; }
constexpr bool IsLetter(int code) { return code >= 'a' && code <= 'z'; }

// 0 if the player's layout has no ASCII there.
int GetAsciiAt(int position) {
  const char* name = GetCharacterAt(position);
  return name && name[0] > ' ' && name[1] == 0 ? LowerAscii(name[0]) : 0;
}

// Each code goes to one key only. Letters and digits are given out first, so that a game can rely
// on all of them: in Hebrew, or where the digits need Shift, they keep their US positions.
Layout ReadLayout() {
  Layout codes{};
  const auto offer = [&](auto getCode) {
    for (size_t key = 0; key < codes.size(); ++key) {
      if (codes[key] != 0 || kCharacterKeys[key] == ' ') continue;
      const int code = getCode(kCharacterKeys[key]);
      if (std::ranges::find(codes, code) == codes.end()) codes[key] = code;
    }
  };
  const auto ifAlphanumeric = [](int code) { return IsLetter(code) || IsDigit(code) ? code : 0; };
  offer([&](int position) { return ifAlphanumeric(GetAsciiAt(position)); });
  offer(ifAlphanumeric);
  offer(GetAsciiAt);
  offer([](int position) { return position; });
  offer([](int position) {
    return Hid(kFirstCharacterUsage + kCharacterKeys.find(static_cast<char>(position)));
  });
  return codes;
}

int FindCode(int position) {
  if (position <= ' ' || position >= AKU_KEY_HID_BASE) return position;
  const size_t index = kCharacterKeys.find(static_cast<char>(position));
  return index == std::string_view::npos ? position : ReadLayout().at(index);
}

}  // namespace

const char* FindKeyLabel(int key, bool isPosition) {
  if (key == Hid(100)) return GetCharacterAt(key);
  const Layout codes = ReadLayout();
  for (size_t index = 0; index < codes.size(); ++index) {
    const char position = kCharacterKeys[index];
    if (position == ' ' || key != (isPosition ? position : codes[index])) continue;
    // A digit under Shift still gives the key its name.
    const bool isOwnDigit = IsDigit(position) && codes[index] == position;
    return isOwnDigit ? nullptr : GetCharacterAt(position);
  }
  return nullptr;
}

std::optional<Key> KeyTranslator::Translate(int id, int position, bool down) {
  if (!down) {
    const auto released = mHeldKeys.extract(id);
    if (!released || IsHeld(released.mapped().code)) return std::nullopt;
    return released.mapped();
  }
  const Key key{FindCode(position), position};
  const bool wasHeld = IsHeld(key.code);
  mHeldKeys[id] = key;
  return wasHeld ? std::nullopt : std::optional(key);
}

bool KeyTranslator::IsHeld(int code) const {
  return std::any_of(mHeldKeys.begin(), mHeldKeys.end(),
                     [&](const auto& held) { return held.second.code == code; });
}

}  // namespace tuff::host
