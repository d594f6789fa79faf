#include "moai/data/SaveWriter.h"

#include <algorithm>
#include <iterator>

#include "moai/core/Notices.h"
#include "moai/core/Unicode.h"
#include "moai/data/LuaPlace.h"
#include "moai/data/SavedClasses.h"
#include "moai/files/InputFile.h"

namespace tuff {
namespace {

constexpr std::string_view kSaveHeader =
    "--MOAI\n"
    "serializer = ... or MOAIDeserializer.new ()\n"
    "-- Tuff save, format 1\n";

// A Lua function may have only so many constants, 65536 under LuaJIT, so a save is a series of
// them.
class StatementList {
 public:
  template <class... Args>
  void Add(fmt::format_string<Args...> format, Args&&... args) {
    if (mCount++ % kPartSize == 0) mText.append(mText.empty() ? "" : kPartEnd).append(kPartStart);
    mText += '\t';
    fmt::vformat_to(std::back_inserter(mText), format, fmt::make_format_args(args...));
    mText += '\n';
    if (mText.size() > kMaxDataSize) USRefuse<"data.tooLarge", "{}">(DataTooLarge().reason);
  }

  void AppendTo(std::string& text) const { text.append(mText).append(mCount > 0 ? kPartEnd : ""); }

 private:
  static constexpr size_t kPartSize = 10000;
  static constexpr std::string_view kPartStart = "function part ()\n";
  static constexpr std::string_view kPartEnd = "end\npart ()\n";

  std::string mText;
  size_t mCount = 0;
};

std::string NumberLiteral(double number) {
  if (std::isnan(number)) return "0/0";
  if (std::isinf(number)) return number > 0 ? "1/0" : "-1/0";
  // Lua 5.1 keeps one constant for both zeros, so this one is left for it to compute.
  if (number == 0 && std::signbit(number)) return "-1/(1/0)";
  return fmt::format("{}", number);
}

// Text stays readable, and the save stays valid UTF-8.
std::string StringLiteral(std::string_view text) {
  const bool isText = IsUtf8(text);
  std::string literal = "\"";
  for (const char c : text) {
    const unsigned byte = c & 0xFFU;
    if (c == '"' || c == '\\') {
      literal.append("\\") += c;
    } else if (c == '\n') {
      literal += "\\n";
    } else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && !isText)) {
      literal += fmt::format("\\{:03}", byte);
    } else {
      literal += c;
    }
  }
  return literal + '"';
}

// A class binds a `new` of its own to refuse it or to ask for arguments, and a save has none.
bool HasOwnNew(const USLuaClass& luaClass) {
  if (luaClass.HasDefaultAmongConstructors()) return false;
  const auto& methods = luaClass.GetMethods();
  return std::ranges::any_of(methods, [](const USLuaMethod& method) {
    return std::string_view(method.GetName()) == "new";
  });
}

// Gives each table and object an id when it is first met, and then writes them in that order, which
// meets more. Everything is made before anything is filled, so cycles need no care.
class SaveWriter : public USLuaSerializer {
 public:
  explicit SaveWriter(lua_State* L) : mState(L), mIdByValue(lua_gettop(L) + 1), mFinder(L) {
    lua_newtable(L);
    lua_newtable(L);
  }

  uint32_t AffirmMemberID(USLuaObject* object) override {
    const USLuaScope scope(mState);
    if (!object || !object->PushLuaUserdata(mState)) return 0;
    if (!CanRebuild(*object))
      USRefuse<"serializer.memberClass", "it refers to a {}, which scripts cannot make">(
          object->TypeName());
    return AffirmId(-1, [] { return ""; });
  }

