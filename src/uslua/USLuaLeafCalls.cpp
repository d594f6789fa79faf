#include "uslua/USLuaLeafCalls.h"

#include <algorithm>
#include <cmath>

#include "uslua/USLuaLimits.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

constexpr const char* kCompilerKey = "tuff.compiler";  // In the registry.

// An exception takes microseconds, so a method that often needs Lua must not throw one each time.
constexpr int kDeclinesAfterException = 1000;

constexpr std::string_view kLeafCallsSource =
#include "leaf_calls.lua.inc"
    ;

// The letters that leaf_calls.lua reads.
char LetterOfParam(USLuaKind kind) {
  if (kind == USLuaKind::Object || kind == USLuaKind::NullableObject) return 'o';
  if (kind == USLuaKind::String) return 's';
  if (kind == USLuaKind::Rest) return 'l';
  return kind == USLuaKind::Boolean ? 'b' : 'n';
}

std::string LettersOfResults(const USLuaMethod::Results& results) {
  if (results.form == USLuaMethod::Results::Form::Object) return "o";
  std::string letters;
  for (unsigned i = 0; i < results.count; ++i) letters += (results.booleans >> i & 1U) ? 'b' : 'n';
  return letters;
}

}  // namespace

// Each argument comes as a number, which is NaN for nil, the length of a string or a list, or 1 for
// an object. The pointers to the strings and userdata come apart, in the same order.
template <size_t... kNumber, size_t... kPointer>
struct USLuaLeafCalls::Entry<std::index_sequence<kNumber...>, std::index_sequence<kPointer...>> {
  static int Enter(Site* site, const void* userdata, Number<kNumber>... number,
                   Pointer<kPointer>... pointer) noexcept {
    const USLuaMethod& method = *site->method;
    void* self = method.mSingleton;
    if (method.mReceiver == USLuaMethod::Receiver::FirstArgument) {
      self = FindSelf(*site, userdata);
      if (!self) return kDeclined;
    }
    std::array<USLuaArg, sizeof...(kNumber)> args;  // NOLINT(*-member-init): filled below
    const std::array<const void*, sizeof...(kPointer)> pointers{pointer...};
    const void* const* nextPointer = pointers.data();
    [[maybe_unused]] const auto read = [&](size_t position, double value) {
      args[position].number = value;
      args[position].given = true;
      return std::abs(value) <= site->limits[position] ||
             ReadUnusual(*site, method.mParams[position], value, nextPointer, args[position]);
    };
    return (read(kNumber, number) && ...) ? Run(*site, self, args.data()) : kDeclined;
  }
};

// The FFI passes any userdata as an address, and a light one may point anywhere.
[[gnu::always_inline]] inline const USLuaHandle* USLuaLeafCalls::FindHandle(const Site& site,
                                                                            const void* userdata) {
  const auto* handle = static_cast<const USLuaHandle*>(userdata);
  return site.runtime->GetPool().Spans(handle) && handle->IsTagged() ? handle : nullptr;
}

[[gnu::always_inline]] inline void* USLuaLeafCalls::FindSelf(Site& site, const void* userdata) {
  const USLuaHandle* handle = FindHandle(site, userdata);
  if (!handle || !handle->object) return nullptr;
  auto* object = reinterpret_cast<char*>(handle->object);
  if (handle->type != site.lastType) [[unlikely]] {
    auto* self = static_cast<char*>(handle->CastTo(*site.method->mSelfType));
    if (!self) return nullptr;
    site.lastType = handle->type;
    site.selfOffset = self - object;
  }
  return object + site.selfOffset;
}

