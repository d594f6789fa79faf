#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/Export.h"

// A number that a group of messages shares, for MOAILogMgr.registerLogMessage. These are Moai's; an
// extension may cast others from 1000 up.
enum class USLogId {
  Other = -1,
  BadCast = 0,
  FileNotFound = 1,
  IndexNoReserved = 4,
  IndexOutOfRange = 5,
  NewIsUnsupported = 6,
  ParamTypeMismatch = 8,
  Box2DInvalidVertexCount = 10,
  Box2DMissingBody = 11,
  Box2DMissingFixture = 12,
  Box2DMissingJoint = 13,
  Box2DWorldIsLocked = 14,
  AttributeNotFound = 17,
  NoFramebuffer = 20,
};

// A message on its way to the log.
struct USMessage {
  USLogId number = USLogId::Other;
  std::string text;
  std::string_view id{};  // Empty if it has none.
};

// What all messages with one id share. Each lists itself when its code is loaded.
class TUFF_API USMessageKind {
 public:
  USMessageKind(const char* id, const char* format, USLogId number);
  USMessageKind(const USMessageKind&) = delete;
  USMessageKind& operator=(const USMessageKind&) = delete;

  // Sorted by id. An id comes twice only if it has been given to two texts.
  static std::vector<const USMessageKind*> List();
  static bool Exists(std::string_view id);

  std::string_view GetId() const { return mId; }
  // The text as a game would reword it, with {1}, {2} and so on for the values.
  std::string GetWording() const;
  // The text is in the current runtime's wording, if it has one.
  USMessage Fill(fmt::format_args values) const;

 private:
  const char* mId;
  const char* mFormat;
  USLogId mNumber;
  const USMessageKind* mEarlier;
};

// Thrown by a method that will not do what it was asked. The binder turns it into a warning, or a
// Lua error in strict mode, and the call returns nothing. Check first, change afterwards.
class USLuaRefusal : public std::runtime_error {
 public:
  explicit USLuaRefusal(const USMessage& message)
      : std::runtime_error(message.text), mNumber(message.number), mId(message.id) {}
  USMessage Describe() const { return {mNumber, what(), mId}; }

 private:
  USLogId mNumber;
  std::string_view mId;
};

// A string literal as a template argument.
template <size_t kSize>
struct USLiteral {
  constexpr USLiteral(const char (&text)[kSize]) {  // NOLINT(google-explicit-constructor)
    for (size_t i = 0; i < kSize; ++i) letters[i] = text[i];
  }
  char letters[kSize]{};
};

namespace tuff {

template <USLiteral kId, USLiteral kFormat, USLogId kNumber>
inline const USMessageKind kMessageKind(kId.letters, kFormat.letters, kNumber);

template <USLiteral kId, USLiteral kFormat, USLogId kNumber, class... Values>
const USMessageKind& FindMessageKind() {
  // The compiler checks the format against the values here.
  [[maybe_unused]] const fmt::format_string<Values...> format(kFormat.letters);
  return kMessageKind<kId, kFormat, kNumber>;
}

[[noreturn, gnu::cold]] TUFF_API void Refuse(const USMessageKind& kind, fmt::format_args values);
[[gnu::cold]] TUFF_API void Warn(const USMessageKind& kind, fmt::format_args values);

}  // namespace tuff

// Makes a message that a game can reword by its id. Ids are kept from one release to the next.
//
//   USDescribe<"shop.price", "a price cannot be {}">(price)
template <USLiteral kId, USLiteral kFormat, USLogId kNumber = USLogId::Other, class... Values>
USMessage USDescribe(Values&&... values) {
  return tuff::FindMessageKind<kId, kFormat, kNumber, Values...>().Fill(
      fmt::make_format_args(values...));
}

// Ends the current call with such a message; see USLuaRefusal.
template <USLiteral kId, USLiteral kFormat, USLogId kNumber = USLogId::Other, class... Values>
[[noreturn]] void USRefuse(Values&&... values) {
  tuff::Refuse(tuff::FindMessageKind<kId, kFormat, kNumber, Values...>(),
               fmt::make_format_args(values...));
}

// Warns and goes on, as for an unreadable asset: once for each call site and text. It may be used
// outside a bound call too, but only on the context's thread.
template <USLiteral kId, USLiteral kFormat, USLogId kNumber = USLogId::Other, class... Values>
void USWarn(Values&&... values) {
  tuff::Warn(tuff::FindMessageKind<kId, kFormat, kNumber, Values...>(),
             fmt::make_format_args(values...));
}

TUFF_API void USWarn(USMessage message);

// An extension need not give its messages ids. The engine must, so it lacks these forms.
#ifndef TUFF_IS_ENGINE

template <class... Values>
[[noreturn]] void USRefuse(USLogId number, fmt::format_string<Values...> format,
                           Values&&... values) {
  throw USLuaRefusal({number, fmt::vformat(format, fmt::make_format_args(values...))});
}

template <class... Values>
[[noreturn]] void USRefuse(fmt::format_string<Values...> format, Values&&... values) {
  USRefuse(USLogId::Other, format, std::forward<Values>(values)...);
}

template <class... Values>
void USWarn(USLogId number, fmt::format_string<Values...> format, Values&&... values) {
  USWarn(USMessage{number, fmt::vformat(format, fmt::make_format_args(values...))});
}

template <class... Values>
void USWarn(fmt::format_string<Values...> format, Values&&... values) {
  USWarn(USLogId::Other, format, std::forward<Values>(values)...);
}

#endif
