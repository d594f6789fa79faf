#include "uslua/USLuaState.h"

#include "uslua/USLuaRuntime.h"

void USLuaReserveStack(lua_State* L, size_t count) {
  constexpr size_t kLargest = 1000000;  // Above any Lua's limit, and safe as an int.
  if (count > kLargest || lua_checkstack(L, static_cast<int>(count) + LUA_MINSTACK) == 0) {
    USRefuse<"memory.stackFull", "{} values do not fit on Lua's stack">(count);
  }
}

void USLuaPackValues(lua_State* L, int count) {
  if (count == 0) return lua_pushnil(L);
  lua_createtable(L, count, 0);
  lua_insert(L, -count - 1);
  for (int place = count; place > 0; --place) lua_rawseti(L, -place - 1, place);
}

void USLuaStoreEntry(lua_State* L) {
  const USLuaState state(L);
  if (state.IsNil(-2) || std::isnan(state.GetValue(-2, 0.0)))
    USRefuse<"call.resultKey", "a table's key cannot be {}">(state.Describe(-2));
  lua_rawset(L, -3);
}

std::string USLuaState::Describe(int index) const {
  if (const USLuaHandle* handle = USLuaHandle::At(mState, index)) {
    return (handle->object ? "" : "a collected ") + handle->type->GetName();
  }
  if (IsType(index, LUA_TNUMBER)) {
    const double number = lua_tonumber(mState, index);
    return std::isnan(number) ? "NaN" : fmt::format("the number {}", number);
  }
  return IsNil(index) ? "nil" : luaL_typename(mState, index);
}

double USLuaState::ReadListedNumber(int index, int ordinal, double fallback) const {
  const bool isNumber = IsType(index, LUA_TNUMBER);
  const double number = isNumber ? lua_tonumber(mState, index) : fallback;
  if ((isNumber ? std::isnan(number) : !IsNil(index)) && USLuaRuntime::Get().ChecksArguments()) {
    USLuaRuntime::Get().GetLog().AddWarning(
        {USDescribe<"argument.listedNumber", "value {} must be a number, got {}",
                    USLogId::ParamTypeMismatch>(ordinal, Describe(index)),
         false});
  }
  return number;
}

void USLuaState::RefuseValue(int index, std::string_view expected) const {
  USRefuse<"argument.expected", "expected a {}, got {}", USLogId::ParamTypeMismatch>(
      expected, Describe(index));
}

bool USLuaState::CheckParams(int first, std::string_view format) const {
  // In the order of Lua's type numbers, from LUA_TBOOLEAN.
  constexpr std::string_view kLetters = "BLNSTFUC";
  for (size_t position = 0; position < format.size(); ++position) {
    const size_t letter = kLetters.find(format[position]);
    const int index = first + static_cast<int>(position);
    if (letter == std::string_view::npos) continue;
    const int type = LUA_TBOOLEAN + static_cast<int>(letter);
    if (IsType(index, type)) continue;
    USWarn<"argument.format", "value {} of the call must be a {}, got {}",
           USLogId::ParamTypeMismatch>(index, lua_typename(mState, type), Describe(index));
    return false;
  }
  return true;
}

void* USLuaState::FindSelf(const USTypeInfo& type, std::string_view format) const {
  void* self = USLuaHandle::ObjectAt(mState, 1, type);
  if (self) return CheckParams(1, format) ? self : nullptr;
  USWarn<"argument.self", "self must be a {}, got {}", USLogId::BadCast>(type.GetName(),
                                                                         Describe(1));
  return nullptr;
}

int USLuaState::EndRefusedCall() const {
  // The closure of a bound method has an upvalue, and reports warnings itself. A function that was
  // put in the table with luaL_register has nothing around it.
  if (!lua_isnone(mState, lua_upvalueindex(1))) return 0;
  lua_Debug frame{};
  if (lua_getstack(mState, 0, &frame) != 0) lua_getinfo(mState, "n", &frame);
  const bool raise =
      USLuaRuntime::Get().GetLog().FlushWarnings(mState, frame.name ? frame.name : "?");
  return raise ? lua_error(mState) : 0;
}

