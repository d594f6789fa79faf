#include "moai/core/MOAIVec.h"

#include "moai/core/VecOperations.h"
#include "uslua/USLuaEmbedded.h"
#include "uslua/USLuaLeafCalls.h"

// Lua errors pass through the functions here, so they keep no C++ object with a destructor.
namespace {

using VecValue = MOAIVec::Value;

// A temporary's pointer holds a tag, a generation and an index, from the top bit down. The tag puts
// it at addresses where no heap lies. With 64-bit pointers, LuaJIT keeps 47 bits of a light
// userdata and allows 255 different values of the top 8 of those; this layout uses eight.
constexpr bool kHasWidePointers = sizeof(void*) >= 8;
constexpr unsigned kIndexBits = kHasWidePointers ? 24 : 22;
constexpr unsigned kGenerationBits = kHasWidePointers ? 18 : 8;
constexpr uint64_t kTemporaryTag = kHasWidePointers ? 5 : 3;
constexpr uint64_t kMaxTemporaries = uint64_t{1} << kIndexBits;
constexpr size_t kArenaKept = size_t{1} << 18U;

constexpr std::string_view kVectorsSource =
#include "vectors.lua.inc"
    ;

// A cdata temporary's stamp is the first plus its step's number. No other cdata is likely to hold
// a number in this range.
constexpr double kFirstStamp = 0x1.d5a3p51;
constexpr double kBoxStamp = kFirstStamp + 0x1p36;

struct CompiledVec {
  VecValue value;
  double stamp;

  static CompiledVec* At(lua_State* L, int index) {
    if (lua_type(L, index) <= LUA_TTHREAD) return nullptr;
    auto* vector = static_cast<CompiledVec*>(const_cast<void*>(lua_topointer(L, index)));
    if (!USLuaRuntime::Get().GetPool().Spans(vector)) return nullptr;
    return vector->stamp >= kFirstStamp && vector->stamp <= kBoxStamp ? vector : nullptr;
  }
};

struct VecBox {
  uint64_t typeTag;  // Tells a box from other userdata.
  VecValue value;

