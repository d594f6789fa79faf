#include "moai/gameplay/MOAIVec.h"

// Lua errors pass through the functions here, so they keep no C++ object with a destructor.
namespace {

using VecValue = MOAIVec::Value;

// A temporary's bits are tag, generation, index. LuaJIT keeps 47 bits of a light userdata, and only
// 255 different values of the top 8 of those; this layout takes eight. Heaps do not lie at the tag.
constexpr unsigned kIndexBits = 24;
constexpr unsigned kGenerationBits = 18;
constexpr uint64_t kTemporaryTag = 5;
constexpr uint64_t kMaxTemporaries = uint64_t{1} << kIndexBits;
constexpr size_t kArenaKept = size_t{1} << 18U;
static_assert(sizeof(void*) == sizeof(uint64_t));

struct VecBox {
  uintptr_t seal;  // Tells it from other userdata.
  VecValue value;

  uintptr_t ExpectedSeal() const { return reinterpret_cast<uintptr_t>(this) ^ 0x5851f42d4c957f2dU; }

  static VecBox* At(lua_State* L, int index) {
    auto* box = static_cast<VecBox*>(lua_touserdata(L, index));
    if (!box || lua_objlen(L, index) != sizeof(VecBox)) return nullptr;
    return box->seal == box->ExpectedSeal() ? box : nullptr;
  }
};

bool IsTemporary(lua_State* L, int index) {
  const auto bits = reinterpret_cast<uintptr_t>(lua_touserdata(L, index));
  return bits >> (kIndexBits + kGenerationBits) == kTemporaryTag && lua_islightuserdata(L, index);
}

VecValue VecArg(lua_State* L, int index) { return MOAIVec::Get().ReadOrRaise(L, index); }
int ReturnVec(lua_State* L, VecValue value) { return MOAIVec::Get().PushOrRaise(L, value); }

double DotOf(VecValue a, VecValue b) { return a.x * b.x + a.y * b.y; }
double LengthOf(VecValue value) { return std::sqrt(DotOf(value, value)); }

VecValue ScaledTo(VecValue value, double length) {
  const double present = LengthOf(value);
  return present > 0 ? value * (length / present) : VecValue(0);
}

// A vector, two numbers, or nothing for zero.
VecValue VecOrNumbers(lua_State* L, int index) {
  if (lua_isuserdata(L, index) != 0) return VecArg(L, index);
  return {luaL_optnumber(L, index, 0), luaL_optnumber(L, index + 1, 0)};
}

VecValue VecOrScalar(lua_State* L, int index) {
  return lua_type(L, index) == LUA_TNUMBER ? VecValue(lua_tonumber(L, index)) : VecArg(L, index);
}

VecBox& BoxArg(lua_State* L) {
  VecBox* box = VecBox::At(L, 1);
  if (!box) luaL_error(L, "only a box can be changed; make one with MOAIVec.box");
  return *box;  // NOLINT(clang-analyzer-core.uninitialized.UndefReturn): luaL_error does not return
}

// Upvalue: the methods.
int IndexVec(lua_State* L) {
  const VecValue value = VecArg(L, 1);
  size_t size = 0;
  const char* key = lua_type(L, 2) == LUA_TSTRING ? lua_tolstring(L, 2, &size) : nullptr;
  if (size == 1 && (*key == 'x' || *key == 'y'))
    return USLuaPush(L, *key == 'x' ? value.x : value.y);
  lua_settop(L, 2);
  lua_gettable(L, lua_upvalueindex(1));
  return 1;
}

int AssignToVec(lua_State* L) {
  VecBox& box = BoxArg(L);
  const std::string_view key = luaL_checkstring(L, 2);
  if (key != "x" && key != "y") return luaL_error(L, "a vector has only the fields x and y");
  (key == "x" ? box.value.x : box.value.y) = luaL_checknumber(L, 3);
  return 0;
}

int DescribeVec(lua_State* L) {
  if (const std::optional<VecValue> value = MOAIVec::Get().Read(L, 1)) {
    lua_pushfstring(L, "(%f, %f)", value->x, value->y);
  } else if (IsTemporary(L, 1)) {
    lua_pushliteral(L, "(expired vector)");
  } else {
    // Light userdata share one metatable, so JSON's null comes here too, and prints as it did.
    lua_pushfstring(L, "userdata: %p", lua_touserdata(L, 1));
  }
  return 1;
}

constexpr std::array<luaL_Reg, 7> kVecOperators{{
    {"__add", [](lua_State* L) { return ReturnVec(L, VecArg(L, 1) + VecArg(L, 2)); }},
    {"__sub", [](lua_State* L) { return ReturnVec(L, VecArg(L, 1) - VecArg(L, 2)); }},
    {"__mul", [](lua_State* L) { return ReturnVec(L, VecOrScalar(L, 1) * VecOrScalar(L, 2)); }},
    {"__div", [](lua_State* L) { return ReturnVec(L, VecOrScalar(L, 1) / VecOrScalar(L, 2)); }},
    {"__unm", [](lua_State* L) { return ReturnVec(L, 0.0 - VecArg(L, 1)); }},
    {"__newindex", AssignToVec},
    {"__tostring", DescribeVec},
}};

struct VecFunction {
  const char* name;
  const char* doc;
  const char* params;
  const char* results;
  lua_CFunction function;
};

// Each is a method of vectors, and a function of the class.
constexpr std::array<VecFunction, 15> kVecMethods{{
    {"angle", "Returns the direction in degrees, anticlockwise from the x axis.", "v: any",
     "number",
     [](lua_State* L) {
       const VecValue v = VecArg(L, 1);
       return USLuaPush(L, std::atan2(v.y, v.x) * 180 / std::numbers::pi);
     }},
    {"cross", "Returns the z of the cross product.", "a: any, b: any", "number",
     [](lua_State* L) {
       const VecValue b = VecArg(L, 2);
       return USLuaPush(L, DotOf(VecArg(L, 1), {b.y, -b.x}));
     }},
    {"distance", "Returns the distance between two points.", "a: any, b: any", "number",
     [](lua_State* L) { return USLuaPush(L, LengthOf(VecArg(L, 1) - VecArg(L, 2))); }},
    {"dot", "Returns the dot product.", "a: any, b: any", "number",
     [](lua_State* L) { return USLuaPush(L, DotOf(VecArg(L, 1), VecArg(L, 2))); }},
    {"equals", "Returns whether two vectors have the same x and y.", "a: any, b: any", "boolean",
     [](lua_State* L) { return USLuaPush(L, VecArg(L, 1) == VecArg(L, 2)); }},
    {"length", "Returns the length.", "v: any", "number",
     [](lua_State* L) { return USLuaPush(L, LengthOf(VecArg(L, 1))); }},
    {"lerp", "Returns the point at a fraction of the way from a to b.",
     "a: any, b: any, fraction: number", "any",
     [](lua_State* L) {
       const VecValue from = VecArg(L, 1);
       return ReturnVec(L, from + (VecArg(L, 2) - from) * luaL_checknumber(L, 3));
     }},
    {"limited", "Returns the vector, shortened if it is longer than a length.",
     "v: any, length: number", "any",
     [](lua_State* L) {
       const VecValue v = VecArg(L, 1);
       const double limit = luaL_checknumber(L, 2);
       return ReturnVec(L, LengthOf(v) > limit ? ScaledTo(v, limit) : v);
     }},
    {"normalized", "Returns the vector at length 1; zero stays zero.", "v: any", "any",
     [](lua_State* L) { return ReturnVec(L, ScaledTo(VecArg(L, 1), 1)); }},
    {"perpendicular", "Returns the vector turned a quarter anticlockwise.", "v: any", "any",
     [](lua_State* L) {
       const VecValue v = VecArg(L, 1);
       return ReturnVec(L, {0.0 - v.y, v.x});
     }},
    {"rotated", "Returns the vector turned anticlockwise.", "v: any, degrees: number", "any",
     [](lua_State* L) {
       const VecValue v = VecArg(L, 1);
       const double radians = luaL_checknumber(L, 2) * std::numbers::pi / 180;
       return ReturnVec(L, v * std::cos(radians) + VecValue(-v.y, v.x) * std::sin(radians));
     }},
    {"store", "Puts a vector, or x and y, into a box.", "box: any, x?: any, y?: number", "",
     [](lua_State* L) {
       BoxArg(L).value = VecOrNumbers(L, 2);
       return 0;
     }},
    {"unbox", "Returns a temporary copy.", "box: any", "any",
     [](lua_State* L) { return ReturnVec(L, VecArg(L, 1)); }},
    {"unpack", "Returns x and y.", "v: any", "number, number",
     [](lua_State* L) { return USLuaPush(L, VecArg(L, 1)); }},
    {"withLength", "Returns the vector at another length; zero stays zero.",
     "v: any, length: number", "any",
     [](lua_State* L) { return ReturnVec(L, ScaledTo(VecArg(L, 1), luaL_checknumber(L, 2))); }},
}};

void PushVecMetatable(lua_State* L) {
  if (luaL_newmetatable(L, "MOAIVec") == 0 && lua_istable(L, -1)) return;
  luaL_checktype(L, -1, LUA_TTABLE);
  const auto add = [&](const char* name, lua_CFunction function, int upvalues) {
    lua_pushcclosure(L, function, upvalues);
    lua_setfield(L, -2, name);
  };
  for (const luaL_Reg& entry : kVecOperators) add(entry.name, entry.func, 0);
  lua_createtable(L, 0, kVecMethods.size());
  for (const VecFunction& method : kVecMethods) add(method.name, method.function, 0);
  add("__index", IndexVec, 1);
}

constexpr std::array<VecFunction, 3> kVecConstructors{{
    {"box", "Returns a vector that may be kept, from a vector or from x and y.",
     "x?: any, y?: number", "any",
     [](lua_State* L) {
       const VecValue value = VecOrNumbers(L, 1);
       auto* box = new (lua_newuserdata(L, sizeof(VecBox))) VecBox{0, value};
       box->seal = box->ExpectedSeal();
       PushVecMetatable(L);
       lua_setmetatable(L, -2);
       return 1;
     }},
    {"isVector", "Returns whether a value is a box, or a temporary of this step.", "value: any",
     "boolean", [](lua_State* L) { return USLuaPush(L, MOAIVec::Get().Read(L, 1).has_value()); }},
    {"temp", "Returns a vector that lasts until the step ends, and makes no garbage.",
     "x?: any, y?: number", "any", [](lua_State* L) { return ReturnVec(L, VecOrNumbers(L, 1)); }},
}};

}  // namespace

