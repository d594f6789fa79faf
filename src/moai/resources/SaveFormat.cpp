#include "moai/resources/SaveFormat.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "moai/core/Unicode.h"
#include "moai/data/JsonExtent.h"
#include "moai/data/LuaPlace.h"
#include "moai/files/Codec.h"

namespace tuff {
namespace {

using nlohmann::json;

constexpr int kSaveVersion = 1;
constexpr size_t kDeepestSave = 200;
// A table is written once for each reference to it, so a small one can stand for very many values.
constexpr size_t kMostSavedValues = 4'000'000;
constexpr size_t kMostSavedBytes = size_t{256} << 20U;
constexpr int kStackPerLevel = 4;

struct BadSave : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// JSON takes up to six bytes for a control character, and the file must stay small enough to read.
size_t MeasureText(std::string_view text) {
  const auto isControl = [](unsigned char c) { return c < ' '; };
  const auto controls = static_cast<size_t>(std::ranges::count_if(text, isControl));
  return text.size() + (controls > 0 && IsUtf8(text) ? 5 * controls : 0);
}

// Throws at whatever cannot be saved. It goes through a shared table once, so a refusal is quick.
class SaveChecker {
 public:
  struct Extent {
    size_t values = 1;
    size_t bytes = 0;
    size_t depth = 0;
  };

  explicit SaveChecker(const USLuaState& state) : mState(state) {}

  Extent Check(int index) {
    switch (lua_type(mState, index)) {
      case LUA_TNIL:
      case LUA_TBOOLEAN:
      case LUA_TNUMBER:
        return {};
      case LUA_TSTRING:
        return WithinLimits({.bytes = MeasureText(mState.GetValue<std::string_view>(index, {}))});
      case LUA_TTABLE:
        return CheckTable(mState.AbsIndex(index));
      default:
        Fail(fmt::format("is a {}", mState.Describe(index)));
    }
  }

 private:
  struct Level {
    const void* table;
    int keyIndex;
  };

  [[noreturn]] void Fail(std::string_view fault) const {
    const std::string place = DescribePlace(mState, "data", mLevels.size(), [&](size_t level) {
      lua_pushvalue(mState, mLevels[level].keyIndex);
    });
    throw BadSave(fmt::format("{} {}", place, fault));
  }

  static Extent WithinLimits(const Extent& extent) {
    if (extent.values > kMostSavedValues)
      throw BadSave(fmt::format("it has over {} values", kMostSavedValues));
    if (extent.bytes > kMostSavedBytes)
      throw BadSave(fmt::format("it has over {} bytes of text", kMostSavedBytes));
    return extent;
  }

  Extent CheckTable(int table) {
    const void* identity = lua_topointer(mState, table);
    const auto known = mChecked.find(identity);
    if (known != mChecked.end() && mLevels.size() + known->second.depth <= kDeepestSave)
      return known->second;
    if (std::ranges::any_of(mLevels, [&](const Level& level) { return level.table == identity; })) {
      Fail("is a table that contains itself");
    }
    if (mLevels.size() == kDeepestSave || lua_checkstack(mState, kStackPerLevel) == 0) {
      Fail(fmt::format("goes over {} tables deep", kDeepestSave));
    }
    Extent extent{.depth = 1};
    lua_pushnil(mState);
    mLevels.push_back({identity, mState.GetTop()});
    for (; lua_next(mState, table) != 0; lua_pop(mState, 1)) {
      if (mState.IsType(-2, LUA_TTABLE)) Fail("has a table as its key");
      for (const Extent& part : {Check(-2), Check(-1)}) {
        extent = WithinLimits({extent.values + part.values, extent.bytes + part.bytes,
                               std::max(extent.depth, part.depth + 1)});
      }
    }
    mLevels.pop_back();
    return mChecked[identity] = extent;
  }

