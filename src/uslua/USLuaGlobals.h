#pragma once

#include "uslua/USLuaState.h"

// Binds global functions and constants of the current runtime, as RegisterLuaClass binds a class's.
//
//   USLuaGlobals().Function<&Roll>("roll", "Throws a die.", "sides");
class TUFF_API USLuaGlobals : public USLuaState {
 public:
  USLuaGlobals();
  USLuaGlobals(const USLuaGlobals&) = delete;
  USLuaGlobals& operator=(const USLuaGlobals&) = delete;
  ~USLuaGlobals();

  // What has been bound, as a class with no name. Null if nothing has been.
  static const USLuaClass* FindBound();

 private:
  int mTop;
};

namespace tuff::binder {

template <auto kMethod, class Pointer, class R, class Self, class... A>
auto BindTo(Pointer instance, List<Self, A...> /*params*/) {
  return [instance = std::move(instance)](A... args) -> R {
    return ((*instance).*kMethod)(std::forward<A>(args)...);
  };
}

}  // namespace tuff::binder

// Makes a member function into one that can be bound with Function. `instance` is a pointer, whose
// object must outlive the runtime; or a smart pointer or a USRef, which is kept.
//
//   USLuaGlobals().Function("spawn", "Adds a unit.", USLuaBind<&World::Spawn>(&world), "kind");
template <auto kMethod, class Pointer>
auto USLuaBind(Pointer instance) {
  using Method = tuff::binder::Callable<decltype(kMethod)>;
  if constexpr (std::is_pointer_v<Pointer> && USLuaObjectPointer<Pointer>) {
    // Lua could collect this one.
    return USLuaBind<kMethod>(USRef<std::remove_pointer_t<Pointer>>(instance));
  } else {
    return tuff::binder::BindTo<kMethod, Pointer, typename Method::Result>(
        std::move(instance), typename Method::Params());
  }
}
