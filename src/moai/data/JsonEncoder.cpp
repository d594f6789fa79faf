#include <algorithm>
#include <cerrno>
#include <map>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "moai/core/Unicode.h"
#include "moai/data/Json.h"
#include "moai/data/LuaPlace.h"
#include "moai/files/InputFile.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

// Lays out the structure itself, because the library's writer recurses and has other spacing.
// The open tables are on Lua's stack, the innermost on top.
class JsonWriter {
 public:
  JsonWriter(lua_State* L, uint32_t flags) : mState(L), mFlags(flags) {}

  Result<std::string> Write(int index) {
    const USLuaScope scope(mState);
    lua_pushvalue(mState, index);
    Status status = OpenTable();
    while (status && !mOpen.empty()) {
      if (!StartItem()) {
        CloseTable();
      } else if (lua_istable(mState, -1)) {
        status = OpenTable();
      } else {
        status = WriteScalar();
      }
      if (mText.size() > kMaxDataSize) status = DataTooLarge();
    }
    if (!status) return status.GetFailure();
    return std::move(mText);
  }

 private:
  struct Key {
    std::string text;
    std::optional<double> number;
  };

  struct Table {
    size_t length = 0;  // 0 for an object.
    std::vector<Key> keys;
    size_t next = 0;
    size_t textStart = 0;
  };

  std::string_view GetString(int index) const { return mState.GetValue(index, std::string_view()); }

  void PushKey(const Table& table, size_t position) const {
    if (table.length > 0) {
      mState.Push(position + 1);
    } else {
      const Key& key = table.keys[position];
      key.number ? mState.Push(*key.number) : mState.Push(key.text);
    }
  }

  // Makes a failure that names the place of the value being written.
  Failure Refuse(std::string_view fault) const {
    const std::string place = DescribePlace(mState, "input", mOpen.size(), [&](size_t level) {
      PushKey(mOpen[level], mOpen[level].next - 1);
    });
    return {EINVAL, fmt::format("{} {}", place, fault)};
  }

  // The length of the table on top as an array; 0 if it has other keys, or is mostly gaps.
  size_t MeasureArray() const {
    const USLuaScope scope(mState);
    double last = 0;
    double count = 0;
    bool hasFirst = false;
    for (lua_pushnil(mState); lua_next(mState, -2) != 0; lua_pop(mState, 1)) {
      const double key = mState.GetValue(-2, 0.0);
      if (key < 1 || key != std::floor(key)) return 0;
      last = std::max(last, key);
      hasFirst = hasFirst || key == 1;
      ++count;
    }
    constexpr double kShortArray = 16;
    return last <= 2 * count || (hasFirst && last <= kShortArray) ? static_cast<size_t>(last) : 0;
  }

  Status ListKeys(std::vector<Key>& keys) const {
    const USLuaScope scope(mState);
    const int table = mState.GetTop();
    for (lua_pushnil(mState); lua_next(mState, table) != 0; lua_settop(mState, table + 1)) {
      if (mState.IsType(-2, LUA_TSTRING) && IsUtf8(GetString(-2))) {
        keys.push_back({std::string(GetString(-2)), std::nullopt});
        continue;
      }
      const double number = mState.GetValue(-2, HUGE_VAL);
      if (!std::isfinite(number))
        return Refuse(fmt::format("has a key that is {}", DescribeUnfit(-2)));
      keys.push_back({FormatJsonNumber(number + 0.0), number});  // The sum drops the sign of -0.
      mState.PushField(table, keys.back().text);
      if (!mState.IsNil(-1))
        return Refuse(fmt::format(R"(has both {0} and "{0}" as keys; )"
                                  "to get number keys from `decode`, give it JSON_NUMBER_KEYS",
                                  keys.back().text));
    }
    if ((mFlags & kJsonSortKeys) != 0) std::ranges::sort(keys, {}, &Key::text);
    return {};
  }

  // A table that is shared many times over would otherwise take minutes to reach the size limit.
  Status RepeatText(std::pair<size_t, size_t> startAndSize) {
    const auto [start, size] = startAndSize;
    if (mText.size() + size > kMaxDataSize) return DataTooLarge();
    mText.append(mText, start, size);
    lua_pop(mState, 1);
    return {};
  }