MOAIVec::MOAIVec() { RTTI_SINGLE(USLuaObject) }

void MOAIVec::RegisterLuaClass(USLuaState& state) {
  const auto add = [&](const VecFunction& entry) {
    USLuaMethod& described = state.Function(entry.name, entry.doc, entry.function);
    described.Takes(entry.params).Returns(entry.results);
    // The binder's entry is not made for functions that raise errors. The reference reads the
    // upvalue.
    lua_pushlightuserdata(state, &described);
    lua_pushcclosure(state, entry.function, 1);
    lua_setfield(state, -2, entry.name);
  };
  for (const VecFunction& entry : kVecConstructors) add(entry);
  for (const VecFunction& entry : kVecMethods) add(entry);
}

bool MOAIVec::PushTemporary(lua_State* L, Value value) {
  if (mArena.size() == kMaxTemporaries) return false;
  const uint64_t bits =
      (kTemporaryTag << kGenerationBits | mGeneration) << kIndexBits | mArena.size();
  mArena.push_back(value);
  lua_pushlightuserdata(L, reinterpret_cast<void*>(bits));  // NOLINT(*-int-to-ptr)
  // Not before, so that nothing changes for a game that makes no vector.
  if (!std::exchange(mHasMetatable, true)) [[unlikely]] {
    PushVecMetatable(L);
    lua_setmetatable(L, -2);
  }
  return true;
}

