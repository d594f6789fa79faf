#pragma once

#include <array>
#include <cmath>
#include <string>

#include "uslua/USLuaScalars.h"
#include "uslua/USRef.h"

// Declares an optional parameter. Without a default, take it as a std::optional or a pointer.
constexpr USLuaParamName Opt(const char* name) {
  USLuaParamName param(name);
  param.optional = true;
  return param;
}

template <class T>
constexpr USLuaParamName Opt(const char* name, T fallback) {
  USLuaParamName param = Opt(name);
  param.hasDefault = true;
  if constexpr (std::is_convertible_v<T, const char*>) {
    param.defaultText = fallback;
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    param.defaultNumber = static_cast<double>(fallback);
  } else {
    static_assert(
        sizeof(T) == 0,
        "a default is a number, a boolean or a string literal; for another, take a std::optional");
  }
  return param;
}

// Declares that infinity is a mistake for this parameter, as is a number too large for a float.
constexpr USLuaParamName Finite(USLuaParamName param) {
  param.limit = std::numeric_limits<float>::max();
  return param;
}

// The name of a USLuaArgs parameter that takes no arguments and is there to reach the stack.
inline constexpr const char* kUSLuaStack = "";

// Lua's number as a C++ one. Integers are truncated and keep their low bits; NaN and infinity give
// 0.
template <class T>
T USLuaNumberTo(double number) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(number);
  } else if constexpr (std::is_same_v<T, bool>) {
    return number != 0;
  } else {
    constexpr double kTwoTo63 = 9223372036854775808.0;
    constexpr double kTwoTo32 = 4294967296.0;
    if (!(std::abs(number) < kTwoTo63))
      number = std::isfinite(number) ? std::fmod(number, kTwoTo32) : 0;
    return static_cast<T>(static_cast<int64_t>(number));
  }
}

// How a C++ parameter is read: `kType`, and `static T Get(lua_State*, const USLuaArg&)`. A reader
// that does not use the state says so with `static constexpr bool kIsPlain = true`.
//
//   float, double, int, uint32_t, enums    a number
//   size_t                                 a count: refused if negative, not finite or huge
//   bool, string_view, string, const char* a boolean or a string
//   T&                                     an object of that class
//   T*                                     the same, or nil or false
//   std::optional<T>                       empty if the argument is missing
//   USLuaValue, USLuaFunction, USLuaTable  a place on the stack
//   USLuaArgs, USLuaNumbers                all the remaining arguments
//
// USLuaContainers.h and USLuaFunctions.h have more.
template <class T>
struct USLuaReader;

template <class T>
concept USLuaReadable = requires {
  USLuaReader<std::remove_cvref_t<T>>::kType;
};

template <class T>
concept USLuaPlainParam = USLuaReader<std::remove_cvref_t<T>>::kIsPlain;

template <class T>
requires std::is_arithmetic_v<T> || std::is_enum_v<T>
struct USLuaReader<T> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{std::is_same_v<T, bool>     ? USLuaKind::Boolean
                                        : std::is_same_v<T, size_t> ? USLuaKind::Count
                                                                    : USLuaKind::Number};
  // `volatile` stops GCC from merging two loads, which would stall store forwarding.
  static T Get(lua_State* /*L*/, const volatile USLuaArg& arg) {
    return USLuaNumberTo<T>(arg.number);
  }
};

template <class T>
requires std::same_as<T, std::string_view> || std::same_as<T, std::string>
struct USLuaReader<T> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::String};
  static T Get(lua_State* /*L*/, const USLuaArg& arg) { return {arg.text, arg.size}; }
};

template <>
struct USLuaReader<const char*> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::String};
  static const char* Get(lua_State* /*L*/, const USLuaArg& arg) { return arg.text; }
};

template <std::derived_from<USLuaObject> T>
struct USLuaReader<T> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::Object, &USTypeInfo::Of<T>};
  static T& Get(lua_State* /*L*/, const USLuaArg& arg) { return *static_cast<T*>(arg.object); }
};

template <std::derived_from<USLuaObject> T>
struct USLuaReader<T*> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::NullableObject,
                                        &USTypeInfo::Of<std::remove_const_t<T>>};
  static T* Get(lua_State* /*L*/, const USLuaArg& arg) { return static_cast<T*>(arg.object); }
};

template <class T>
struct USLuaReader<USRef<T>> : USLuaReader<T*> {
  static constexpr bool kIsPlain = false;  // Retaining an object uses Lua.
};

template <USLuaReadable T>
struct USLuaReader<std::optional<T>> {
  static constexpr bool kIsPlain = USLuaPlainParam<T>;
  static constexpr USLuaParamType kType = [] {
    USLuaParamType type = USLuaReader<T>::kType;
    type.mayBeNil = true;
    return type;
  }();
  static std::optional<T> Get(lua_State* L, const USLuaArg& arg) {
    return arg.given ? std::optional<T>(USLuaReader<T>::Get(L, arg)) : std::nullopt;
  }
};