// Reads an argument that is not a valid number. Returns whether the ordinary entry would accept it
// without a warning.
bool USLuaLeafCalls::ReadUnusual(Site& site, const USLuaMethod::Param& param, double number,
                                 const void* const*& pointers, USLuaArg& arg) {
  const USLuaParamName& declared = param.declared;
  arg.given = !std::isnan(number);
  switch (param.kind) {
    case USLuaKind::Object:
    case USLuaKind::NullableObject: {
      const USLuaHandle* handle = FindHandle(site, *pointers++);
      arg.object = handle ? handle->CastTo(*param.objectType) : nullptr;
      return arg.given ? arg.object != nullptr : param.kind == USLuaKind::NullableObject;
    }
    case USLuaKind::String: {
      const auto* text = static_cast<const char*>(*pointers++);
      arg.text = arg.given ? text : declared.defaultText;
      arg.size = arg.given ? static_cast<size_t>(number) : std::string_view(arg.text).size();
      return arg.given || declared.optional;
    }
    case USLuaKind::Rest:
      arg.object = site.listed.data();
      arg.size = static_cast<size_t>(number);
      return true;
    default:
      if (!arg.given) arg.number = declared.defaultNumber;
      if (param.kind == USLuaKind::Count && !USIsCount(arg.number)) return false;
      return arg.given ? param.kind != USLuaKind::Number : declared.optional;
  }
}

[[gnu::always_inline]] inline int USLuaLeafCalls::Run(Site& site, void* self,
                                                      const USLuaArg* args) {
  using LeafCall = USLuaRuntime::LeafCall;
  USLuaRuntime& runtime = *site.runtime;
  if (site.declinesLeft > 0) [[unlikely]] {
    --site.declinesLeft;
    return kDeclined;
  }
  runtime.mLeafCall = LeafCall::Running;
  int count = 0;
  try {
    count =
        site.method->mThunk(nullptr, self, args, site.results.data(), site.method->mCaptures.get());
  } catch (...) {
    count = Recover(site);
  }
  if (std::exchange(runtime.mLeafCall, LeafCall::None) == LeafCall::Declined) return kDeclined;
  const bool isUsual = site.method->mResults.form == USLuaMethod::Results::Form::Scalars &&
                       !runtime.GetLog().HasWarnings();
  return isUsual ? count : Finish(site, count);
}

[[gnu::noinline]] int USLuaLeafCalls::Recover(Site& site) {
  try {
    throw;
  } catch (const NeedsLua&) {
    site.declinesLeft = kDeclinesAfterException;
    site.runtime->DeclineLeafCall();
  } catch (const std::exception&) {
    USLuaMethod::WarnOfException();
  }
  return 0;
}

[[gnu::noinline]] int USLuaLeafCalls::Finish(Site& site, int count) {
  if (count > 0 && site.method->mResults.form == USLuaMethod::Results::Form::Object) {
    const int32_t key = USLuaObjectTable::GetHandleKey(*site.results[0].object);
    if (key == 0) return kDeclined;
    site.results[0].number = key;
  }
  return site.runtime->GetLog().HasWarnings() ? count + kWarned : count;
}

// Takes a method's ordinary entry and its results, and ends as that entry would have.
int USLuaLeafCalls::ReportWarnings(lua_State* L) {
  const USLuaMethod* method = USLuaMethod::FromClosure(L, 1);
  return method ? method->ReportWarnings(L, lua_gettop(L) - 1) : 0;
}

template <size_t kPointers, size_t... kCount>
void* USLuaLeafCalls::FindEntry(size_t count, std::index_sequence<kCount...> /*counts*/) {
  using Pointers = std::make_index_sequence<kPointers>;
  return std::array{
      reinterpret_cast<void*>(&Entry<std::make_index_sequence<kCount>, Pointers>::Enter)...}[count];
}

void USLuaLeafCalls::Open(lua_State* L) {
  const USLuaScope scope(L);
  if (luaL_loadbuffer(L, kLeafCallsSource.data(), kLeafCallsSource.size(), "=[C]") != 0) return;
  lua_pushcfunction(L, ReportWarnings);
  USLuaRuntime::Get().GetObjects().PushHandleTable(L);
  const int argCount =
      2 + scope.PushAll(kMaxPointers, kWarned, kMaxListed, USLuaMethod::kMaxResults);
  if (scope.DebugCall(argCount, 1)) lua_setfield(L, LUA_REGISTRYINDEX, kCompilerKey);
}

