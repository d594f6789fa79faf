#pragma once

#include "uslua/USLuaBinder.h"

// Tells at compile time why a function cannot be bound. A binding that fails these checks is not
// compiled any further, so the message is the only error.
namespace tuff::binder {

template <class A>
concept IsParameter = USLuaReadable<A> && requires(lua_State* L, const USLuaArg& arg) {
  { Reader<A>::Get(L, arg) } -> std::convertible_to<A>;
};

// A base that is no USLuaObject will do.
template <class A>
concept IsSelf = std::is_lvalue_reference_v<A> && std::is_class_v<std::remove_cvref_t<A>> &&
    (USLuaIsObjectByValue<std::remove_cvref_t<A>> || !USLuaReadable<A>);

template <class R>
concept IsResult = std::is_void_v<R> || USLuaPushable<R>;

// The compiler names the template argument in the lines before each error.
template <class ParameterType>
struct Unreadable {
  static_assert(
      IsParameter<ParameterType>,
      "Lua cannot pass a parameter of this type. Take an object by reference, and a value "
      "by value or const reference. For a type of your own, specialise USLuaReader");
};

template <class ResultType>
struct Unpushable {
  static_assert(IsResult<ResultType>,
                "Lua cannot be given a result of this type. In a container, hold an object by "
                "USRef. For a type of your own, specialise USLuaPusher");
};

template <class... A>
struct FirstUnreadable {};
template <class First, class... A>
struct FirstUnreadable<First, A...>
    : std::conditional_t<IsParameter<First>, FirstUnreadable<A...>, Unreadable<First>> {};

template <class R, class Params, size_t kNames>
struct Check;

template <class R, class... A, size_t kNames>
struct Check<R, List<A...>, kNames> {
  static constexpr bool kReads = (IsParameter<A> && ...);
  static constexpr bool kIsNamed = sizeof...(A) == kNames && kNames <= USLuaMethod::kMaxParams;
  static constexpr bool kPasses = kReads && IsResult<R> && kIsNamed;

  static void Explain() {
    if constexpr (!kReads) {
      static_cast<void>(sizeof(FirstUnreadable<A...>));
    } else if constexpr (!IsResult<R>) {
      static_cast<void>(sizeof(Unpushable<R>));
    } else {
      static_assert(kIsNamed, "a binding names each of its parameters, up to 16, but not self");
    }
  }
};

template <class Params>
inline constexpr bool kStartsWithSelf = false;
template <IsSelf Self, class... A>
inline constexpr bool kStartsWithSelf<List<Self, A...>> = true;

template <class Shape>
struct Unbindable {
  static constexpr bool kPasses = false;
  static void Explain() {
    if constexpr (requires { typename Callable<Shape>::Result; }) {
      static_assert(sizeof(Shape) == 0,
                    "a method takes its object first, by reference; or bind it with Function");
    } else {
      static_assert(
          sizeof(Shape) == 0,
          "only a function with one list of parameters can be bound, so none may be auto");
    }
  }
};

template <class Shape, bool kHasSelf, size_t kNames>
auto ChooseCheck() {
  using Parts = Callable<Shape>;
  if constexpr (!requires { typename Parts::Result; }) {
    return Unbindable<Shape>();
  } else if constexpr (!kHasSelf) {
    return Check<typename Parts::Result, typename Parts::Params, kNames>();
  } else if constexpr (kStartsWithSelf<typename Parts::Params>) {
    using Params = typename WithoutFirst<typename Parts::Params>::Params;
    return Check<typename Parts::Result, Params, kNames>();
  } else {
    return Unbindable<Shape>();
  }
}

// Has `kPasses`, and `Explain()`, which does not compile.
template <class Shape, bool kHasSelf, size_t kNames>
using CheckOf = decltype(ChooseCheck<Shape, kHasSelf, kNames>());

}  // namespace tuff::binder
