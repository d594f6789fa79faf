#pragma once

#include <map>
#include <optional>

namespace tuff::host {

// Each code is ASCII in lower case, a modifier, or 256 + a HID usage.
struct Key {
  int code;      // In the player's layout.
  int position;  // In the US layout.
};

// What the player's layout has at a position, in UTF-8, or null. Each host defines this.
const char* GetCharacterAt(int position);

// Turns the positions of keys into the codes that scripts know.
class KeyTranslator {
 public:
  // `id` tells the key from others with its position, such as the other Shift. Returns nothing
  // while such a key holds its code.
  std::optional<Key> Translate(int id, int position, bool down);

 private:
  bool IsHeld(int code) const;

  // A key is released under the code of its press, even if the layout has changed since.
  std::map<int, Key> mHeldKeys;
};

// An AKUKeyLabelFunc.
const char* FindKeyLabel(int key, bool isPosition);

}  // namespace tuff::host
