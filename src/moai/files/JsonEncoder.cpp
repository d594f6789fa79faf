#include <algorithm>
#include <cerrno>
#include <iterator>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "moai/files/InputFile.h"
#include "moai/files/Json.h"
#include "moai/files/Unicode.h"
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
        WriteScalar();
      }
      if (mText.size() + mLeftOut > kMaxDataSize) status = DataTooLarge();
    }
    if (!status) return status.GetFailure();
    return std::move(mText);
  }

 private:
  struct Table {
    size_t length = 0;  // 0 for an object.
    std::vector<std::string> keys;
    size_t next = 0;
    bool hasItems = false;
  };

  std::string_view GetString(int index) const { return mState.GetValue(index, std::string_view()); }

  bool IsEncodable(int index) const {
    switch (lua_type(mState, index)) {
      case LUA_TNUMBER:
        return std::isfinite(lua_tonumber(mState, index));
      case LUA_TSTRING:
        return IsUtf8(GetString(index));
      case LUA_TBOOLEAN:
      case LUA_TLIGHTUSERDATA:
      case LUA_TTABLE:
        return true;
      default:
        return false;
    }
  }

  // A shared table is gone through for each reference to it, so this work needs a limit too.
  void CountLeftOut(int index) {
    constexpr size_t kBytesOfEntry = 64;
    mLeftOut += kBytesOfEntry + (mState.IsType(index, LUA_TSTRING) ? lua_objlen(mState, index) : 0);
  }

  Status OpenTable() {
    if (!mAncestors.insert(lua_topointer(mState, -1)).second) {
      return Failure{ELOOP, "the table contains itself"};
    }
    if (mOpen.size() >= kMaxNesting || lua_checkstack(mState, LUA_MINSTACK) == 0) {
      return Failure{ELOOP, fmt::format("the table is nested more than {} deep", mOpen.size())};
    }
    Table& table = mOpen.emplace_back();
    table.length = lua_objlen(mState, -1);
    mText += table.length > 0 ? '[' : '{';
    if (table.length > 0) return {};
    for (lua_pushnil(mState); lua_next(mState, -2) != 0; lua_pop(mState, 1)) {
      if (mState.IsType(-2, LUA_TSTRING) && IsEncodable(-2)) {
        table.keys.emplace_back(GetString(-2));
      } else {
        CountLeftOut(-2);
      }
    }
    if ((mFlags & kJsonSortKeys) != 0) std::sort(table.keys.begin(), table.keys.end());
    return {};
  }

  void CloseTable() {
    if (mOpen.back().hasItems) BreakLine(mOpen.size() - 1);
    mText += mOpen.back().length > 0 ? ']' : '}';
    mOpen.pop_back();
    mAncestors.erase(lua_topointer(mState, -1));
    lua_pop(mState, 1);
  }

  // Pushes the innermost table's next value and writes what precedes it. False if there is none.
  bool StartItem() {
    Table& table = mOpen.back();
    const bool isArray = table.length > 0;
    while (table.next < (isArray ? table.length : table.keys.size())) {
      const size_t position = table.next++;
      isArray ? mState.PushField(-1, position + 1) : mState.PushField(-1, table.keys[position]);
      if (IsEncodable(-1)) {
        WriteSeparator(std::exchange(table.hasItems, true));
        if (!isArray) WriteKey(table.keys[position]);
        return true;
      }
      CountLeftOut(-1);
      lua_pop(mState, 1);
      if (isArray) break;
    }
    return false;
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

  void WriteScalar() {
    if (mState.IsType(-1, LUA_TNUMBER)) {
      WriteNumber(lua_tonumber(mState, -1));
    } else if (mState.IsType(-1, LUA_TSTRING)) {
      WriteString(GetString(-1));
    } else if (mState.IsType(-1, LUA_TBOOLEAN)) {
      mText += lua_toboolean(mState, -1) != 0 ? "true" : "false";
    } else {
      mText += "null";
    }
    lua_pop(mState, 1);
  }

  void WriteNumber(double number) {
    if (number == std::trunc(number) && std::abs(number) < 0x1p63) {
      fmt::format_to(std::back_inserter(mText), "{}", static_cast<int64_t>(number));
    } else {
      fmt::format_to(std::back_inserter(mText), "{:.17g}", number);
    }
  }

  void WriteString(std::string_view text) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::all_of(text.begin(), text.end(), isPlain)) {
      mText.append("\"").append(text).append("\"");
    } else {
      mText += nlohmann::json(text).dump(-1, ' ', (mFlags & kJsonEnsureAscii) != 0);
    }
  }

  USLuaState mState;
  uint32_t mFlags;
  std::string mText;
  size_t mLeftOut = 0;
  std::vector<Table> mOpen;
  std::unordered_set<const void*> mAncestors;
};

}  // namespace

Result<std::string> EncodeJson(lua_State* L, int index, uint32_t flags) {
  return JsonWriter(L, flags).Write(index);
}

}  // namespace tuff