  std::string Write(int first, int count) {
    std::string results;
    for (int root = 0; root < count; ++root) {
      const uint32_t id = AffirmId(
          first + root, [&] { return count > 1 ? fmt::format("result {}", root + 1) : "data"; });
      if (id == 0)
        USRefuse<"serializer.valueType", "a {} cannot be saved">(mState.Describe(first + root));
      results += fmt::format("{}objects [ {} ]", root > 0 ? ", " : "", id);
    }
    for (uint32_t id = 1; id <= mCount; ++id) {
      const USLuaScope scope(mState);
      lua_rawgeti(mState, GetValueById(), static_cast<int>(id));
      USLuaObject* object = mFinder.At(-1);
      mWriting = id;
      object ? WriteObject(id, *object) : WriteTable(id);
    }
    // An object's state is restored after that of the objects found through it.
    for (size_t left = mStates.size(); left > 0; --left) mFilling.Add("{}", mStates[left - 1]);

    std::string text =
        fmt::format("{}local objects, part = {{}}\nfor id = 1, {} do objects [ id ] = {{}} end\n",
                    kSaveHeader, mCount);
    mMaking.AppendTo(text);
    mFilling.AppendTo(text);
    constexpr int kMaxPlainResults = 100;  // Each takes one of a function's 250 registers.
    text += count > kMaxPlainResults
                ? fmt::format("return unpack ( {{ {} }}, 1, {} )\n", results, count)
                : fmt::format("return {}\n", results);
    if (text.size() > kMaxDataSize) USRefuse<"data.tooLarge", "{}">(DataTooLarge().reason);
    if (mLeftOutCount > 1) mFirstLeftOut += fmt::format(", and so are {} more", mLeftOutCount - 1);
    if (mLeftOutCount > 0) USWarn<"serializer.leftOut", "{}">(mFirstLeftOut);
    return text;
  }

 private:
  // How a table or an object was first reached.
  struct Origin {
    uint32_t parent;
    std::string step;  // Empty for what an object refers to.
    bool isInstanceTable = false;
  };

  int GetValueById() const { return mIdByValue + 1; }

  std::string DescribeOrigin(uint32_t id) const {
    constexpr size_t kLongest = 200;
    std::string place;
    for (; id != 0 && place.size() < kLongest; id = mOrigins[id - 1].parent)
      place.insert(0, mOrigins[id - 1].step);
    return id == 0 ? place : "..." + place;
  }

  bool CanRebuild(const USLuaObject& object) const {
    const USLuaScope scope(mState);
    const USLuaClass& luaClass = USLuaRuntime::Get().GetClassOf(object);
    luaClass.PushClassTable(mState);
    mState.PushField(-1, "new");
    return luaClass.GetSingleton() || (!mState.IsNil(-1) && !HasOwnNew(luaClass));
  }

  // Returns 0 for a value that is neither a table nor an object that a save can make.
  template <class DescribeStep>
  uint32_t AffirmId(int index, DescribeStep describeStep) {
    const USLuaValue value{mState, mState.AbsIndex(index)};
    if (const uint32_t id = mState.GetField(mIdByValue, value, 0U)) return id;
    const USLuaObject* object = mFinder.At(index);
    if (object ? !CanRebuild(*object) : !lua_istable(mState, index)) return 0;
    mOrigins.push_back({mWriting, describeStep()});
    mState.SetField(mIdByValue, value, ++mCount);
    mState.SetField(GetValueById(), mCount, value);
    return mCount;
  }

  // Returns "" for a value that is not saved. `key` is the stack index of its key, or 0.
  std::string Expression(int index, int key = 0) {
    switch (lua_type(mState, index)) {
      case LUA_TBOOLEAN:
        return lua_toboolean(mState, index) != 0 ? "true" : "false";
      case LUA_TNUMBER:
        return NumberLiteral(lua_tonumber(mState, index));
      case LUA_TSTRING:
        return StringLiteral(mState.GetValue(index, std::string_view()));
      default:
        const uint32_t id =
            AffirmId(index, [&] { return key != 0 ? DescribeKey(mState, key) : ""; });
        return id != 0 ? fmt::format("objects [ {} ]", id) : "";
    }
  }

