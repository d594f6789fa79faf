#include "uslua/USLuaRuntime.h"

#include <algorithm>
#include <cstdio>

#include "platform/Memory.h"
#include "uslua/USLuaChain.h"
#include "uslua/USLuaErrorObserver.h"
#include "uslua/USLuaFinalizers.h"
#include "uslua/USLuaGuards.h"
#include "uslua/USLuaLeafCalls.h"
#include "uslua/USLuaMistakes.h"
#include "uslua/USLuaState.h"

namespace {

// Callbacks that cause callbacks use the C stack, which LuaJIT does not guard.
constexpr int kMaxCallDepth = 160;
// Deeper than games nest their callbacks on purpose.
constexpr int kRunawayCallDepth = 8;
constexpr size_t kPressurePerStep = size_t{1} << 20U;

int Panic(lua_State* L) {
  const char* message = lua_tostring(L, -1);
  std::fprintf(stderr, "fatal Lua error: %s\n", message ? message : "unknown");
  return 0;
}

int HandleError(lua_State* L) {
  lua_settop(L, 1);
  USLuaRuntime::Get().ReportError(L, L, 2);
  return 0;
}

int CallToString(lua_State* L) { return luaL_callmeta(L, 1, "__tostring"); }

}  // namespace

std::string USLuaRuntime::DescribeError(lua_State* L, int index) {
  const USLuaScope scope(L);
  lua_pushcfunction(L, CallToString);
  lua_pushvalue(L, index);
  if (!lua_isstring(L, -1) && (lua_pcall(L, 1, 1, 0) != 0 || !lua_isstring(L, -1))) {
    return fmt::format("(the error is a {} value)", luaL_typename(L, index));
  }
  size_t size = 0;
  const char* text = lua_tolstring(L, -1, &size);
  return {text, size};
}

void USLuaRuntime::SetCurrent(USLuaRuntime* runtime) {
  tuff::platform::ThreadPointer<USLuaRuntime>::Set(runtime);
}

USLuaRuntime* USLuaRuntime::GetCurrentForPlugin() { return GetCurrent(); }

USLuaRuntime::USLuaRuntime() : mMainThread(lua_newstate(USLuaHeap::Reallocate, &mHeap)) {
  if (!mMainThread) throw std::bad_alloc();
  lua_State* L = mMainThread;
  mSharedThread = std::make_shared<lua_State*>(L);
  SetCurrent(this);
  lua_atpanic(L, Panic);
  luaL_openlibs(L);
  lua_getglobal(L, "jit");
  mIsLuaJit = lua_istable(L, -1);
  lua_pop(L, 1);
  tuff::GuardLuaLibraries(L);
  USLuaFinalizers::Open(L);
  mObjects.Open(L);
  tuff::chain::Open(L);
  lua_pushcfunction(L, HandleError);
  mErrorHandler = luaL_ref(L, LUA_REGISTRYINDEX);
  lua_getglobal(L, "debug");
  lua_getfield(L, -1, "traceback");
  mTraceback = luaL_ref(L, LUA_REGISTRYINDEX);
  lua_pop(L, 1);
  if (mIsLuaJit) GetService<USLuaLeafCalls>().Open(L);
}

USLuaRuntime::~USLuaRuntime() { Close(); }

void USLuaRuntime::Close() {
  if (!mMainThread) return;
  USLuaRuntime* const previous = GetCurrent();
  SetCurrent(this);
  ++mWalkDepth;  // Scripts' own __gc functions still run.
  if (auto* finalizers = FindService<USLuaFinalizers>()) finalizers->Close();
  mHeap.CancelRestart();
  lua_close(mMainThread);
  *mSharedThread = mMainThread = nullptr;
  mObjects.DeleteAll();
  while (!mServices.empty()) {
    const Service service = mServices.back();
    mServices.pop_back();
    service.destroy(std::exchange(mServiceById[service.id], nullptr));
    mObjects.DeleteAll();
  }
  mObjects.DetachAll();
  mLog.FlushWarnings();
  SetCurrent(previous == this ? nullptr : previous);
}

void USLuaRuntime::AddService(const USTypeInfo& type, void* service, void (*destroy)(void*)) {
  if (type.GetId() >= mServiceById.size()) mServiceById.resize(type.GetId() + 1);
  mServiceById[type.GetId()] = service;
  mServices.push_back({type.GetId(), destroy});
}

USLuaClass* USLuaRuntime::FindClass(const USTypeInfo& type) const {
  return type.GetId() < mClassById.size() ? mClassById[type.GetId()] : nullptr;
}

