#include "uslua/USLuaArguments.h"

#include <algorithm>
#include <cmath>

#include "uslua/USLuaLimits.h"
#include "uslua/USLuaState.h"

// The recursion here is as deep as the C++ type is nested.
// NOLINTBEGIN(misc-no-recursion)
namespace tuff::binder {
namespace {

using CompoundForm = USLuaCompound::Form;

bool IsCustom(const USLuaParamType& type) {
  return type.compound && type.compound->form == CompoundForm::Custom;
}

// Looks at the value itself, and not into it.
bool HasOuterType(lua_State* L, int index, const USLuaParamType& type) {
  const int found = lua_type(L, index);
  switch (type.kind) {
    case USLuaKind::Number:
      return found == LUA_TNUMBER && !std::isnan(lua_tonumber(L, index));
    case USLuaKind::Count:
      return found == LUA_TNUMBER && USIsCount(lua_tonumber(L, index));
    case USLuaKind::Boolean:
      return found == LUA_TBOOLEAN;
    case USLuaKind::String:
      return found == LUA_TSTRING;
    case USLuaKind::Function:
      return found == LUA_TFUNCTION;
    case USLuaKind::Table:
      return found == LUA_TTABLE;
    case USLuaKind::Object:
    case USLuaKind::NullableObject:
      return USLuaHandle::ObjectAt(L, index, type.objectType()) != nullptr;
    case USLuaKind::Compound:
      return found == (type.compound->form == CompoundForm::Function ? LUA_TFUNCTION : LUA_TTABLE);
    default:
      return found > LUA_TNIL;
  }
}

class ValueChecker {
 public:
  ValueChecker(lua_State* L, Misfit& misfit) : mState(L), mMisfit(misfit) {}

  int Measure(int index, int last, const USLuaParamType& type) {
    if (type.mayBeNil && mState.IsNil(index)) return 1;
    if (type.kind == USLuaKind::NullableObject && lua_toboolean(mState, index) == 0) return 1;
    const int count = IsCustom(type) ? type.compound->measure(mState, index, last)
                                     : static_cast<int>(HasOuterType(mState, index, type));
    if (count == 0) return Fail(DescribeType(type), mState.Describe(index));
    const bool isContainer = type.compound && type.compound->form <= CompoundForm::Map;
    return !isContainer || CheckEntries(index, type) ? count : 0;
  }

 private:
  // A small table can name one large table many times.
  static constexpr size_t kMostItems = size_t{1} << 24U;

  int Fail(std::string expected, std::string found) {
    mMisfit = {"", std::move(expected), std::move(found)};
    return 0;
  }

  std::string DescribeKey(int key) const {
    if (mState.IsType(key, LUA_TSTRING))
      return fmt::format(R"("{:.100}")", mState.GetValue<std::string_view>(key, {}));
    if (mState.IsType(key, LUA_TNUMBER)) return fmt::format("{}", lua_tonumber(mState, key));
    return mState.Describe(key);
  }

  bool CheckKey(int key, size_t length, const USLuaParamType& type) {
    if (type.compound->form == CompoundForm::Map) {
      if (Measure(key, key, type.compound->parts.front()) != 0) return true;
      return Fail("a table in which each key is " + mMisfit.expected,
                  "the key " + DescribeKey(key)) != 0;
    }
    const double place = mState.GetValue(key, 0.0);
    if (place >= 1 && place <= static_cast<double>(length) && place == std::floor(place))
      return true;
    return Fail("an array", "a table with the key " + DescribeKey(key)) != 0;
  }

  bool CheckEntries(int table, const USLuaParamType& type) {
    const USLuaScope scope(mState);
    const size_t length = lua_objlen(mState, table);
    const int key = mState.GetTop() + 1;
    size_t count = 0;
    for (lua_pushnil(mState); lua_next(mState, table) != 0; lua_pop(mState, 1), ++count) {
      if (++mItemCount > kMostItems)
        USRefuse<"argument.itemCount", "a table has over {} items in all">(kMostItems);
      if (!CheckKey(key, length, type)) return false;
      if (Measure(key + 1, key + 1, type.compound->parts.back()) != 0) continue;
      mMisfit.path.insert(0, fmt::format("[{}]", DescribeKey(key)));
      return false;
    }
    return type.compound->form == CompoundForm::Map || count == length ||
           Fail("an array", "a table with a gap") != 0;
  }

  USLuaState mState;
  Misfit& mMisfit;
  size_t mItemCount = 0;
};

}  // namespace

std::string DescribeType(const USLuaParamType& type) {
  switch (type.kind) {
    case USLuaKind::Number:
      return "a number";
    case USLuaKind::Count:
      return "a size from 0 to 2^30";
    case USLuaKind::Boolean:
      return "a boolean";
    case USLuaKind::String:
      return "a string";
    case USLuaKind::Function:
      return "a function";
    case USLuaKind::Table:
      return "a table";
    case USLuaKind::Object:
    case USLuaKind::NullableObject:
      return "a " + type.objectType().GetName();
    case USLuaKind::Compound:
      if (IsCustom(type)) return type.compound->expected;
      if (type.compound->form == CompoundForm::Function) return "a function";
      return type.compound->form == CompoundForm::Array ? "an array" : "a table";
    default:
      return "given";
  }
}

bool HasFunctions(const USLuaParamType& type) {
  return type.compound && (type.compound->form == CompoundForm::Function ||
                           std::ranges::any_of(type.compound->parts, HasFunctions));
}

int Measure(lua_State* L, int index, int last, const USLuaParamType& type, Misfit& misfit) {
  return ValueChecker(L, misfit).Measure(index, last, type);
}

USLuaArg ReadMeasured(lua_State* L, int index, int count, const USLuaParamType& type,
                      USLuaKeptFunctions* kept) {
  USLuaArg arg{};
  arg.index = index;
  if (IsCustom(type)) {
    arg.size = static_cast<size_t>(type.compound->measure(L, index, index + count - 1));
    arg.given = arg.size > 0;
    return arg;
  }
  arg.given = HasOuterType(L, index, type);
  if (type.kind == USLuaKind::Compound) {
    arg.kept = kept;
  } else if (type.objectType) {
    arg.object = USLuaHandle::ObjectAt(L, index, type.objectType());
  } else if (type.kind == USLuaKind::String) {
    arg.text = arg.given ? lua_tolstring(L, index, &arg.size) : "";
  } else if (type.kind == USLuaKind::Boolean) {
    arg.number = lua_toboolean(L, index);
  } else if (type.kind == USLuaKind::Number || type.kind == USLuaKind::Count) {
    arg.number = arg.given ? lua_tonumber(L, index) : 0;
  }
  return arg;
}

std::optional<std::string> ReadResults(lua_State* L, int first,
                                       std::span<const USLuaParamType> types, USLuaArg* results) {
  // Missing results are nil.
  const int last = lua_gettop(L);
  USLuaReserveStack(L, types.size());
  lua_settop(L, last + static_cast<int>(types.size()));
  int index = first;
  for (const USLuaParamType& type : types) {
    Misfit misfit;
    const int count = Measure(L, index, std::max(index, last), type, misfit);
    if (count == 0) {
      return USDescribe<"call.resultType", "result {}{} must be {}, got {}">(
                 index - first + 1, misfit.path, misfit.expected, misfit.found)
          .text;
    }
    *results++ = ReadMeasured(L, index, count, type, nullptr);
    index += count;
  }
  return std::nullopt;
}

}  // namespace tuff::binder
// NOLINTEND(misc-no-recursion)
