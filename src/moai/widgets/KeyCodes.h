#pragma once

// The keys that widgets know by their codes. One without a character is 256 + its USB HID usage.
namespace tuff::keys {

constexpr int kBackspace = 8;
constexpr int kEscape = 27;
constexpr int kDelete = 127;
constexpr int kShift = 256;
constexpr int kHome = 256 + 74;
constexpr int kEnd = 256 + 77;
constexpr int kRight = 256 + 79;
constexpr int kLeft = 256 + 80;
constexpr int kCommand = 256 + 227;
constexpr int kRightCommand = 256 + 231;

// Whether a key types a character on some layout.
constexpr bool IsForTyping(int code) {
  const int usage = code - 256;
  const bool isOnKeypad = usage >= 84 && usage <= 100 && usage != 88;
  return (code >= ' ' && code < kDelete) || (usage >= 4 && usage <= 56) || isOnKeypad;
}

}  // namespace tuff::keys
