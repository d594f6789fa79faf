#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "platform/ThreadPointer.h"
#include "uslua/USLuaClass.h"
#include "uslua/USLuaHeap.h"
#include "uslua/USLuaLog.h"
#include "uslua/USLuaObjectTable.h"

// A Lua state with its classes, objects and services. Runtimes share nothing; each thread has a
// current one, which must be set while that runtime's Lua code runs.
class TUFF_API USLuaRuntime {
 public:
  // Opens Lua's standard libraries and becomes the current runtime.
  USLuaRuntime();
  USLuaRuntime(const USLuaRuntime&) = delete;
  USLuaRuntime& operator=(const USLuaRuntime&) = delete;
  virtual ~USLuaRuntime();

  static USLuaRuntime& Get() { return *GetCurrent(); }
#ifdef TUFF_LINKS_ENGINE
  static USLuaRuntime* GetCurrent() { return tuff::platform::ThreadPointer<USLuaRuntime>::Get(); }
#else
  static USLuaRuntime* GetCurrent() { return GetCurrentForPlugin(); }
#endif
  static void SetCurrent(USLuaRuntime* runtime);

  // Null once Close has begun to delete objects.
  lua_State* GetMainThread() const {
    RequireLua();
    return mMainThread;
  }
  bool IsLuaJit() const { return mIsLuaJit; }
  std::shared_ptr<lua_State* const> ShareMainThread() const { return mSharedThread; }
  USPool& GetPool() { return *mPool; }
  USLuaHeap& GetHeap() { return mHeap; }
  USLuaLog& GetLog() { return mLog; }
  USLuaObjectTable& GetObjects() { return mObjects; }

  // Services are the runtime's one instance of a type: singletons and managers. They are made at
  // first use, and destroyed after the objects, in reverse order.
  template <class T>
  T& GetService() {
    if (T* service = FindService<T>()) return *service;
    return MakeService<T>();
  }

  // For destructors, which must not make a service and may run with no current runtime.
  template <class T>
  static T* FindCurrentService() {
    const USLuaRuntime* current = GetCurrent();
    return current ? current->FindService<T>() : nullptr;
  }

  template <class T>
  T* FindService() const {
    const size_t id = USTypeInfo::Of<T>().GetId();
    return id < mServiceById.size() ? static_cast<T*>(mServiceById[id]) : nullptr;
  }

  // A class without a default constructor needs arguments for its short-lived instance.
  template <class T, class... Args>
  USLuaClass& BindClass(Args&&... args) {
    static_assert(std::is_same_v<typename T::LuaDeclaredType, T>,
                  "the class needs its own DECL_LUA_FACTORY or DECL_LUA_SINGLETON");
    if (USLuaClass* known = FindClass(USTypeInfo::Of<T>())) return *known;
    if constexpr (T::kLuaSingleton) {
      return AddClass(T::kLuaClassName, USTypeInfo::Of<T>(), nullptr, &GetService<T>(), nullptr);
    } else if constexpr (std::is_default_constructible_v<T>) {
      const USLuaClass::Factory factory = []() -> USLuaObject* { return new T; };
      return AddClass(T::kLuaClassName, USTypeInfo::Of<T>(), factory, nullptr, factory());
    } else if constexpr (std::is_constructible_v<T, Args...>) {
      return AddClass(T::kLuaClassName, USTypeInfo::Of<T>(), nullptr, nullptr,
                      new T(std::forward<Args>(args)...));
    } else {
      static_assert(sizeof(T) == 0,
                    "a class needs a default constructor, or arguments for another, as in "
                    "REGISTER_LUA_CLASS(Coin, 0)");
      std::terminate();
    }
  }

  // Refuses, naming the class, if it has no RTTI macro or is not registered.
  USLuaClass& GetClassOf(const USLuaObject& object) const;
  USLuaClass* FindClass(const USTypeInfo& type) const;
  const std::vector<std::unique_ptr<USLuaClass>>& GetClasses() const { return mClasses; }

  // Calls the function below `argCount` arguments. An error is reported with a traceback, and
  // leaves nothing on the stack. Nothing is deleted during the call.
  bool Call(lua_State* L, int argCount, int resultCount);
  // The same for code that calls often. It pushes the error handler first, once for any number of
  // calls, and pops it itself. This returns the handler's index.
  int PushErrorHandler(lua_State* L) const;
  bool CallWithHandler(lua_State* L, int handler, int argCount, int resultCount);
  // Whether the call that has just failed was never made, because callbacks were nested too deeply.
  bool SkippedLastCall() const { return mSkippedLastCall; }
  // The bytes of the C stack that the calls under way take.
  size_t MeasureStack() const;
  // Like Call, for a script at the top level. C++ holds no pointers there, so objects may be
  // deleted meanwhile and the garbage of a long script does not pile up.
  bool RunChunk(int argCount, int resultCount);
  bool RunString(std::string_view code, const char* chunkName);
  // Resumes a coroutine; objects may be deleted meanwhile, as in RunChunk. Returns true if it
  // yielded. An error is reported.
  bool Resume(lua_State* thread, int argCount);