  USLuaState mState;
  std::vector<Level> mLevels;
  std::unordered_map<const void*, Extent> mChecked;
};

json EncodeSavedNumber(double number) {
  if (std::isnan(number)) return {{"$number", "nan"}};
  if (std::isinf(number)) return {{"$number", number > 0 ? "inf" : "-inf"}};
  const bool isWhole = number == std::floor(number) && std::abs(number) < 0x1p53 &&
                       (number != 0 || !std::signbit(number));
  return isWhole ? json(static_cast<int64_t>(number)) : json(number);
}

// Makes an array, an object or "$pairs" of a table's entries.
json ArrangePairs(std::vector<std::pair<json, json>>& pairs) {
  std::sort(pairs.begin(), pairs.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  bool isArray = !pairs.empty();
  bool isObject = true;
  for (size_t index = 0; index < pairs.size(); ++index) {
    const json& key = pairs[index].first;
    isArray = isArray && key == index + 1;
    isObject = isObject && key.is_string() && !key.get_ref<const std::string&>().starts_with('$');
  }
  json arranged = isObject ? json::object() : json::array();
  for (auto& [key, value] : pairs) {
    if (isObject) {
      arranged[key.get_ref<const std::string&>()] = std::move(value);
    } else {
      arranged.push_back(isArray ? std::move(value)
                                 : json::array({std::move(key), std::move(value)}));
    }
  }
  return isArray || isObject ? arranged : json{{"$pairs", std::move(arranged)}};
}

// The value must have passed the checker.
json EncodeSaved(const USLuaState& state, int index) {
  if (state.IsType(index, LUA_TBOOLEAN)) return state.GetValue(index, false);
  if (state.IsType(index, LUA_TNUMBER)) return EncodeSavedNumber(lua_tonumber(state, index));
  if (state.IsType(index, LUA_TSTRING)) {
    const auto text = state.GetValue<std::string_view>(index, {});
    if (IsUtf8(text)) return text;
    return {{"$bytes", HexEncode(text).bytes}};
  }
  if (!state.IsType(index, LUA_TTABLE)) return nullptr;

  if (lua_checkstack(state, kStackPerLevel) == 0) throw BadSave("Lua's stack is full");
  const int table = state.AbsIndex(index);
  std::vector<std::pair<json, json>> pairs;
  for (lua_pushnil(state); lua_next(state, table) != 0; lua_pop(state, 1))
    pairs.emplace_back(EncodeSaved(state, -2), EncodeSaved(state, -1));
  return ArrangePairs(pairs);
}

std::string DecodeSavedBytes(std::string_view digits) {
  Converted decoded = HexDecode(digits);
  if (decoded.bytes.size() * 2 != digits.size())
    throw BadSave("$bytes must be pairs of hexadecimal digits");
  return std::move(decoded.bytes);
}

double DecodeSavedNumber(const json& name) {
  if (name == "nan") return std::nan("");
  if (name != "inf" && name != "-inf") throw BadSave("$number must be inf, -inf or nan");
  return name == "inf" ? HUGE_VAL : -HUGE_VAL;
}

void PushSaved(const USLuaState& state, const json& value, size_t depth);

void PushSavedTable(const USLuaState& state, const json& value, size_t depth) {
  if (depth == kDeepestSave || lua_checkstack(state, kStackPerLevel) == 0) {
    throw BadSave(fmt::format("it goes over {} tables deep", kDeepestSave));
  }
  lua_newtable(state);
  const bool isPairs = value.contains("$pairs");
  const json& entries = isPairs ? value["$pairs"] : value;
  size_t count = 0;
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (isPairs) {
      PushSaved(state, entry->at(0), depth + 1);
      if (state.IsNil(-1) || lua_rawequal(state, -1, -1) == 0)
        throw BadSave("a key is nil or not a number");
    } else {
      value.is_array() ? state.Push(++count) : state.Push(entry.key());
    }
    PushSaved(state, isPairs ? entry->at(1) : *entry, depth + 1);
    lua_rawset(state, -3);
  }
}

void PushSaved(const USLuaState& state, const json& value, size_t depth) {
  if (value.is_null()) {
    state.Push(nullptr);
  } else if (value.is_boolean()) {
    state.Push(value.get<bool>());
  } else if (value.is_number()) {
    state.Push(value.get<double>());
  } else if (value.is_string()) {
    state.Push(value.get_ref<const std::string&>());
  } else if (value.contains("$bytes")) {
    state.Push(DecodeSavedBytes(value["$bytes"].get_ref<const std::string&>()));
  } else if (value.contains("$number")) {
    state.Push(DecodeSavedNumber(value["$number"]));
  } else {
    PushSavedTable(state, value, depth);
  }
}

const json& OpenEnvelope(const json& save) {
  if (!save.contains("version") || !save["version"].is_number() || !save.contains("data"))
    throw BadSave("it is not a save");
  if (save["version"] != kSaveVersion) {
    throw BadSave(fmt::format("it has version {}, and this engine reads version {}",
                              save["version"].dump(), kSaveVersion));
  }
  return save["data"];
}

Status ParseAndPush(const USLuaState& state, std::string_view text, bool hasEnvelope) {
  const int top = state.GetTop();
  std::string reason;
  try {
    // With "$pairs" and "$bytes" round it, a value that was written is at most three in JSON.
    if (JsonExtent::Of(text).values > 3 * kMostSavedValues) {
      throw BadSave(fmt::format("it has over {} values", kMostSavedValues));
    }
    const json parsed = json::parse(text);
    PushSaved(state, hasEnvelope ? OpenEnvelope(parsed) : parsed, 0);
    return {};
  } catch (const BadSave& fault) {
    reason = fault.what();
  } catch (const json::exception& error) {
    reason = error.what();
    reason.erase(0, reason.find("] ") + 2);  // The library's own code for the error.
  }
  lua_settop(state, top);
  return Failure{EINVAL, reason};
}

}  // namespace

Result<std::string> EncodeSavedValue(const USLuaValue& value) {
  const USLuaScope scope(value.state);
  scope.Push(value);
  try {
    SaveChecker(scope).Check(-1);
    return EncodeSaved(scope, -1).dump();
  } catch (const BadSave& fault) {
    return Failure{EINVAL, fault.what()};
  }
}

Result<std::string> EncodeSave(const USLuaValue& value) {
  Result<std::string> data = EncodeSavedValue(value);
  if (!data) return data;
  return fmt::format("{{\"version\":{},\"data\":{}}}\n", kSaveVersion, *data);
}

Status PushSavedValue(const USLuaState& state, std::string_view text) {
  return ParseAndPush(state, text, false);
}

Status PushSave(const USLuaState& state, std::string_view text) {
  return ParseAndPush(state, text, true);
}

}  // namespace tuff