USLuaClass& USLuaRuntime::GetClassOf(const USLuaObject& object) const {
  if (!object.GetRttiType().Describes(typeid(object))) [[unlikely]] {
    USRefuse<"binding.noRtti", "the constructor of {} needs RTTI_SINGLE or RTTI_BEGIN">(
        USTypeInfo::NameOf(typeid(object)));
  }
  USLuaClass* luaClass = FindClass(object.GetRttiType());
  if (!luaClass)
    USRefuse<"binding.unregistered", "{0} needs REGISTER_LUA_CLASS({0})">(object.TypeName());
  return *luaClass;
}

USLuaClass& USLuaRuntime::AddClass(const char* name, const USTypeInfo& type,
                                   USLuaClass::Factory factory, USLuaObject* singleton,
                                   USLuaObject* ownedSample) {
  const std::unique_ptr<USLuaObject> sample(ownedSample);
  // The instance's constructor may have registered the class.
  if (USLuaClass* known = FindClass(type)) return *known;
  USLuaObject& instance = singleton ? *singleton : *sample;
  if (&instance.GetRttiType() != &type) {
    USRefuse<"binding.noRtti", "the constructor of {} needs RTTI_SINGLE or RTTI_BEGIN">(name);
  }
  USLuaClass& luaClass =
      *mClasses.emplace_back(std::make_unique<USLuaClass>(name, type, factory, singleton));
  if (type.GetId() >= mClassById.size()) mClassById.resize(type.GetId() + 1);
  mClassById[type.GetId()] = &luaClass;
  luaClass.mOrdinal = mClasses.size() - 1;
  luaClass.Open(mMainThread, instance);
  return luaClass;
}

void USLuaRuntime::AbandonLeafCall() { throw USLuaLeafCalls::NeedsLua(); }

bool USLuaRuntime::Call(lua_State* L, int argCount, int resultCount) {
  const Walk walk;
  return CallProtected(L, argCount, resultCount);
}

int USLuaRuntime::PushErrorHandler(lua_State* L) const {
  lua_rawgeti(L, LUA_REGISTRYINDEX, mErrorHandler);
  return lua_gettop(L);
}

bool USLuaRuntime::CallWithHandler(lua_State* L, int handler, int argCount, int resultCount) {
  const Walk walk;
  return CallProtected(L, handler, argCount, resultCount);
}

bool USLuaRuntime::RunChunk(int argCount, int resultCount) {
  return CallProtected(GetMainThread(), argCount, resultCount);
}

bool USLuaRuntime::RunString(std::string_view code, const char* chunkName) {
  if (luaL_loadbuffer(GetMainThread(), code.data(), code.size(), chunkName) == 0)
    return RunChunk(0, 0);
  ReportError(mMainThread, nullptr, 0);
  return false;
}

uintptr_t USLuaRuntime::NoteOutermostFrame() {
  if (mFrameOfOutermostCall != 0) return mFrameOfOutermostCall;
  mFrameOfOutermostCall = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  return 0;
}

size_t USLuaRuntime::MeasureStack() const {
  const auto frame = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  return mFrameOfOutermostCall - std::min(frame, mFrameOfOutermostCall);
}

bool USLuaRuntime::CallProtected(lua_State* L, int argCount, int resultCount) {
  const int handler = PushErrorHandler(L) - argCount - 1;
  lua_insert(L, handler);
  const bool succeeded = CallProtected(L, handler, argCount, resultCount);
  lua_remove(L, handler);
  return succeeded;
}

bool USLuaRuntime::CallProtected(lua_State* L, int handler, int argCount, int resultCount) {
  // All calls fail until the callbacks have unwound, or one that recurses twice would never end.
  mUnwinding = mUnwinding && mCallDepth > 1;
  // The depth alone is not enough, as Lua counts each coroutine's C calls apart.
  if (mCallDepth >= kMaxCallDepth || MeasureStack() > tuff::platform::GetStackBudget() ||
      mUnwinding) {
    lua_pop(L, argCount + 1);
    mSkippedLastCall = true;
    if (!std::exchange(mUnwinding, true))
      mLog.WriteError("error: stack overflow (callbacks are nested too deeply)");
    return false;
  }
  // The caller's warnings must not be blamed on the calls that this function makes.
  const USWarningTrap callersWarnings(mLog);
  // A hand-written method that raises an error jumps over its own bookkeeping.
  const int walkDepth = mWalkDepth;
  const uintptr_t outermostFrame = NoteOutermostFrame();
  ++mCallDepth;
  const int status = lua_pcall(L, argCount, resultCount, handler);
  --mCallDepth;
  mFrameOfOutermostCall = outermostFrame;
  mWalkDepth = walkDepth;
  if (status == LUA_ERRRUN) {
    lua_pop(L, 1);
  } else if (status != 0) {
    mUnwinding = mUnwinding || mCallDepth >= kRunawayCallDepth;
    ReportError(L, nullptr, 0);  // Out of memory or of stack: the handler has not run.
  }
  mLog.FlushWarnings();
  mSkippedLastCall = false;
  return status == 0;
}