std::optional<MOAIVec::Value> MOAIVec::Read(lua_State* L, int index) const {
  const uint64_t first = (kTemporaryTag << kGenerationBits | mGeneration) << kIndexBits;
  const uint64_t position = reinterpret_cast<uintptr_t>(lua_touserdata(L, index)) - first;
  if (position < mArena.size()) return mArena[position];
  const VecBox* box = VecBox::At(L, index);
  return box ? std::optional(box->value) : std::nullopt;
}

int MOAIVec::PushOrRaise(lua_State* L, Value value) {
  if (PushTemporary(L, value)) return 1;
  return luaL_error(L, "more than %d temporary vectors in one step",
                    static_cast<int>(kMaxTemporaries));
}

MOAIVec::Value MOAIVec::ReadOrRaise(lua_State* L, int index) const {
  if (const std::optional<Value> value = Read(L, index)) return *value;
  if (IsTemporary(L, index)) {
    luaL_error(L, "this temporary vector is from an earlier step; keep one with MOAIVec.box");
  }
  luaL_error(L, "expected a vector, got %s", luaL_typename(L, index));
  return {};
}

void MOAIVec::ExpireTemporaries() {
  if (mArena.empty()) return;
  // Gives back what one unusual step took.
  if (mArena.capacity() > kArenaKept && mArena.size() < mArena.capacity() / 8)
    mArena.shrink_to_fit();
  mArena.clear();
  mGeneration = (mGeneration + 1) % (uint64_t{1} << kGenerationBits);
}
