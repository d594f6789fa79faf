#include "uslua/USLuaMethod.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "uslua/USLuaLimits.h"
#include "uslua/USLuaMistakes.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

std::string DescribeExpected(const USLuaMethod::Param& param) {
  switch (param.kind) {
    case USLuaKind::Number:
      return std::isinf(param.declared.limit) ? "a number" : "a finite number";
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
      return "a " + param.objectType->GetName();
    default:
      return "given";
  }
}

// Returns whether the value has the parameter's type.
bool ReadValue(lua_State* L, int index, const USLuaMethod::Param& param, USLuaArg& arg) {
  const int type = lua_type(L, index);
  arg.index = index;
  switch (param.kind) {
    case USLuaKind::Number:
    case USLuaKind::Count:
      if (type == LUA_TFUNCTION && param.fromFunction) {
        arg.number = param.fromFunction(L, index);
        return true;
      }
      arg.number = type == LUA_TNUMBER ? lua_tonumber(L, index) : param.declared.defaultNumber;
      return type == LUA_TNUMBER;
    case USLuaKind::Boolean:
      arg.number = type == LUA_TBOOLEAN ? lua_toboolean(L, index) : param.declared.defaultNumber;
      return type == LUA_TBOOLEAN;
    case USLuaKind::String:
      arg.size = std::strlen(param.declared.defaultText);
      arg.text =
          type == LUA_TSTRING ? lua_tolstring(L, index, &arg.size) : param.declared.defaultText;
      return type == LUA_TSTRING;
    case USLuaKind::Function:
      return type == LUA_TFUNCTION;
    case USLuaKind::Table:
      return type == LUA_TTABLE;
    case USLuaKind::Any:
      return type > LUA_TNIL;
    case USLuaKind::Rest:
      return true;
    case USLuaKind::Object:
    case USLuaKind::NullableObject:
      arg.object = USLuaHandle::ObjectAt(L, index, *param.objectType);
      return arg.object != nullptr;
  }
  return false;
}

bool IsAcceptable(lua_State* L, int index, const USLuaMethod::Param& param, const USLuaArg& arg,
                  bool lenient) {
  switch (param.kind) {
    case USLuaKind::Object:
      return arg.given;
    case USLuaKind::NullableObject:
      return arg.given || lua_toboolean(L, index) == 0;
    case USLuaKind::Table:
    case USLuaKind::Function:
    case USLuaKind::Any:
      return arg.given || param.declared.optional;
    case USLuaKind::Count:
      if (!USIsCount(arg.number)) return false;
      [[fallthrough]];
    default:
      return arg.given || param.declared.optional || lenient;
  }
}

// For an optional argument that is not of its type. False stands for "none", as in `on and f`.
bool IsLeftOut(lua_State* L, int index, const USLuaMethod::Param& param) {
  const bool mayBeFalse = param.kind != USLuaKind::Number && param.kind != USLuaKind::Count &&
                          param.kind != USLuaKind::String;
  return lua_isnoneornil(L, index) || (mayBeFalse && lua_toboolean(L, index) == 0);
}

// A mistake that leaves a call possible stops it only in strict mode.
bool StopsAtMistakes() { return USLuaRuntime::Get().GetLog().IsStrict(); }

}  // namespace

USLuaMethod::USLuaMethod(const USLuaClass& owner, const char* name, const char* doc,
                         const Signature& signature, std::span<const USLuaParamName> names)
    : mThunk(signature.thunk),
      mSelfType(signature.selfType ? &signature.selfType() : nullptr),
      mResults(signature.results),
      mReceiver(signature.receiver),
      mIsPlain(signature.isPlain),
      mIsLeaf(signature.isLeaf),
      mOwner(&owner),
      mName(name),
      mDoc(doc) {
  if (mReceiver == Receiver::Singleton) {
    USLuaObject* singleton = owner.GetSingleton();
    if (!singleton) USRefuse("{} needs an instance, so bind it with Method", GetFullName());
    mSingleton = singleton->GetRttiType().Upcast(dynamic_cast<void*>(singleton), *mSelfType);
    if (!mSingleton) USRefuse("{} needs RTTI_EXTEND({})", owner.GetName(), mSelfType->GetName());
  }
  mParams.reserve(signature.params.size());
  for (size_t i = 0; i < signature.params.size(); ++i) {
    const USLuaParamType& type = signature.params[i];
    mParams.push_back(
        {type.kind, type.objectType ? &type.objectType() : nullptr, names[i], type.fromFunction});
  }
}