  uint64_t ExpectedTag() const { return reinterpret_cast<uintptr_t>(this) ^ 0x5851f42d4c957f2dU; }
};

VecValue* FindBox(lua_State* L, int index) {
  if (CompiledVec* vector = CompiledVec::At(L, index))
    return vector->stamp == kBoxStamp ? &vector->value : nullptr;
  auto* box = static_cast<VecBox*>(lua_touserdata(L, index));
  if (!box || lua_objlen(L, index) != sizeof(VecBox)) return nullptr;
  return box->typeTag == box->ExpectedTag() ? &box->value : nullptr;
}

bool IsTemporary(lua_State* L, int index) {
  if (const CompiledVec* vector = CompiledVec::At(L, index)) return vector->stamp != kBoxStamp;
  const auto bits = reinterpret_cast<uintptr_t>(lua_touserdata(L, index));
  return bits >> (kIndexBits + kGenerationBits) == kTemporaryTag && lua_islightuserdata(L, index);
}

VecValue VecArg(lua_State* L, int index) { return MOAIVec::Get().ReadOrRaise(L, index); }

// A vector, two numbers, or nothing for zero.
VecValue VecOrNumbers(lua_State* L, int index) {
  if (MOAIVec::HasVectorType(L, index)) return VecArg(L, index);
  return {luaL_optnumber(L, index, 0), luaL_optnumber(L, index + 1, 0)};
}

VecValue& BoxArg(lua_State* L) {
  VecValue* box = FindBox(L, 1);
  if (!box) luaL_error(L, "only a box can be changed; make one with MOAIVec.box");
  return *box;  // NOLINT(clang-analyzer-core.uninitialized.UndefReturn): luaL_error does not return
}

// Upvalues: the description for the reference, and the operation.
int ApplyOperation(lua_State* L) {
  const auto& operation = *static_cast<tuff::VecOperation*>(lua_touserdata(L, lua_upvalueindex(2)));
  MOAIVec& vectors = MOAIVec::Get();
  std::array<VecValue, 3> operands{};
  lua_settop(L, operands.size());  // A missing one is nil, as from vectors.lua.
  for (int i = 0; operation.takes[i] != 0; ++i) {
    const char letter = operation.takes[i];
    const bool isNumber = letter == 'n' || (letter == 'e' && lua_type(L, i + 1) == LUA_TNUMBER);
    operands[i] = isNumber ? VecValue(luaL_checknumber(L, i + 1)) : vectors.ReadOrRaise(L, i + 1);
  }
  const VecValue result = operation.apply(operands[0], operands[1], operands[2].x);
  if (operation.gives == 'v') return vectors.PushOrRaise(L, result);
  if (operation.gives == 'p') return USLuaPush(L, result);
  return operation.gives == 'n' ? USLuaPush(L, result.x) : USLuaPush(L, result.x != 0);
}

// The same for the FFI, which compiles no call that passes a struct.
void ApplyCompiled(VecValue* result, const tuff::VecOperation* operation, double ax, double ay,
                   double bx, double by, double c) {
  *result = operation->apply({ax, ay}, {bx, by}, c);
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
  VecValue& box = BoxArg(L);
  const std::string_view key = luaL_checkstring(L, 2);
  if (key != "x" && key != "y") return luaL_error(L, "a vector has only the fields x and y");
  (key == "x" ? box.x : box.y) = luaL_checknumber(L, 3);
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

int StoreInBox(lua_State* L) {
  BoxArg(L) = VecOrNumbers(L, 2);
  return 0;
}

// The metatable may be missing, as scripts can change the registry.
void SetVecMetatable(lua_State* L) {
  luaL_getmetatable(L, "MOAIVec");
  luaL_checktype(L, -1, LUA_TTABLE);
  lua_setmetatable(L, -2);
}

int NewBox(lua_State* L) {
  const VecValue value = VecOrNumbers(L, 1);
  auto* box = new (lua_newuserdata(L, sizeof(VecBox))) VecBox{0, value};
  box->typeTag = box->ExpectedTag();
  SetVecMetatable(L);
  return 1;
}

int NewTemporary(lua_State* L) { return MOAIVec::Get().PushOrRaise(L, VecOrNumbers(L, 1)); }

int IsVector(lua_State* L) { return USLuaPush(L, MOAIVec::Get().Read(L, 1).has_value()); }

const char* DescribeResults(char letter) {
  if (letter == 'v') return "any";
  if (letter == 'p') return "number, number";
  return letter == 'n' ? "number" : "boolean";
}

}  // namespace

MOAIVec::MOAIVec() : mStamp(kFirstStamp) { RTTI_SINGLE(USLuaObject) }

void MOAIVec::RegisterLuaClass(USLuaState& state) {
  const int classTable = lua_gettop(state);
  luaL_newmetatable(state, "MOAIVec");
  const int metatable = lua_gettop(state);
  lua_newtable(state);
  const int methods = lua_gettop(state);
  const auto set = [&](int table, const char* name, lua_CFunction function, const void* described,
                       const void* operation) {
    lua_pushlightuserdata(state, const_cast<void*>(described));
    lua_pushlightuserdata(state, const_cast<void*>(operation));
    lua_pushcclosure(state, function, 2);
    lua_setfield(state, table, name);
  };
  // The binder's entry is not made for functions that raise errors, so it only describes these.
  const auto add = [&](const char* name, lua_CFunction function, const char* params,
                       const char* results, const char* doc, const void* operation = nullptr) {
    const USLuaMethod& described =
        state.Function(name, doc, function).Takes(params).Returns(results);
    set(classTable, name, function, &described, operation);
  };
  lua_newtable(state);  // Takes the binder's entries.
  add("box", NewBox, "x?: any, y?: number", "any",
      "Returns a vector that may be kept, from a vector or from x and y.");
  add("isVector", IsVector, "value: any", "boolean",
      "Returns whether a value is a box, or a temporary of this step.");
  add("temp", NewTemporary, "x?: any, y?: number", "any",
      "Returns a vector that lasts until the step ends.");
  add("store", StoreInBox, "box: any, x?: any, y?: number", "",
      "Puts a vector, or x and y, into a box.");
  set(methods, "store", StoreInBox, nullptr, nullptr);
  for (const tuff::VecOperation& operation : tuff::GetVecOperations()) {
    set(operation.doc ? methods : metatable, operation.name, ApplyOperation, nullptr, &operation);
    if (!operation.doc) continue;
    add(operation.name, ApplyOperation, operation.params, DescribeResults(operation.gives),
        operation.doc, &operation);
  }
  set(metatable, "__newindex", AssignToVec, nullptr, nullptr);
  set(metatable, "__tostring", DescribeVec, nullptr, nullptr);
  lua_settop(state, methods);
  lua_pushcclosure(state, IndexVec, 1);
  lua_setfield(state, metatable, "__index");
  AddCompiledForms(state);
  lua_settop(state, classTable);
}

// The class table and the metatable are on top of the stack.
void MOAIVec::AddCompiledForms(const USLuaState& state) {
  const int metatable = lua_gettop(state);
  if (!USLuaLeafCalls::PushCompiler(state)) return;
  const int compiler = lua_gettop(state);
  lua_newtable(state);
  for (const tuff::VecOperation& operation : tuff::GetVecOperations()) {
    lua_newtable(state);
    state.SetField(-1, "takes", operation.takes);
    state.SetField(-1, "gives", std::string_view(&operation.gives, 1));
    lua_pushlightuserdata(state, const_cast<tuff::VecOperation*>(&operation));
    lua_setfield(state, -2, "address");
    lua_setfield(state, -2, operation.name);
  }
  const int operations = lua_gettop(state);
  tuff::CompileLua(kVectorsSource, "=[C]").Push(state);
  for (const int table : {compiler, metatable - 1, metatable, operations})
    lua_pushvalue(state, table);
  lua_pushlightuserdata(state, reinterpret_cast<void*>(ApplyCompiled));
  lua_pushlightuserdata(state, &mStamp);
  state.Push(kBoxStamp);
  state.DebugCall(7, 0);
}

bool MOAIVec::HasVectorType(lua_State* L, int index) {
  return lua_isuserdata(L, index) != 0 || CompiledVec::At(L, index);
}

bool MOAIVec::PushTemporary(lua_State* L, Value value) {
  if (mArena.size() == kMaxTemporaries) return false;
  const auto bits = static_cast<uintptr_t>(
      (kTemporaryTag << kGenerationBits | mGeneration) << kIndexBits | mArena.size());
  mArena.push_back(value);
  lua_pushlightuserdata(L, reinterpret_cast<void*>(bits));  // NOLINT(*-int-to-ptr)
  // All light userdata share one metatable, so it is set only once a game makes a vector.
  if (!std::exchange(mHasMetatable, true)) [[unlikely]]
    SetVecMetatable(L);
  return true;
}

std::optional<MOAIVec::Value> MOAIVec::Read(lua_State* L, int index) const {
  const uint64_t first = (kTemporaryTag << kGenerationBits | mGeneration) << kIndexBits;
  const uint64_t position = reinterpret_cast<uintptr_t>(lua_touserdata(L, index)) - first;
  if (position < mArena.size()) return mArena[static_cast<size_t>(position)];
  if (const CompiledVec* vector = CompiledVec::At(L, index))
    return vector->stamp >= mStamp ? std::optional(vector->value) : std::nullopt;
  const VecValue* box = FindBox(L, index);
  return box ? std::optional(*box) : std::nullopt;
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
  ++mStamp;
  if (mArena.empty()) return;
  // Frees the memory that one unusually busy step needed.
  if (mArena.capacity() > kArenaKept && mArena.size() < mArena.capacity() / 8)
    mArena.shrink_to_fit();
  mArena.clear();
  mGeneration = (mGeneration + 1) % (uint64_t{1} << kGenerationBits);
}