bool USLuaState::DebugCall(int argCount, int resultCount) const {
  return USLuaRuntime::Get().Call(mState, argCount, resultCount);
}

int USLuaState::PushErrorHandler() const { return USLuaRuntime::Get().PushErrorHandler(mState); }

bool USLuaState::CallWithHandler(int handler, int argCount, int resultCount) const {
  return USLuaRuntime::Get().CallWithHandler(mState, handler, argCount, resultCount);
}

USLuaMethod& USLuaState::Method(const char* name, const char* doc, lua_CFunction handWritten) {
  USLuaClass& owner = GetRegistering();
  return owner.AddMethod(mState, {owner, name, doc, Receiver::FirstArgument, handWritten});
}

USLuaMethod& USLuaState::Function(const char* name, const char* doc, lua_CFunction handWritten) {
  USLuaClass& owner = GetRegistering();
  return owner.AddMethod(mState, {owner, name, doc, Receiver::None, handWritten});
}

void USLuaState::RefuseNew() {
  Function("new", "Refused: only the engine makes these.", [] {
    USRefuse<"class.noNew", "only the engine makes instances of this class",
             USLogId::NewIsUnsupported>();
  });
}

USLuaMethod& USLuaState::AddMethod(const char* name, const char* doc, Role role,
                                   const USLuaMethod::Signature& signature, const USLuaType& result,
                                   std::initializer_list<USLuaParamName> names,
                                   bool hasLiteralTexts) {
  USLuaClass& owner = GetRegistering();
  USLuaMethod described(owner, name, doc, role, signature, {names.begin(), names.size()});
  if (!hasLiteralTexts) described.KeepTexts();
  USLuaMethod& method = owner.AddMethod(mState, std::move(described));
  method.SetResultType(result);
  return method;
}

bool USLuaState::IsRegistering(const USTypeInfo& type) const {
  return &GetRegistering().GetType() == &type;
}

void USLuaState::Field(const char* name, const char* type, const char* doc) {
  if (mRegistering) mRegistering->AddField(mState, name, type ? type : "any", doc);
}

void USLuaState::SetNumberConstant(const char* name, double value) { SetField(-1, name, value); }

USLuaClass& USLuaState::GetRegistering() const {
  if (!mRegistering)
    USRefuse<"binding.place", "functions are bound in RegisterLuaClass or RegisterLuaFuncs">();
  return *mRegistering;
}

USLuaNumbers USLuaNumbers::Gather(const USLuaArgs& args) {
  // A sparse table can have a huge length.
  constexpr size_t kMostNumbers = size_t{1} << 24U;
  struct Gathered : std::vector<double> {};
  const USLuaState& state = args.state;
  const bool inTable = state.IsType(args.first, LUA_TTABLE);
  const size_t count = inTable ? lua_objlen(state, args.first) : static_cast<size_t>(args.count);
  if (count > kMostNumbers)
    USRefuse<"argument.numberCount", "{} numbers are over the limit of {}">(count, kMostNumbers);
  std::vector<double>& numbers = USLuaRuntime::Get().GetService<Gathered>();
  numbers.clear();
  for (int i = 0; i < static_cast<int>(count); ++i) {
    if (inTable) lua_rawgeti(state, args.first, i + 1);
    numbers.push_back(state.ReadListedNumber(inTable ? -1 : args.first + i, i + 1, 0));
    if (inTable) lua_pop(state, 1);
  }
  return {numbers};
}

USLuaScope::USLuaScope() : USLuaScope(USLuaRuntime::Get().GetMainThread()) {}

USLuaScope::USLuaScope(lua_State* L) : USLuaState(L), mTop(lua_gettop(L)) {
  if (const USLuaRuntime* runtime = USLuaRuntime::GetCurrent()) runtime->RequireLua();
  lua_checkstack(L, LUA_MINSTACK);
}