  // Writes the table on top of the stack.
  void WriteTable(uint32_t id) {
    const int table = mState.GetTop();
    if (!mOrigins[id - 1].isInstanceTable && lua_getmetatable(mState, table) != 0 &&
        !std::exchange(mMetMetatable, true)) {
      Notices::Add<"serializer.metatable",
                   "MOAISerializer leaves out metatables, such as that of {}">(DescribeOrigin(id));
    }
    lua_settop(mState, table);
    for (lua_pushnil(mState); lua_next(mState, table) != 0; lua_pop(mState, 1)) {
      const std::string key = Expression(-2, table + 1);
      // The fallback is for games that load their saves without the usual globals.
      const bool isNull = lua_islightuserdata(mState, -1) && !lua_touserdata(mState, -1);
      const std::string value = key.empty() ? ""
                                : isNull    ? "MOAIJsonParser and MOAIJsonParser.JSON_NULL"
                                            : Expression(-1, table + 1);
      if (!value.empty()) {
        mFilling.Add("objects [ {} ][ {} ] = {}", id, key, value);
      } else if (mLeftOutCount++ == 0) {
        mFirstLeftOut =
            fmt::format("{}{} {} a {}, so it is left out of the save", DescribeOrigin(id),
                        DescribeKey(mState, -2), key.empty() ? "has as its key" : "is",
                        mState.Describe(key.empty() ? -2 : -1));
      }
    }
  }

  // Fills the table on top of the stack.
  void WriteState(USLuaObject& object) {
    const int state = mState.GetTop();
    const SavedClasses& classes = SavedClasses::Get();
    const USTypeInfo& type = object.GetRttiType();
    const bool isExtension = MOAIContext::Get().IsExtension(type);
    if (!classes.IsAllowed(type) && !isExtension)
      USRefuse<"serializer.losesState", "a copy would lose its state">();
    object.SerializeOut(mState, *this);
    lua_settop(mState, state);
    lua_pushnil(mState);
    if (lua_next(mState, state) == 0 && isExtension)
      USRefuse<"serializer.emptyState", "its SerializeOut saves nothing">();
    lua_settop(mState, state);
    StateArchive archive(mState, *this);
    classes.Exchange(archive, object);
  }

  void WriteObject(uint32_t id, USLuaObject& object) {
    const USLuaClass& luaClass = USLuaRuntime::Get().GetClassOf(object);
    const bool isSingleton = luaClass.GetSingleton() != nullptr;
    mMaking.Add("objects [ {0} ] = serializer:registerObjectID ( {1}{2}, {0} )", id,
                luaClass.GetName(), isSingleton ? "" : ".new ()");
    std::string members = "nil";
    if (!isSingleton && object.PushInstanceTable(mState)) {
      members = Expression(-1);
      mOrigins[mState.GetField(mIdByValue, USLuaValue{mState, mState.GetTop()}, id) - 1]
          .isInstanceTable = true;
    }
    lua_newtable(mState);
    const int state = mState.GetTop();
    try {
      isSingleton ? object.SerializeOut(mState, *this) : WriteState(object);
    } catch (const USLuaRefusal& refusal) {
      USRefuse<"serializer.object", "cannot save {}{} ({}): {}">(
          mOrigins[id - 1].step.empty() ? "a part of " : "", DescribeOrigin(id), luaClass.GetName(),
          refusal.what());
    }
    mStates.push_back(fmt::format("serializer:initObject ( objects [ {} ], {}, {} )", id, members,
                                  Expression(state)));
  }

  USLuaState mState;
  int mIdByValue;  // A table on the stack; the one above it maps the other way.
  uint32_t mCount = 0;
  uint32_t mWriting = 0;
  std::vector<Origin> mOrigins;  // By id, from 1.
  std::string mFirstLeftOut;
  size_t mLeftOutCount = 0;
  bool mMetMetatable = false;
  ObjectFinder mFinder;
  StatementList mMaking;
  StatementList mFilling;
  std::vector<std::string> mStates;
};

}  // namespace

std::string WriteSave(lua_State* L, int first, int count) {
  const USLuaScope scope(L);
  return SaveWriter(L).Write(first, count);
}

ObjectFinder::ObjectFinder(lua_State* L) : mState(L) {
  for (const auto& luaClass : USLuaRuntime::Get().GetClasses()) {
    if (!luaClass->GetSingleton()) continue;
    luaClass->PushClassTable(L);
    mSingletonByTable[lua_topointer(L, -1)] = luaClass->GetSingleton();
    lua_pop(L, 1);
  }
}

USLuaObject* ObjectFinder::At(int index) const {
  if (!lua_istable(mState, index)) return mState.GetLuaObject<USLuaObject>(index);
  const auto singleton = mSingletonByTable.find(lua_topointer(mState, index));
  return singleton == mSingletonByTable.end() ? nullptr : singleton->second;
}

}  // namespace tuff