  Status OpenTable() {
    const auto written = mLongTexts.find({lua_topointer(mState, -1), mOpen.size()});
    if (written != mLongTexts.end()) return RepeatText(written->second);
    if (!mAncestors.insert(lua_topointer(mState, -1)).second)
      return Refuse("is a table that contains itself");
    if (mOpen.size() >= kMaxNesting || lua_checkstack(mState, 2 * LUA_MINSTACK) == 0) {
      return Failure{ELOOP, fmt::format("the table is nested more than {} deep", mOpen.size())};
    }
    Table table;
    table.textStart = mText.size();
    table.length = MeasureArray();
    if (Status listed = table.length > 0 ? Status() : ListKeys(table.keys); !listed) return listed;
    mText += table.length > 0 ? '[' : '{';
    mOpen.push_back(std::move(table));
    return {};
  }

  void CloseTable() {
    if (mOpen.back().next > 0) BreakLine(mOpen.size() - 1);
    mText += mOpen.back().length > 0 ? ']' : '}';
    const size_t start = mOpen.back().textStart;
    mOpen.pop_back();
    constexpr size_t kLongText = 1024;
    if (mText.size() - start >= kLongText)
      mLongTexts[{lua_topointer(mState, -1), mOpen.size()}] = {start, mText.size() - start};
    mAncestors.erase(lua_topointer(mState, -1));
    lua_pop(mState, 1);
  }

  // Pushes the innermost table's next value and writes what precedes it. False if there is none.
  bool StartItem() {
    Table& table = mOpen.back();
    if (table.next == std::max(table.length, table.keys.size())) return false;
    const size_t position = table.next++;
    PushKey(table, position);
    lua_rawget(mState, -2);
    WriteSeparator(position > 0);
    if (table.length == 0) WriteKey(table.keys[position].text);
    return true;
  }

  void WriteSeparator(bool afterItem) {
    if (afterItem) mText += (mFlags & (kJsonCompact | kJsonIndentMask)) != 0 ? "," : ", ";
    BreakLine(mOpen.size());
  }

  void WriteKey(std::string_view key) {
    WriteString(key);
    mText += (mFlags & kJsonCompact) != 0 ? ":" : ": ";
  }

  void BreakLine(size_t depth) {
    if (const size_t indent = mFlags & kJsonIndentMask; indent > 0) {
      mText.append("\n").append(indent * depth, ' ');
    }
  }

  std::string DescribeUnfit(int index) const {
    if (mState.IsType(index, LUA_TSTRING)) return "text that is not UTF-8";
    if (mState.IsType(index, LUA_TNUMBER))
      return std::isnan(lua_tonumber(mState, index)) ? "NaN" : "infinite";
    return "a " + mState.Describe(index);
  }

  Status WriteScalar() {
    const int type = lua_type(mState, -1);
    if (type == LUA_TNUMBER && std::isfinite(lua_tonumber(mState, -1))) {
      mText += FormatJsonNumber(lua_tonumber(mState, -1));
    } else if (type == LUA_TSTRING && IsUtf8(GetString(-1))) {
      WriteString(GetString(-1));
    } else if (type == LUA_TBOOLEAN) {
      mText += lua_toboolean(mState, -1) != 0 ? "true" : "false";
    } else if (type == LUA_TNIL || (type == LUA_TLIGHTUSERDATA && !lua_touserdata(mState, -1))) {
      mText += "null";
    } else {
      return Refuse(fmt::format("is {}, which JSON cannot hold", DescribeUnfit(-1)));
    }
    lua_pop(mState, 1);
    return {};
  }

  void WriteString(std::string_view text) { AppendJsonString(mText, text, mFlags); }

  USLuaState mState;
  uint32_t mFlags;
  std::string mText;
  std::vector<Table> mOpen;
  std::unordered_set<const void*> mAncestors;
  // Where in the text a table was written, by the table and its depth.
  std::map<std::pair<const void*, size_t>, std::pair<size_t, size_t>> mLongTexts;
};

}  // namespace

std::string FormatJsonNumber(double number) {
  if (number == 0 && std::signbit(number)) return "-0.0";  // Parsers take "-0" for a whole number.
  const bool isWhole = number == std::trunc(number) && std::abs(number) < 0x1p53;
  return isWhole ? fmt::format("{}", static_cast<int64_t>(number)) : fmt::format("{}", number);
}

void AppendJsonString(std::string& output, std::string_view text, uint32_t flags) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, isPlain)) {
    output.append("\"").append(text).append("\"");
  } else {
    output += nlohmann::json(text).dump(-1, ' ', (flags & kJsonEnsureAscii) != 0);
  }
}

Result<std::string> EncodeJson(lua_State* L, int index, uint32_t flags) {
  return JsonWriter(L, flags).Write(index);
}

}  // namespace tuff
