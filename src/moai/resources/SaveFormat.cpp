#include "moai/resources/SaveFormat.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>
#include <unordered_map>

#include "moai/core/Unicode.h"
#include "moai/data/Json.h"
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

// Writes a value that has passed the checker. Keys are sorted, so equal tables give equal text.
class SaveEncoder {
 public:
  explicit SaveEncoder(const USLuaState& state) : mState(state) {}

  std::string Encode() && {
    WriteAndPop();
    return std::move(mText);
  }

 private:
  struct Key {
    int type = LUA_TNIL;
    double number = 0;      // Or the boolean.
    std::string_view text;  // The table keeps it alive.

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison with 0 for a pointer
    auto operator<=>(const Key&) const = default;
  };

  Key Read(int index) const {
    const int type = lua_type(mState, index);
    if (type == LUA_TSTRING) return {type, 0, mState.GetValue<std::string_view>(index, {})};
    return {
        type, type == LUA_TNUMBER ? lua_tonumber(mState, index) : lua_toboolean(mState, index), {}};
  }

  void PushField(const Key& key) const {
    if (key.type == LUA_TSTRING) {
      mState.Push(key.text);
    } else {
      key.type == LUA_TNUMBER ? mState.Push(key.number) : mState.Push(key.number != 0);
    }
    lua_rawget(mState, -2);
  }

  void WriteAndPop() {
    lua_istable(mState, -1) ? WriteTable() : WriteScalar(Read(-1));
    lua_pop(mState, 1);
  }

  void WriteScalar(const Key& value) {
    if (value.type == LUA_TSTRING && IsUtf8(value.text)) {
      AppendJsonString(mText, value.text);
    } else if (value.type == LUA_TSTRING) {
      mText += fmt::format(R"({{"$bytes":"{}"}})", HexEncode(value.text).bytes);
    } else if (value.type == LUA_TBOOLEAN) {
      mText += value.number != 0 ? "true" : "false";
    } else if (value.type == LUA_TNIL) {
      mText += "null";
    } else if (std::isfinite(value.number)) {
      mText += FormatJsonNumber(value.number);
    } else {
      mText += fmt::format(R"({{"$number":"{}"}})",
                           std::isnan(value.number) ? std::nan("") : value.number);
    }
  }

  // A table becomes an array, an object or "$pairs".
  void WriteTable() {
    if (lua_checkstack(mState, kStackPerLevel) == 0) throw BadSave("Lua's stack is full");
    const size_t first = mKeys.size();
    for (lua_pushnil(mState); lua_next(mState, -2) != 0; lua_pop(mState, 1))
      mKeys.push_back(Read(-2));
    const std::span<Key> keys = std::span(mKeys).subspan(first);
    if (!std::is_sorted(keys.begin(), keys.end())) std::sort(keys.begin(), keys.end());
    double position = 0;
    const bool isObject = std::ranges::all_of(keys, [](const Key& key) {
      return key.type == LUA_TSTRING && !key.text.starts_with('$') && IsUtf8(key.text);
    });
    const bool isPairs = !isObject && !std::ranges::all_of(keys, [&](const Key& key) {
      return key.type == LUA_TNUMBER && key.number == ++position;
    });

    mText += isPairs ? R"({"$pairs":[)" : isObject ? "{" : "[";
    for (size_t index = first; index < mKeys.size(); ++index) {
      if (index > first) mText += ',';
      if (isPairs) mText += '[';
      if (isPairs || isObject) {
        WriteScalar(mKeys[index]);
        mText += isPairs ? ',' : ':';
      }
      PushField(mKeys[index]);
      WriteAndPop();
      if (isPairs) mText += ']';
    }
    mText += isPairs ? "]}" : isObject ? "}" : "]";
    mKeys.resize(first);
  }

  USLuaState mState;
  std::string mText;
  std::vector<Key> mKeys;  // Those of all the open tables.
};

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
    return SaveEncoder(scope).Encode();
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