bool USLuaLeafCalls::PushCompiler(lua_State* L) {
  lua_getfield(L, LUA_REGISTRYINDEX, kCompilerKey);
  if (lua_istable(L, -1)) return true;
  lua_pop(L, 1);
  return false;
}

bool USLuaLeafCalls::PushWrapper(lua_State* L, int compiler, int ordinary) {
  const USLuaMethod* method = USLuaMethod::FromClosure(L, ordinary);
  if (!method || !method->mIsLeaf || !method->mIsPlain) return false;
  std::string params;
  for (const USLuaMethod::Param& param : method->mParams) params += LetterOfParam(param.kind);
  const auto pointers = static_cast<size_t>(
      std::ranges::count_if(params, [](char letter) { return letter == 'o' || letter == 's'; }));
  if (pointers > kMaxPointers) return false;
  // The function must pass on all that any overload reads.
  size_t widest = 0;
  for (const USLuaMethod* form = method; form; form = form->mNextOverload) {
    const bool takesRest = !form->mParams.empty() && form->mParams.back().kind == USLuaKind::Rest;
    if (takesRest && method->mNextOverload) return false;
    widest = std::max(widest, form->mParams.size());
  }

  constexpr auto kCounts = std::make_index_sequence<USLuaMethod::kMaxParams + 1>();
  mSites.push_back({{}, {}, method, &USLuaRuntime::Get()});
  std::ranges::transform(method->mParams, mSites.back().limits.begin(), [](const auto& param) {
    return param.kind == USLuaKind::Number ? param.declared.limit : -1;
  });
  const USLuaState state(L);
  state.PushField(compiler, "wrap");
  lua_pushvalue(L, ordinary);
  lua_pushlightuserdata(L, &mSites.back());
  lua_pushlightuserdata(L, pointers == 0 ? FindEntry<0>(params.size(), kCounts)
                                         : FindEntry<kMaxPointers>(params.size(), kCounts));
  const bool hasSelf = method->mReceiver == USLuaMethod::Receiver::FirstArgument;
  return state.DebugCall(
      3 + state.PushAll(hasSelf, params, widest, LettersOfResults(method->mResults)), 1);
}

void USLuaLeafCalls::Install(lua_State* L, int table) {
  auto* self = USLuaRuntime::FindCurrentService<USLuaLeafCalls>();
  const USLuaScope scope(L);
  if (!self || !PushCompiler(L)) return;
  const int compiler = lua_gettop(L);
  scope.PushField(compiler, "holders");
  if (lua_istable(L, -1)) scope.SetField(-1, USLuaValue{scope, table}, true);
  lua_settop(L, compiler);
  const int key = compiler + 1;
  const int ordinary = compiler + 2;
  for (lua_pushnil(L); lua_next(L, table) != 0; lua_settop(L, key)) {
    if (self->PushWrapper(L, compiler, ordinary))
      scope.SetField(table, USLuaValue{scope, key}, USLuaValue{scope, lua_gettop(L)});
  }
}

void USLuaLeafCalls::Uninstall(lua_State* L, int table, const char* name) {
  lua_pushstring(L, name);
  USLuaState(L).PushField(table, name);
  Unwrap(L);
  lua_rawset(L, table);
}

void USLuaLeafCalls::Unwrap(lua_State* L) {
  const USLuaScope scope(L);
  const USLuaValue function{scope, lua_gettop(L)};
  if (!PushCompiler(L)) return;
  scope.PushField(-1, "ordinaryEntries");
  scope.PushField(-1, function);
  if (lua_isfunction(L, -1)) lua_replace(L, function.index);
}