USLuaMethod::USLuaMethod(const USLuaClass& owner, const char* name, const char* doc,
                         Receiver receiver, lua_CFunction handWritten)
    : mReceiver(receiver), mHandWritten(handWritten), mOwner(&owner), mName(name), mDoc(doc) {}

std::string USLuaMethod::GetFullName() const {
  return fmt::format("{}{}{}", mOwner->GetName(), mReceiver == Receiver::FirstArgument ? ':' : '.',
                     mName);
}

void USLuaMethod::PushClosure(lua_State* L) {
  lua_pushlightuserdata(L, this);
  lua_pushcclosure(L, Enter, 1);
}

USLuaMethod* USLuaMethod::FromClosure(lua_State* L, int index) {
  if (lua_tocfunction(L, index) != Enter || !lua_getupvalue(L, index, 1)) return nullptr;
  auto* method = static_cast<USLuaMethod*>(lua_touserdata(L, -1));
  lua_pop(L, 1);
  return method;
}

[[gnu::always_inline]] inline USLuaMethod::Fit USLuaMethod::ReadArguments(lua_State* L,
                                                                          USLuaArg* args) const {
  int index = GetFirstIndex();
  Fit fit;
  for (const Param& param : mParams) {
    USLuaArg& arg = args[fit.count];
    bool isMistake = false;
    // Most arguments are numbers that are there.
    if (param.kind == USLuaKind::Number && lua_type(L, index) == LUA_TNUMBER) [[likely]] {
      arg.number = lua_tonumber(L, index);
      arg.given = true;
      isMistake = !(std::abs(arg.number) <= param.declared.limit);
    } else {
      arg.given = ReadValue(L, index, param, arg);
      const bool checks = USLuaRuntime::Get().ChecksArguments();
      if (!IsAcceptable(L, index, param, arg, !mNextOverload && !checks)) break;
      isMistake = !arg.given && checks && !IsLeftOut(L, index, param);
    }
    if (isMistake) [[unlikely]]
      fit.mistake = std::min(fit.mistake, fit.count);
    ++index;
    ++fit.count;
  }
  return fit;
}

[[gnu::always_inline]] inline int USLuaMethod::CallThunk(lua_State* L, void* self,
                                                         const USLuaArg* args) const {
  std::array<USLuaResult, kMaxResults> results;  // NOLINT(*-member-init): the thunk fills it
  const int count = mThunk(L, self, args, results.data());
  if (count == 0 || mResults.form == Results::Form::Pushed) return count;
  if (mResults.form == Results::Form::Object) return results[0].object->PushLuaUserdata(L) ? 1 : 0;
  for (int i = 0; i < count; ++i) {
    if ((mResults.booleans >> i & 1U) != 0) {
      lua_pushboolean(L, static_cast<int>(results[i].number != 0));
    } else {
      lua_pushnumber(L, results[i].number);
    }
  }
  return count;
}

