#pragma once

#include <vector>

#include "uslua/uslua.h"

namespace tuff {

// A folder's entry points. `start` registers its classes. `stop`, if any, runs while Lua still
// works and before any object is deleted, which is the time to end threads.
struct Module {
  void (*start)();
  void (*stop)() = nullptr;
};

// Gives a manager its slot in the current context. It is made at first use.
template <class T>
class Service {
 public:
  static T& Get() { return USLuaRuntime::Get().GetService<T>(); }
  // Returns null if the manager has not been made or is already deleted, so destructors may call
  // it.
  static T* Find() { return USLuaRuntime::FindCurrentService<T>(); }

  Service(const Service&) = delete;
  Service& operator=(const Service&) = delete;

 protected:
  Service() = default;
  ~Service() = default;
};

}  // namespace tuff

// One running game: the Lua state and every manager. Contexts share nothing.
class TUFF_API MOAIContext : public USLuaRuntime {
 public:
  MOAIContext() = default;
  // Stops the modules in reverse order, then deletes the objects, then the managers.
  ~MOAIContext() override;

  static MOAIContext& Get() { return static_cast<MOAIContext&>(USLuaRuntime::Get()); }

  void StartModule(const tuff::Module& module);
  // The classes that are registered from now on are extensions.
  void EndEngineClasses();
  bool IsExtension(const USTypeInfo& type) const;

 private:
  std::vector<tuff::Module> mModules;
  size_t mEngineClassCount = SIZE_MAX;
};
