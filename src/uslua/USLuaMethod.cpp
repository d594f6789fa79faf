#include "uslua/USLuaMethod.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "uslua/USLuaLimits.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

std::string DescribeExpected(const USLuaMethod::Param& param) {
  switch (param.kind) {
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
      return "a " + param.objectType->GetName();
    default:
      return "given";
  }
}

// Returns whether the value has the parameter's type.
bool ReadValue(lua_State* L, int index, const USLuaMethod::Param& param, USLuaArg& arg) {
  const int type = lua_type(L, index);
  switch (param.kind) {
    case USLuaKind::Number:
    case USLuaKind::Count:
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
      arg.index = index;
      return type == LUA_TFUNCTION;
    case USLuaKind::Table:
      arg.index = index;
      return type == LUA_TTABLE;
    case USLuaKind::Any:
      arg.index = index;
      return type > LUA_TNIL;
    case USLuaKind::Rest:
      arg.index = index;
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
      if (!(arg.number > -1 && arg.number <= kUSMaxAllocation)) return false;
      [[fallthrough]];
    default:
      return arg.given || param.declared.optional || lenient;
  }
}

}  // namespace

USLuaMethod::USLuaMethod(const USLuaClass& owner, const char* name, const char* doc,
                         const Signature& signature, std::span<const USLuaParamName> names)
    : mThunk(signature.thunk),
      mSelfType(signature.selfType ? &signature.selfType() : nullptr),
      mReceiver(signature.receiver),
      mOwner(&owner),
      mName(name),
      mDoc(doc) {
  if (mReceiver == Receiver::Singleton) {
    USLuaObject* singleton = owner.GetSingleton();
    if (!singleton) USRefuse("{} needs an instance, so bind it with Method", GetFullName());
    mSingleton = singleton->GetRttiType().Upcast(dynamic_cast<void*>(singleton), *mSelfType);
    if (!mSingleton) USRefuse("{} needs RTTI_EXTEND({})", owner.GetName(), mSelfType->GetName());
  }
  mParams.reserve(names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    const USLuaParamType& type = signature.params[i];
    mParams.push_back({type.kind, type.objectType ? &type.objectType() : nullptr, names[i]});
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
  const bool direct = USLuaRuntime::Get().mReadsFramesDirectly;
  lua_pushcclosure(L, direct ? ChooseEntry<USLuaDirectFrame>() : ChooseEntry<USLuaApiFrame>(), 1);
}

// The commonest methods, such as setLoc, take a few numbers and nothing else.
template <class Frame>
lua_CFunction USLuaMethod::ChooseEntry() const {
  constexpr std::array<lua_CFunction, 5> kByCount{Enter<Frame, 0>, Enter<Frame, 1>, Enter<Frame, 2>,
                                                  Enter<Frame, 3>, Enter<Frame, 4>};
  const auto isNumber = [](const Param& param) { return param.kind == USLuaKind::Number; };
  const bool takesNumbers = mThunk && mReceiver == Receiver::FirstArgument &&
                            mParams.size() < kByCount.size() &&
                            std::ranges::all_of(mParams, isNumber);
  return takesNumbers ? kByCount[mParams.size()] : Enter<Frame, -1>;
}

// Anything amiss goes to Invoke.
template <class Frame, int kCount>
[[gnu::always_inline]] inline int USLuaMethod::InvokeWithNumbers(lua_State* L,
                                                                 const Frame& frame) const {
  std::array<USLuaArg, kCount> args;  // NOLINT(*-member-init): filled as far as it is read
  void* self = USLuaHandle::ObjectIn(frame, 1, *mSelfType);
  if (!self) [[unlikely]]
    return Invoke<Frame>(L);
#pragma GCC unroll 4
  for (int i = 0; i < kCount; ++i) {
    if (frame.IsNumber(i + 2)) [[likely]] {
      args[i].number = frame.GetNumber(i + 2);
      args[i].given = true;
    } else {
      if (!mParams[i].declared.optional) return Invoke<Frame>(L);
      args[i].number = mParams[i].declared.defaultNumber;
      args[i].given = false;
    }
  }
  return mThunk(L, self, args.data());
}

// Lua errors jump over this frame, so it has no local with a destructor.
template <class Frame, int kNumberCount>
int USLuaMethod::Enter(lua_State* L) {
  const Frame frame(L);
  const auto& method = *static_cast<const USLuaMethod*>(frame.GetFirstUpvalue());
  USLuaRuntime& runtime = USLuaRuntime::Get();
  const int walkDepth = runtime.mWalkDepth++;
  int results = 0;
  try {
    if constexpr (kNumberCount >= 0) {
      results = method.InvokeWithNumbers<Frame, kNumberCount>(L, frame);
    } else {
      results = method.Invoke<Frame>(L);
    }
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
  const bool raise = USLuaRuntime::Get().GetLog().FlushWarnings(L, GetFullName());
  return raise ? lua_error(L) : results;
}

template <class Frame>
[[gnu::noinline]] int USLuaMethod::Invoke(lua_State* L) const {
  if (mHandWritten) return mHandWritten(L);
  const Frame frame(L);
  std::array<USLuaArg, kMaxParams> args;  // NOLINT(*-member-init): filled as far as it is read
  const USLuaMethod* closest = this;
  size_t closestFit = 0;
  for (const USLuaMethod* form = this; form; form = form->mNextOverload) {
    void* self = form->mSingleton;
    if (form->mReceiver == Receiver::FirstArgument) {
      self = USLuaHandle::ObjectIn(frame, 1, *form->mSelfType);
      if (!self) [[unlikely]] {
        form->WarnAboutSelf(L);
        return 0;
      }
    }
    const size_t fit = form->ReadArguments(L, frame, args.data());
    if (fit == form->mParams.size()) return form->mThunk(L, self, args.data());
    if (fit >= closestFit) {
      closest = form;
      closestFit = fit;
    }
  }
  closest->WarnAboutArgument(L, closestFit);
  return 0;
}

template <class Frame>
size_t USLuaMethod::ReadArguments(lua_State* L, const Frame& frame, USLuaArg* args) const {
  int index = GetFirstIndex();
  size_t position = 0;
  for (const Param& param : mParams) {
    USLuaArg& arg = args[position];
    // Most arguments are numbers that are there.
    if (param.kind == USLuaKind::Number && frame.IsNumber(index)) [[likely]] {
      arg.number = frame.GetNumber(index);
      arg.given = true;
    } else {
      arg.given = ReadValue(L, index, param, arg);
      const bool lenient = !mNextOverload && !USLuaRuntime::Get().ChecksArguments();
      if (!IsAcceptable(L, index, param, arg, lenient)) break;
    }
    ++index;
    ++position;
  }
  return position;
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
