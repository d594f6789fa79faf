#include "uslua/USLuaMethod.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "uslua/USLuaFunctions.h"
#include "uslua/USLuaLeafCalls.h"
#include "uslua/USLuaLimits.h"
#include "uslua/USLuaMistakes.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

// A custom type may take several places on the stack. Returns how many, or 0.
int MeasureCompound(lua_State* L, int index, const USLuaMethod::Param& param) {
  tuff::binder::Misfit misfit;
  if (lua_isnoneornil(L, index)) return 0;
  return tuff::binder::Measure(L, index, lua_gettop(L), *param.type, misfit);
}

// Moves `index` to the last place that the argument takes.
[[gnu::noinline]] bool ReadCompound(lua_State* L, int& index, const USLuaMethod::Param& param,
                                    USLuaArg& arg) {
  const int count = MeasureCompound(L, index, param);
  if (count == 0) {
    arg.number = param.declared.defaultNumber;
    arg.kept = nullptr;
    return false;
  }
  arg = tuff::binder::ReadMeasured(L, index, count, *param.type, nullptr);
  index += count - 1;
  return true;
}

// Returns whether the value has the parameter's type.
bool ReadValue(lua_State* L, int& index, const USLuaMethod::Param& param, USLuaArg& arg) {
  const int type = lua_type(L, index);
  arg.index = index;
  switch (param.kind) {
    case USLuaKind::Number:
    case USLuaKind::Count:
      if (type == LUA_TFUNCTION && param.type->fromFunction) {
        arg.number = param.type->fromFunction(L, index);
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
    case USLuaKind::Compound:
      return ReadCompound(L, index, param, arg);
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
    case USLuaKind::Compound:
      return arg.given || (param.declared.optional && lua_toboolean(L, index) == 0);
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

USLuaMethod::USLuaMethod(const USLuaClass& owner, const char* name, const char* doc, Role role,
                         const Signature& signature, std::span<const USLuaParamName> names)
    : mThunk(signature.thunk),
      mSelfType(signature.selfType ? &signature.selfType() : nullptr),
      mResults(signature.results),
      mReceiver(signature.receiver),
      mRole(role),
      mIsPlain(signature.isPlain),
      mIsLeaf(signature.isLeaf),
      mMakesGarbage(signature.makesObject),
      mOwner(&owner),
      mName(name),
      mDoc(doc) {
  if (mReceiver == Receiver::Singleton) {
    USLuaObject* singleton = owner.GetSingleton();
    if (!singleton)
      USRefuse<"binding.noInstance", "{} needs an instance, so bind it with Method or USLuaBind">(
          GetFullName());
    mSingleton = singleton->GetRttiType().Upcast(dynamic_cast<void*>(singleton), *mSelfType);
    if (!mSingleton)
      USRefuse<"binding.noBase", "{} needs RTTI_EXTEND({})">(owner.GetName(), mSelfType->GetName());
  }
  if (!signature.selfIsObject && mReceiver == Receiver::FirstArgument &&
      !owner.GetType().DerivesFrom(*mSelfType)) {
    USWarn<"binding.noBase", "{} needs RTTI_EXTEND({})">(owner.GetName(), mSelfType->GetName());
  }
  mParams.reserve(signature.params.size());
  for (size_t i = 0; i < signature.params.size(); ++i) {
    const USLuaParamType& type = signature.params[i];
    mParams.push_back({type.kind, type.objectType ? &type.objectType() : nullptr, names[i], &type});
    mParams.back().declared.optional |= type.mayBeNil;
    mTakesFunctions |= tuff::binder::HasFunctions(type);
  }
}

USLuaMethod::USLuaMethod(const USLuaClass& owner, const char* name, const char* doc,
                         Receiver receiver, lua_CFunction handWritten)
    : mReceiver(receiver), mHandWritten(handWritten), mOwner(&owner), mName(name), mDoc(doc) {}

std::string USLuaMethod::GetFullName() const {
  if (mOwner->GetName().empty()) return mName;
  const bool hasColon = mReceiver == Receiver::FirstArgument && mRole < Role::Getter;
  return fmt::format("{}{}{}", mOwner->GetName(), hasColon ? ':' : '.', mName);
}

void USLuaMethod::SetCaptures(std::shared_ptr<void> captures, size_t plainSize) {
  mCaptures = std::move(captures);
  mPlainCaptureSize = plainSize;
}

std::string USLuaMethod::GetIdentity() const {
  if (mNextOverload || (mCaptures && mPlainCaptureSize == 0)) return {};
  const std::string_view captures(static_cast<const char*>(mCaptures.get()), mPlainCaptureSize);
  return fmt::format("{} {} {} {}", mName, reinterpret_cast<void*>(mThunk),
                     reinterpret_cast<void*>(mHandWritten), captures);
}

void USLuaMethod::KeepTexts() {
  mKeptTexts = std::make_shared<std::deque<std::string>>();
  const auto keep = [&](const char*& text) {
    if (text) text = mKeptTexts->emplace_back(text).c_str();
  };
  keep(mName);
  keep(mDoc);
  for (Param& param : mParams) {
    keep(param.declared.name);
    keep(param.declared.defaultText);
  }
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
  fit.end = index;
  return fit;
}

[[gnu::always_inline]] inline int USLuaMethod::CallThunk(lua_State* L, void* self,
                                                         const USLuaArg* args) const {
  std::array<USLuaResult, kMaxResults> results;  // NOLINT(*-member-init): the thunk fills it
  const int count = mThunk(L, self, args, results.data(), mCaptures.get());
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

// The functions that the C++ side has kept become part of the object, so that a cycle through one
// of them is collected.
[[gnu::noinline]] int USLuaMethod::CallKeepingFunctions(lua_State* L, void* self,
                                                        USLuaArg* args) const {
  USLuaKeptFunctions kept;
  for (size_t i = 0; i < mParams.size(); ++i) {
    if (tuff::binder::HasFunctions(*mParams[i].type)) args[i].kept = &kept;
  }
  const int count = CallThunk(L, self, args);
  const bool isConstructor = mRole == Role::Constructor;
  if (mReceiver != Receiver::FirstArgument && !isConstructor) return count;
  auto* owner = USLuaState(L).GetLuaObject<USLuaObject>(isConstructor ? -1 : 1);
  for (const std::weak_ptr<USLuaKeptFunction>& each : kept) {
    if (const auto function = each.lock(); function && owner) function->GiveTo(*owner);
  }
  return count;
}

[[gnu::always_inline]] inline int USLuaMethod::Invoke(lua_State* L) const {
  if (mReceiver != Receiver::FirstArgument && IsCalledWithColon(L)) [[unlikely]] {
    USLuaRuntime::Get().GetLog().AddWarning(
        {USDescribe<"call.colon", "call it with '.', not ':'", USLogId::ParamTypeMismatch>(),
         false});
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
        if (form->HasFormWithoutSelf()) continue;
        form->WarnAboutSelf(L);
        return 0;
      }
    }
    const Fit fit = form->ReadArguments(L, args.data());
    if (fit.count == form->mParams.size()) [[likely]] {
      // Or the constructor without parameters would take any call.
      if (form->mRole == Role::Constructor && !lua_isnoneornil(L, fit.end)) [[unlikely]] {
        if (fit.count > closestFit) std::tie(closest, closestFit) = std::pair(form, fit.count);
        continue;
      }
      if (fit.mistake < fit.count) [[unlikely]] {
        form->WarnAboutArgument(L, fit.mistake);
        if (StopsAtMistakes()) return 0;
      }
      if (form->mTakesFunctions) [[unlikely]]
        return form->CallKeepingFunctions(L, self, args.data());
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
  if (method.mMakesGarbage) [[unlikely]]
    runtime.SweepIfIdle();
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
    log.AddWarning({refusal.Describe(), false});
  } catch (const std::bad_alloc&) {
    log.AddWarning({USDescribe<"memory.exhausted", "not enough memory">(), false});
  } catch (const std::exception& error) {
    log.AddWarning({USDescribe<"call.exception", "{}">(error.what()), false});
  }
}

void tuff::binder::ThrowOnAsStandard() {
  // LuaJIT's errors unwind as exceptions that are not C++'s.
  if (!std::current_exception()) throw;
  try {
    throw;
  } catch (const std::exception&) {
    throw;
  } catch (const USLuaLeafCalls::NeedsLua&) {
    throw;
  } catch (...) {
    USRefuse<"call.oddException", "it threw something that is not a std::exception">();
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

// As for `2 * vector`, beside `vector * 2`.
bool USLuaMethod::HasFormWithoutSelf() const {
  const USLuaMethod* form = mNextOverload;
  while (form && form->mReceiver == Receiver::FirstArgument) form = form->mNextOverload;
  return form != nullptr;
}

void USLuaMethod::WarnAboutSelf(lua_State* L) const {
  constexpr USLogId kNumber = USLogId::BadCast;
  const std::string& wanted = mSelfType->GetName();
  const std::string found = USLuaState(L).Describe(1);
  const bool mayLackColon = !USLuaHandle::At(L, 1) && !std::string_view(mName).starts_with("__");
  USLuaRuntime::Get().GetLog().AddWarning(
      {mayLackColon
           ? USDescribe<"call.dot", "self must be a {}, got {} (call it with ':')", kNumber>(wanted,
                                                                                             found)
           : USDescribe<"argument.self", "self must be a {}, got {}", kNumber>(wanted, found),
       false});
}

void USLuaMethod::WarnAboutArgument(lua_State* L, size_t position) const {
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  int index = GetFirstIndex();
  for (const Param& earlier : std::span(mParams).first(position))
    index +=
        earlier.kind == USLuaKind::Compound ? std::max(MeasureCompound(L, index, earlier), 1) : 1;
  const int ordinal = index - GetFirstIndex() + 1;
  if (position == mParams.size()) {
    return log.AddWarning(
        {USDescribe<"argument.surplus", "argument {} is one too many">(ordinal), false});
  }
  const Param& param = mParams[position];
  tuff::binder::Misfit misfit{"", tuff::binder::DescribeType(*param.type),
                              USLuaState(L).Describe(index)};
  if (param.kind == USLuaKind::Number && !std::isinf(param.declared.limit))
    misfit.expected = "a finite number";
  if (param.kind == USLuaKind::Compound)
    tuff::binder::Measure(L, index, lua_gettop(L), *param.type, misfit);
  static constexpr USLiteral kFormat = "argument {} ({}) must be {}, got {}";
  const std::string name = param.declared.name + misfit.path;
  log.AddWarning({param.objectType && USLuaHandle::At(L, index)
                      ? USDescribe<"argument.class", kFormat, USLogId::BadCast>(
                            ordinal, name, misfit.expected, misfit.found)
                      : USDescribe<"argument.type", kFormat, USLogId::ParamTypeMismatch>(
                            ordinal, name, misfit.expected, misfit.found),
                  false});
}