[[gnu::always_inline]] inline int USLuaMethod::Invoke(lua_State* L) const {
  if (mReceiver != Receiver::FirstArgument && IsCalledWithColon(L)) [[unlikely]] {
    USLuaRuntime::Get().GetLog().AddWarning(
        {USLogId::ParamTypeMismatch, "call it with '.', not ':'", false});
    if (StopsAtMistakes()) return 0;
  }
  if (mHandWritten) return mHandWritten(L);
  std::array<USLuaArg, kMaxParams> args;  // NOLINT(*-member-init): filled as far as it is read
  const USLuaMethod* closest = this;
  size_t closestFit = 0;
  for (const USLuaMethod* form = this; form; form = form->mNextOverload) {
    void* self = form->mSingleton;
    if (form->mReceiver == Receiver::FirstArgument) {
      self = USLuaHandle::ObjectAt(L, 1, *form->mSelfType);
      if (!self) [[unlikely]] {
        form->WarnAboutSelf(L);
        return 0;
      }
    }
    const Fit fit = form->ReadArguments(L, args.data());
    if (fit.count == form->mParams.size()) [[likely]] {
      if (fit.mistake < fit.count) [[unlikely]] {
        form->WarnAboutArgument(L, fit.mistake);
        if (StopsAtMistakes()) return 0;
      }
      return form->CallThunk(L, self, args.data());
    }
    if (fit.count >= closestFit) {
      closest = form;
      closestFit = fit.count;
    }
  }
  closest->WarnAboutArgument(L, closestFit);
  return 0;
}

// Lua errors jump over this frame, so it has no local with a destructor.
int USLuaMethod::Enter(lua_State* L) {
  const auto& method = *static_cast<const USLuaMethod*>(lua_touserdata(L, lua_upvalueindex(1)));
  USLuaRuntime& runtime = USLuaRuntime::Get();
  const int walkDepth = runtime.mWalkDepth++;
  int results = 0;
  try {
    results = method.Invoke(L);
  } catch (const std::exception&) {
    WarnOfException();
  }
  runtime.mWalkDepth = walkDepth;
  if (runtime.GetLog().HasWarnings()) [[unlikely]]
    return method.ReportWarnings(L, results);
  return results;
}

[[gnu::noinline]] void USLuaMethod::WarnOfException() {
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  try {
    throw;
  } catch (const USLuaRefusal& refusal) {
    log.AddWarning({refusal.GetId(), refusal.what(), false});
  } catch (const std::bad_alloc&) {
    log.AddWarning({USLogId::Other, "not enough memory", false});
  } catch (const std::exception& error) {
    log.AddWarning({USLogId::Other, error.what(), false});
  }
}

[[gnu::noinline]] int USLuaMethod::ReportWarnings(lua_State* L, int results) const {
  const auto* mistakes = USLuaRuntime::FindCurrentService<USLuaMistakes>();
  if (results == 0 && mistakes && mistakes->seeFailedCall) mistakes->seeFailedCall(GetFullName());
  const bool raise = USLuaRuntime::Get().GetLog().FlushWarnings(L, GetFullName());
  return raise ? lua_error(L) : results;
}

// The first argument is then the class table, or that of a class derived from it with `extend`.
bool USLuaMethod::IsCalledWithColon(lua_State* L) const {
  if (!lua_istable(L, 1) || !USLuaRuntime::Get().ChecksArguments()) return false;
  const USLuaScope scope(L);
  scope.PushField(1, mName);
  scope.PushField(1, "extend");
  return lua_isfunction(L, -2) && lua_iscfunction(L, -1);
}

void USLuaMethod::WarnAboutSelf(lua_State* L) const {
  const bool isObject = USLuaHandle::At(L, 1) != nullptr;
  std::string text = fmt::format("self must be a {}, got {}{}", mSelfType->GetName(),
                                 USLuaState(L).Describe(1), isObject ? "" : " (call it with ':')");
  USLuaRuntime::Get().GetLog().AddWarning({USLogId::BadCast, std::move(text), false});
}

void USLuaMethod::WarnAboutArgument(lua_State* L, size_t position) const {
  const Param& param = mParams[position];
  const int index = GetFirstIndex() + static_cast<int>(position);
  std::string text =
      fmt::format("argument {} ({}) must be {}, got {}", position + 1, param.declared.name,
                  DescribeExpected(param), USLuaState(L).Describe(index));
  const USLogId id =
      param.objectType && USLuaHandle::At(L, index) ? USLogId::BadCast : USLogId::ParamTypeMismatch;
  USLuaRuntime::Get().GetLog().AddWarning({id, std::move(text), false});
}
