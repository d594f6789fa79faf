#include "moai/shortcuts/Options.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace tuff {

Options::Options(const USLuaTable& table, std::initializer_list<std::string_view> keys)
    : mTable(table) {
  mTable.ForEach([&](const USLuaRef& key, const USLuaRef& /*value*/) {
    const auto name = key.As<std::string>({});
    if (std::find(keys.begin(), keys.end(), name) != keys.end()) return;
    USRefuse<"option.unknown", "unknown option \"{:.100}\"; the options are {}">(
        name, fmt::join(keys, ", "));
  });
}

std::optional<float> Options::GetAmount(const char* key) const {
  const USLuaRef value = mTable[key];
  if (value.GetType() == LUA_TNIL) return std::nullopt;
  if (value.GetType() != LUA_TNUMBER) USRefuse<"option.notNumber", "{} must be a number">(key);
  const float amount = value.As(0.f);
  RequireAmount(key, amount);
  return amount;
}

std::optional<std::string> Options::GetString(const char* key) const {
  const USLuaRef value = mTable[key];
  if (value.GetType() == LUA_TNIL) return std::nullopt;
  if (value.GetType() != LUA_TSTRING) USRefuse<"option.notString", "{} must be a string">(key);
  return value.As<std::string>({});
}

bool Options::GetNumbers(const char* key, std::span<float> numbers) const {
  const USLuaRef array = mTable[key];
  if (array.GetType() == LUA_TNIL) return false;
  bool isValid = array.GetType() == LUA_TTABLE && array.GetLength() == numbers.size();
  for (size_t i = 0; isValid && i < numbers.size(); ++i) {
    numbers[i] = array[i + 1].As<float>(NAN);
    isValid = std::isfinite(numbers[i]);
  }
  if (!isValid)
    USRefuse<"option.notNumbers", "{} must be an array of {} finite numbers">(key, numbers.size());
  return true;
}

void RequireAmount(const char* name, float value) {
  if (value >= 0 && std::isfinite(value)) return;
  USRefuse<"option.negative", "{} must be finite and not negative, got {}">(name, value);
}

}  // namespace tuff
