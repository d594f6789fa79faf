#pragma once

#include "uslua/USLuaFunctions.h"
#include "uslua/USLuaMember.h"

// The definitions of USLuaState::Property.

namespace tuff::binder {

template <class Member>
struct DataMember;
template <class T, class C>
struct DataMember<T C::*> {
  using Owner = C;
  using Value = T;
};

template <class Params>
struct Only;
template <class T>
struct Only<List<T>> {
  using Type = T;
};

// How a data member of the type T is read and set. `Argument` is what a script may assign.
template <class T>
struct Storage {
  using Argument = T;
  static constexpr bool kTakesNil = false;
  static constexpr bool kIsSafe = USLuaKeepable<T> || !USLuaReadable<T>;
  static const T& Get(const T& member) { return member; }
  static void Set(auto& /*self*/, T& member, T value) { member = std::move(value); }
};

// Nil clears a member of these types.
struct ClearableStorage {
  static constexpr bool kTakesNil = true;
  static constexpr bool kIsSafe = true;
  static const auto& Get(const auto& member) { return member; }
  static void Set(USLuaObject& self, auto& member, auto value) { member.Set(self, value); }
};
template <class T>
struct Storage<USLuaMember<T>> : ClearableStorage {
  using Argument = T*;
};
template <>
struct Storage<USLuaHeld> : ClearableStorage {
  using Argument = USLuaValue;
};
template <>
struct Storage<USLuaCallback> : ClearableStorage {
  using Argument = USLuaFunction;
};

// It reads as nil unless a script has set it.
template <class Signature>
requires USLuaReadable<std::function<Signature>>
struct Storage<std::function<Signature>> : ClearableStorage {
  using Argument = std::function<Signature>;
  static USLuaRef Get(const Argument& member) {
    const auto* function = member.template target<typename USLuaReader<Argument>::ScriptFunction>();
    if (!function) return {};
    const USLuaScope scope;
    function->kept->Push(scope);
    return {scope, -1};
  }
  static void Set(auto& /*self*/, Argument& member, Argument value) { member = std::move(value); }
};

}  // namespace tuff::binder

template <class GetShape, class Get>
void USLuaState::BindGetter(const char* name, const char* doc, Get get) {
  using Check = tuff::binder::CheckOf<GetShape, true, 0>;
  if constexpr (!Check::kPasses) {
    Check::Explain();
  } else {
    using Result = typename tuff::binder::Callable<GetShape>::Result;
    if constexpr (kUSLuaTypeOf<std::remove_cvref_t<Result>>.IsOneValue()) {
      Bind<GetShape, Receiver::FirstArgument>(name, doc, Role::Getter, std::move(get));
    } else {
      using Params = typename tuff::binder::Callable<GetShape>::Params;
      auto getOne = [get = std::move(get)](typename tuff::binder::Only<Params>::Type self) mutable {
        return USLuaOne<Result>{std::invoke(get, self)};
      };
      Bind<decltype(getOne), Receiver::FirstArgument>(name, doc, Role::Getter, std::move(getOne));
    }
  }
}

template <auto kGet, auto kSet>
void USLuaState::Property(const char* name, const char* doc) {
  if constexpr (std::is_member_object_pointer_v<decltype(kGet)>) {
    using Owner = typename tuff::binder::DataMember<decltype(kGet)>::Owner;
    using Value = typename tuff::binder::DataMember<decltype(kGet)>::Value;
    using Storage = tuff::binder::Storage<std::remove_const_t<Value>>;
    static_assert(!USLuaIsObjectByValue<Value>,
                  "Lua cannot own an object that is part of another, so hold it in a USLuaMember");
    const auto get = [](const Owner& self) -> decltype(auto) { return Storage::Get(self.*kGet); };
    BindGetter<decltype(get)>(name, doc, get);
    if constexpr (std::is_null_pointer_v<decltype(kSet)> && !std::is_const_v<Value> &&
                  USLuaPushable<std::invoke_result_t<decltype(get), const Owner&>> &&
                  !USLuaIsObjectByValue<Value>) {
      static_assert(Storage::kIsSafe,
                    "this member would point at what Lua may free, so give it a setter");
      const auto set = [](Owner& self, typename Storage::Argument value) {
        Storage::Set(self, self.*kGet, std::move(value));
      };
      if constexpr (Storage::kTakesNil) {
        Bind<decltype(set), Receiver::FirstArgument>(name, doc, Role::Setter, set, Opt("value"));
      } else {
        // A plain value is set without Lua. For any other, the flag has no effect.
        Bind<decltype(set), Receiver::FirstArgument>(name, doc, Role::Setter, set, "value",
                                                     kUSLuaLeaf);
      }
    }
  } else {
    BindGetter<decltype(kGet)>(name, doc, tuff::binder::Constant<kGet>());
  }
  if constexpr (!std::is_null_pointer_v<decltype(kSet)>)
    BindConstant<kSet, Receiver::FirstArgument>(name, doc, Role::Setter, "value");
}

template <class Get, class Set>
void USLuaState::Property(const char* name, const char* doc, Get get, Set set) {
  BindGetter<Get>(name, doc, std::move(get));
  if constexpr (!std::is_null_pointer_v<Set>)
    Bind<Set, Receiver::FirstArgument>(name, doc, Role::Setter, std::move(set), "value");
}
