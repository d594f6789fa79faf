#pragma once

#include <charconv>
#include <iterator>
#include <string>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/core/Parsing.h"
#include "uslua/uslua.h"

namespace tuff {

// Numbers as text with spaces between them, each with the fewest digits that read back exactly.
class NumberText {
 public:
  NumberText() = default;  // For writing.
  explicit NumberText(std::string_view text) : mUnread(text), mIsReading(true) {}

  const std::string& GetText() const { return mText; }
  bool IsAtEnd() const { return mUnread.empty(); }

  // Writes or reads each value: a number, boolean, enum, vector, rectangle, box or array of them.
  template <class... T>
  void operator()(T&... values) {
    (Exchange(values), ...);
  }

 private:
  void Exchange(Rect& rect) { (*this)(rect.xMin, rect.yMin, rect.xMax, rect.yMax); }
  void Exchange(Box& box) { (*this)(box.min, box.max); }

  template <class T>
  void Exchange(T& value) {
    if constexpr (std::is_floating_point_v<T>) {
      ExchangeNumber(value);
    } else if constexpr (std::is_scalar_v<T>) {
      auto whole = static_cast<int64_t>(value);
      ExchangeNumber(whole);
      value = static_cast<T>(whole);
    } else if constexpr (requires { T::length(); }) {
      for (int i = 0; i < T::length(); ++i) Exchange(value[i]);
    } else {
      for (auto& item : value) Exchange(item);
    }
  }

  template <class T>
  void ExchangeNumber(T& number) {
    if (!mIsReading) {
      fmt::format_to(std::back_inserter(mText), "{}{}", mText.empty() ? "" : " ", number);
      return;
    }
    const std::string_view word = mUnread.substr(0, mUnread.find(' '));
    bool isNumber = false;
    if constexpr (std::is_floating_point_v<T>) {
      isNumber = ParseReal(word, number);
    } else {
      isNumber = std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc();
    }
    if (!isNumber)
      USRefuse<"serializer.numberMissing", "the saved state is damaged: a number is missing">();
    mUnread.remove_prefix(std::min(word.size() + 1, mUnread.size()));
  }

  std::string mText;
  std::string_view mUnread;
  bool mIsReading = false;
};

// An object's state table in a save, on top of the stack. One function describes a class's state
// for both directions. Each method returns true if it has loaded something, and leaves its
// arguments alone if the save, being older, lacks the key.
class StateArchive {
 public:
  StateArchive(const USLuaState& state, USLuaSerializer& saver) : mState(state), mSaver(&saver) {}
  StateArchive(const USLuaState& state, USLuaDeserializer& loader)
      : mState(state), mLoader(&loader) {}

  bool IsLoading() const { return mLoader != nullptr; }

  template <class... T>
  bool Numbers(const char* key, T&... values) {
    return Text(key, [&](NumberText& numbers) { numbers(values...); });
  }

  template <class T>
  bool Optional(const char* key, std::optional<T>& value) {
    return (IsLoading() || value) &&
           Text(key, [&](NumberText& numbers) { numbers(IsLoading() ? value.emplace() : *value); });
  }

  // `describe(NumberText&, T&)` exchanges one item.
  template <class T, class Describe>
  bool List(const char* key, std::vector<T>& items, Describe describe) {
    return Text(key, [&](NumberText& numbers) {
      if (!IsLoading()) {
        for (T& item : items) describe(numbers, item);
        return;
      }
      std::vector<T> loaded;
      while (!numbers.IsAtEnd()) describe(numbers, loaded.emplace_back());
      items = std::move(loaded);
    });
  }
  template <class T>
  bool List(const char* key, std::vector<T>& items) {
    return List(key, items, [](NumberText& numbers, T& item) { numbers(item); });
  }

  // Returns the bytes when loading.
  std::optional<std::string> Bytes(const char* key, std::string_view bytes);

  // Saves `object` too, or refuses the save if that cannot be done. Gives the loaded copy.
  template <class T>
  T* Member(const char* key, T* object) {
    if (IsLoading()) return USCast<T>(Resolve(mState.GetField(-1, key, 0U)));
    if (object) mState.SetField(-1, key, Refer(object));
    return nullptr;
  }
  // These two split that into saving and loading, for members that are listed among numbers.
  uint32_t Refer(USLuaObject* object) { return mSaver->AffirmMemberID(object); }
  USLuaObject* Resolve(uint32_t id) { return mLoader->MemberIDToObject(id); }

  // Reports a value that the save cannot hold as left out.
  void LeaveOut(const char* key, const USLuaCallback& callback) {
    mState.SetField(-1, key, callback);
  }

 private:
  template <class Describe>
  bool Text(const char* key, Describe describe) {
    if (!IsLoading()) {
      NumberText numbers;
      describe(numbers);
      if (!numbers.GetText().empty()) mState.SetField(-1, key, numbers.GetText());
      return false;
    }
    const auto text = mState.GetField<std::string>(-1, key, {});
    NumberText numbers(text);
    if (!text.empty()) describe(numbers);
    return !text.empty();
  }

  USLuaState mState;
  USLuaSerializer* mSaver = nullptr;
  USLuaDeserializer* mLoader = nullptr;
};

}  // namespace tuff