namespace tuff::binder {

template <class... T>
struct List {};

// The result and parameters of a function, a lambda or a method, whose object then comes first.
template <class F>
struct Callable {};
template <class R, class... A, bool kNoexcept>
struct Callable<R (*)(A...) noexcept(kNoexcept)> {
  using Result = R;
  using Params = List<A...>;
};
template <class R, class C, class... A, bool kNoexcept>
struct Callable<R (C::*)(A...) noexcept(kNoexcept)> {
  using Result = R;
  using Params = List<C&, A...>;
};
template <class R, class C, class... A, bool kNoexcept>
struct Callable<R (C::*)(A...) const noexcept(kNoexcept)> {
  using Result = R;
  using Params = List<const C&, A...>;
};

template <class Params>
struct WithoutFirst;
template <class First, class... A>
struct WithoutFirst<List<First, A...>> {
  using Params = List<A...>;
};

template <class F>
requires requires { &F::operator(); }
struct Callable<F> {
  using Result = typename Callable<decltype(&F::operator())>::Result;
  using Params = typename WithoutFirst<typename Callable<decltype(&F::operator())>::Params>::Params;
};

// Gives a function pointer the shape of a stateless lambda.
template <auto kFunction>
struct Constant {
  template <class... A>
  decltype(auto) operator()(A&&... args) const {
    return kFunction(static_cast<A&&>(args)...);
  }
};
template <auto kMethod>
requires std::is_member_function_pointer_v<decltype(kMethod)>
struct Constant<kMethod> {
  template <class C, class... A>
  decltype(auto) operator()(C& self, A&&... args) const {
    return (self.*kMethod)(static_cast<A&&>(args)...);
  }
};

template <class A>
using Reader = USLuaReader<std::remove_cvref_t<A>>;

template <class... A>
inline constexpr std::array<USLuaParamType, sizeof...(A)> kParamTypes{Reader<A>::kType...};

template <class F>
concept HasCaptures = !std::is_empty_v<F> || !std::is_default_constructible_v<F>;

template <class F>
decltype(auto) FindFunction(void* captures) {
  if constexpr (HasCaptures<F>) {
    return *static_cast<F*>(captures);
  } else {
    return F{};
  }
}

template <class R>
inline constexpr bool kIsNewObject = USLuaIsObjectByValue<R>;
template <class T>
inline constexpr bool kIsNewObject<USRef<T>> = true;

// Call it in a `catch (...)` block. It throws a refusal in place of what is no std::exception.
[[noreturn]] TUFF_API void ThrowOnAsStandard();

template <class F, class R, class Self, class Params, class Indices>
struct Thunk;

template <class F, class R, class Self, class... A, size_t... kIndex>
struct Thunk<F, R, Self, List<A...>, std::index_sequence<kIndex...>> {
  static int Call(lua_State* L, void* self, const USLuaArg* args, USLuaResult* results,
                  void* captures) {
#ifdef TUFF_IS_ENGINE
    return Run(L, self, args, results, captures);
#else
    try {
      return Run(L, self, args, results, captures);
    } catch (...) {
      ThrowOnAsStandard();
    }
#endif
  }

  [[gnu::always_inline]] static int Run(lua_State* L, [[maybe_unused]] void* self,
                                        [[maybe_unused]] const USLuaArg* args,
                                        [[maybe_unused]] USLuaResult* results, void* captures) {
    auto&& function = FindFunction<F>(captures);
    // The arguments must outlive the result, which may point into one.
    const auto callAndGive = [&](auto&&... values) {
      if constexpr (std::is_void_v<R>) {
        function(static_cast<decltype(values)>(values)...);
        return 0;
      } else if constexpr (USLuaIsObjectByValue<R>) {
        // The function makes its result right in the new object's place.
        using Object = std::remove_const_t<R>;
        const USRef<Object> made(new Object(function(static_cast<decltype(values)>(values)...)));
        return USLuaPush(L, made);
      } else {
        return Outcome<R>::Give(L, function(static_cast<decltype(values)>(values)...), results);
      }
    };
    if constexpr (std::is_void_v<Self>) {
      return callAndGive(Reader<A>::Get(L, args[kIndex])...);
    } else {
      return callAndGive(*static_cast<Self*>(self), Reader<A>::Get(L, args[kIndex])...);
    }
  }
};

// `Self` is void, or the type of the parameter that takes the object.
template <class F, class R, USLuaMethod::Receiver kReceiver, bool kIsLeaf, class Self, class... A>
constexpr USLuaMethod::Signature SignatureOf() {
  using Object = std::remove_cvref_t<Self>;
  constexpr USLuaMethod::Results kResults = Outcome<R>::kResults;
  USLuaMethod::Signature signature{
      &Thunk<F, R, Object, List<A...>, std::index_sequence_for<A...>>::Call,
      kReceiver,
      nullptr,
      kParamTypes<A...>,
      kResults,
      kResults.form != USLuaMethod::Results::Form::Pushed && (USLuaPlainParam<A> && ...),
      kIsLeaf || std::is_const_v<std::remove_reference_t<Self>>,
      kIsNewObject<R>,
      USLuaIsObjectByValue<Object>};
  if constexpr (!std::is_void_v<Self>) signature.selfType = &USTypeInfo::Of<Object>;
  return signature;
}

template <class F, class R, USLuaMethod::Receiver kReceiver, bool kIsLeaf, class... A>
constexpr USLuaMethod::Signature SignatureOf(List<A...> /*params*/) {
  if constexpr (kReceiver == USLuaMethod::Receiver::None) {
    return SignatureOf<F, R, kReceiver, kIsLeaf, void, A...>();
  } else {
    return SignatureOf<F, R, kReceiver, kIsLeaf, A...>();
  }
}

// F is what is called, and `Shape` the type that gives its parameters.
template <class F, class Shape, USLuaMethod::Receiver kReceiver, bool kIsLeaf>
inline constexpr USLuaMethod::Signature kSignature =
    SignatureOf<F, typename Callable<Shape>::Result, kReceiver, kIsLeaf>(
        typename Callable<Shape>::Params());

}  // namespace tuff::binder
