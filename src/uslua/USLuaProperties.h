#pragma once

#include "uslua/USLuaContainers.h"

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
      auto getOne = [get](typename tuff::binder::Only<Params>::Type self) mutable {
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
    const auto get = [](const Owner& self) -> const Value& { return self.*kGet; };
    BindGetter<decltype(get)>(name, doc, get);
    if constexpr (std::is_null_pointer_v<decltype(kSet)> && !std::is_const_v<Value> &&
                  USLuaPushable<Value>) {
      static_assert(USLuaKeepable<Value> || !USLuaReadable<Value>,
                    "this member would point at what Lua may free, so give it a setter");
      const auto set = [](Owner& self, Value value) { self.*kGet = std::move(value); };
      // A plain value is set without Lua. For any other, the flag has no effect.
      Bind<decltype(set), Receiver::FirstArgument>(name, doc, Role::Setter, set, "value",
                                                   kUSLuaLeaf);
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
