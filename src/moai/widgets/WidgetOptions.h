#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "moai/widgets/WidgetStyle.h"

namespace tuff {

constexpr size_t kLongestWidgetText = size_t{64} << 10U;

using WidgetPalette = std::map<std::string, Color, std::less<>>;

// Reads a table of options into members. A widget reads its options twice: first only to check
// them, so that a refused call changes nothing, and then to apply them.
//
// Each reader leaves its member alone if the key is absent, and refuses a wrong value by its key.
// Those that return a value give what the member is, or will be once the options are applied.
class TUFF_API WidgetOptions {
 public:
  // `owner` holds the callbacks. `prefix` goes before each key in messages.
  WidgetOptions(USLuaObject& owner, const USLuaValue& table, const WidgetPalette& palette,
                bool applies, std::string prefix = {});
  WidgetOptions(const WidgetOptions&) = delete;
  WidgetOptions& operator=(const WidgetOptions&) = delete;

  bool Applies() const { return mApplies; }
  // Makes `value` the only option, in place of a table.
  void SetOnly(const char* key, const USLuaValue& value);
  // Refuses the table if it has a key that no reader has asked for.
  void RefuseUnknownKeys() const;

  // Returns nil for a key that is absent. The value lasts as long as this reader.
  USLuaValue Find(const char* key);
  [[noreturn]] void Refuse(const char* key, std::string_view expected) const;
  std::string Qualify(const char* key) const { return mPrefix + key; }

  bool Flag(const char* key, bool& member) { return Keep(FindFlag(key), member); }
  void Flag(const char* key, std::optional<bool>& member) { KeepGiven(FindFlag(key), member); }
  double Number(const char* key, double& member) { return Keep(FindNumber(key), member); }
  int Count(const char* key, int& member, int least, int most) {
    return Keep(FindCount(key, least, most), member);
  }
  void Seconds(const char* key, double& member);
  std::string Text(const char* key, std::string& member) { return Keep(FindString(key), member); }
  void Callback(const char* key, USLuaCallback& member);
  template <class T>
  void Length(const char* key, T& member) {
    KeepGiven(FindLength(key), member);
  }
  template <class T>
  void Insets(const char* key, T& member) {
    KeepGiven(FindInsets(key), member);
  }
  template <class T>
  void Colour(const char* key, T& member) {
    KeepGiven(FindColor(key), member);
  }
  // The names are those of the enum's values, in order.
  template <class Enum, class T>
  void Choice(const char* key, T& member, std::initializer_list<std::string_view> names) {
    const std::optional<size_t> index = FindChoice(key, names);
    if (index && mApplies) member = static_cast<Enum>(*index);
  }

  std::optional<bool> FindFlag(const char* key);
  std::optional<double> FindNumber(const char* key);
  std::optional<int> FindCount(const char* key, int least, int most);
  std::optional<std::string> FindString(const char* key);
  std::optional<std::vector<std::string>> FindStrings(const char* key);
  USLuaValue FindTable(const char* key);
  std::optional<WidgetLength> FindLength(const char* key);
  std::optional<WidgetInsets> FindInsets(const char* key);
  std::optional<Color> FindColor(const char* key);
  std::optional<size_t> FindChoice(const char* key, std::span<const std::string_view> names);
  // The caller must hold these two before the reader ends. `false` gives an empty picture.
  std::optional<WidgetPicture> FindPicture(const char* key);
  MOAIFont* FindFont(const char* key);

 private:
  template <class T>
  T Keep(std::optional<T> given, T& member) {
    KeepGiven(given, member);
    return given ? std::move(*given) : member;
  }
  template <class Given, class T>
  void KeepGiven(const std::optional<Given>& given, T& member) {
    if (given && mApplies) member = *given;
  }
  USLuaValue FindOfType(const char* key, int type, const char* expected);
  WidgetLength ReadLength(const char* key, int index) const;
  USRef<USLuaObject> LoadResource(const char* key, const std::string& path) const;

  USLuaScope mScope;
  USLuaObject& mOwner;
  const WidgetPalette& mPalette;
  std::string mPrefix;
  std::vector<const char*> mAskedKeys;
  std::vector<USRef<USLuaObject>> mLoaded;
  const char* mOnlyKey = nullptr;
  int mIndex = 0;  // Of the table or the only value; 0 if there is neither.
  int mLastFound = 0;
  bool mApplies;
};

}  // namespace tuff