  // The text of the error value at a positive index.
  static std::string DescribeError(lua_State* L, int index);
  // Reports the value on top of L as an error raised `level` calls down in `thread`, and pops it.
  void ReportError(lua_State* L, lua_State* thread, int level);
  // The function at `index`, if it is one, sees each error's message before the report.
  void SetErrorListener(lua_State* L, int index);
  // `explain` returns a line to add to an error's report, or an empty string.
  void SetErrorExplainer(std::string (*explain)(std::string_view message)) { mExplain = explain; }

  // Runs finalizers and deletes collected objects, unless a walk is in progress.
  void SweepIfIdle();
  // Tells the collector about native memory, such as pixels, that Lua's own count leaves out.
  void AddMemoryPressure(size_t bytes) { mMemoryPressure += bytes; }

  // Whether a missing or mistyped required argument refuses the call, or reads as zero.
  bool ChecksArguments() const { return mChecksArguments; }
  void SetChecksArguments(bool check) { mChecksArguments = check; }

  // For a leaf method (see kUSLuaLeaf) that is about to use Lua after all, and has changed
  // nothing yet. If this returns true, the method must return at once: its result is ignored, and
  // it is called again in the ordinary way.
  bool DeclineLeafCall() {
    if (mLeafCall == LeafCall::None) return false;
    mLeafCall = LeafCall::Declined;
    return true;
  }
  // Declines a leaf call by throwing. Every path from C++ into Lua calls this first.
  void RequireLua() const {
    if (mLeafCall != LeafCall::None) [[unlikely]]
      AbandonLeafCall();
  }

  // A guard against deletion: while one exists no object is swept, so C++ may hold plain pointers
  // across calls into Lua.
  class Walk {
   public:
    Walk() : mRuntime(Get()), mDepth(mRuntime.mWalkDepth++) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    ~Walk() { mRuntime.mWalkDepth = mDepth; }

   private:
    USLuaRuntime& mRuntime;
    int mDepth;
  };

 protected:
  // Closes Lua, deletes the objects and then the services. A derived class whose members they use
  // calls it from its own destructor.
  void Close();

 private:
  friend class USLuaLeafCalls;
  friend class USLuaMethod;

  enum class LeafCall : uint8_t { None, Running, Declined };

  struct Service {
    size_t id;
    void (*destroy)(void*);
  };

  template <class T>
  [[gnu::noinline]] T& MakeService() {
    T* service = new T;
    if constexpr (std::is_base_of_v<USLuaObject, T>) service->Retain();
    AddService(USTypeInfo::Of<T>(), service, [](void* self) { delete static_cast<T*>(self); });
    return *service;
  }

  void AddService(const USTypeInfo& type, void* service, void (*destroy)(void*));
  USLuaClass& AddClass(const char* name, const USTypeInfo& type, USLuaClass::Factory factory,
                       USLuaObject* singleton, USLuaObject* ownedSample);
  [[noreturn]] static void AbandonLeafCall();
  // Records where the C stack began, and returns the earlier value to restore after the call.
  uintptr_t NoteOutermostFrame();
  bool CallProtected(lua_State* L, int argCount, int resultCount);
  bool CallProtected(lua_State* L, int handler, int argCount, int resultCount);

  // On Windows a plug-in cannot reach the executable's thread-local variables.
  static USLuaRuntime* GetCurrentForPlugin();

  USPool::Owner mPool = USPool::Create();
  USLuaHeap mHeap{*mPool};
  lua_State* mMainThread = nullptr;
  std::shared_ptr<lua_State*> mSharedThread;
  USLuaLog mLog;
  USLuaObjectTable mObjects{*this};
  std::vector<void*> mServiceById;
  std::vector<Service> mServices;
  std::vector<USLuaClass*> mClassById;
  std::vector<std::unique_ptr<USLuaClass>> mClasses;
  std::string (*mExplain)(std::string_view message) = nullptr;
  size_t mMemoryPressure = 0;
  uintptr_t mFrameOfOutermostCall = 0;  // 0 outside any call.
  int mWalkDepth = 0;
  int mCallDepth = 0;
  LeafCall mLeafCall = LeafCall::None;
  bool mChecksArguments = true;
  bool mIsLuaJit = false;
  bool mReportingError = false;
  bool mUnwinding = false;  // True while callbacks that were nested too deeply return.
  bool mSkippedLastCall = false;

  // References in Lua's registry.
  int mErrorHandler = LUA_NOREF;
  int mErrorListener = LUA_NOREF;
  int mTraceback = LUA_NOREF;
};

// Registers a module's classes with the current runtime, in order.
template <class... Classes>
void USLuaRegister() {
  (USLuaRuntime::Get().BindClass<Classes>(), ...);
}

// Makes the class's global in the current runtime. Registering it again does nothing.
#define REGISTER_LUA_CLASS(Type, ...) USLuaRuntime::Get().BindClass<Type>(__VA_ARGS__);