bool USLuaRuntime::Resume(lua_State* thread, int argCount) {
  RequireLua();
  mLog.FlushWarnings();
  const int walkDepth = mWalkDepth;
  const uintptr_t outermostFrame = NoteOutermostFrame();
  const int status = lua_resume(thread, argCount);
  mFrameOfOutermostCall = outermostFrame;
  mWalkDepth = walkDepth;
  if (status == LUA_YIELD) {
    lua_settop(thread, 0);
  } else if (status != 0) {
    const USLuaScope scope(mMainThread);
    lua_xmove(thread, scope, 1);
    ReportError(scope, thread, 0);
  }
  return status == LUA_YIELD;
}

void USLuaRuntime::ReportError(lua_State* L, lua_State* thread, int level) {
  const Walk walk;
  const int error = lua_gettop(L);
  lua_checkstack(L, LUA_MINSTACK);
  if (auto* mistakes = FindService<USLuaMistakes>()) {
    ++mistakes->count;
    if (mistakes->seeUncaught) mistakes->seeUncaught(L, thread);
  }
  if (mErrorListener != LUA_NOREF && !mReportingError) {
    mReportingError = true;
    lua_rawgeti(L, LUA_REGISTRYINDEX, mErrorListener);
    lua_pushvalue(L, error);
    if (lua_pcall(L, 1, 0, 0) != 0) {
      mLog.WriteError("error in the traceback function: " + DescribeError(L, lua_gettop(L)));
    }
    mReportingError = false;
  }
  std::string report = "error: " + DescribeError(L, error);
  // One of Lua's own limits has come before ours.
  if (mCallDepth >= kRunawayCallDepth && report.find("stack overflow") != std::string::npos)
    mUnwinding = true;
  if (const std::string hint = mExplain ? mExplain(report) : ""; !hint.empty())
    report += "\n" + hint;
  std::string traceback;
  if (thread) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, mTraceback);
    lua_checkstack(thread, 1);
    lua_pushthread(thread);
    lua_xmove(thread, L, 1);
    lua_pushliteral(L, "");
    lua_pushinteger(L, level);
    if (lua_pcall(L, 3, 1, 0) == 0 && lua_isstring(L, -1)) traceback = lua_tostring(L, -1);
  }
  const auto* observer = FindService<USLuaErrorObserver>();
  if (observer && observer->amend && thread) {
    for (std::string* text : {&report, &traceback}) observer->amend(thread, *text);
  }
  if (!observer || !observer->isKnown || !observer->isKnown(report)) {
    mLog.WriteError(report + traceback);
    if (observer && observer->see) observer->see(thread, report, traceback);
  }
  lua_settop(L, error - 1);
}

void USLuaRuntime::SetErrorListener(lua_State* L, int index) {
  luaL_unref(L, LUA_REGISTRYINDEX, std::exchange(mErrorListener, LUA_NOREF));
  if (!lua_isfunction(L, index)) return;
  lua_pushvalue(L, index);
  mErrorListener = luaL_ref(L, LUA_REGISTRYINDEX);
}

void USLuaRuntime::SweepIfIdle() {
  if (mWalkDepth > 0 || mLeafCall != LeafCall::None) return;
  if (mMemoryPressure >= kPressurePerStep) {
    // Protected, because a script's own __gc may raise an error.
    const USLuaScope scope(mMainThread);
    lua_pushcfunction(scope, [](lua_State* L) {
      lua_gc(L, LUA_GCSTEP, static_cast<int>(lua_tointeger(L, 1)));
      return 0;
    });
    scope.Push(std::min(std::exchange(mMemoryPressure, 0) / 1024, kPressurePerStep));
    scope.DebugCall(1, 0);
  }
  if (auto* finalizers = FindService<USLuaFinalizers>()) finalizers->RunWaiting();
  if (mObjects.NeedsSweep()) mObjects.Sweep();
}
