#pragma once

#include "uslua/USLuaMethod.h"
#include "uslua/USLuaPusher.h"

namespace tuff::binder {

// Lays out a result that is only numbers and booleans: how many, a bit for each boolean, and
// `static void Store(const T&, USLuaResult*)`. Other types have none of these.
template <class T>
struct Scalars {};

template <class T>
concept HasScalars = requires {
  Scalars<std::remove_cvref_t<T>>::kCount;
};

template <class T>
concept HasOwnScalar = requires {
  USLuaPusher<T>::kIsScalar;
};

template <HasOwnScalar T>
struct Scalars<T> {
  static constexpr size_t kCount = 1;
  static constexpr uint64_t kBooleans = std::is_same_v<T, bool> ? 1 : 0;
  static void Store(T value, USLuaResult* out) { out->number = static_cast<double>(value); }
};

template <class... T>
struct ScalarsOfParts {
  static constexpr size_t kCount = (Scalars<T>::kCount + ... + 0);
  static constexpr uint64_t kBooleans = [] {
    uint64_t bits = 0;
    [[maybe_unused]] size_t at = 0;
    ((bits |= Scalars<T>::kBooleans << at % 64, at += Scalars<T>::kCount), ...);
    return bits;
  }();

  template <class Tuple>
  static void Store(const Tuple& parts, USLuaResult* out) {
    std::apply(
        [&](const T&... part) { ((Scalars<T>::Store(part, out), out += Scalars<T>::kCount), ...); },
        parts);
  }
};

template <HasScalars... T>
struct Scalars<std::tuple<T...>> : ScalarsOfParts<std::remove_cvref_t<T>...> {};

template <HasScalars A, HasScalars B>
struct Scalars<std::pair<A, B>> : ScalarsOfParts<std::remove_cvref_t<A>, std::remove_cvref_t<B>> {};

// The result of a pusher's Flatten, as a std::tuple.
template <class T>
using Flattened = decltype(std::tuple_cat(USLuaPusher<T>::Flatten(std::declval<const T&>())));

template <class T>
requires requires { typename Flattened<T>; }
struct Scalars<T> : Scalars<Flattened<T>> {
  static void Store(const T& value, USLuaResult* out) {
    Scalars<Flattened<T>>::Store(USLuaPusher<T>::Flatten(value), out);
  }
};

// How a thunk hands over a function's result, of the declared type R: `kResults`, and
// `static int Give(lua_State*, const R&, USLuaResult*)`, which returns the number of values.
template <class R>
struct Outcome {
  static constexpr USLuaMethod::Results kResults{};
  static int Give(lua_State* L, const R& result, USLuaResult* /*out*/) {
    return USLuaPush(L, result);
  }
};

template <>
struct Outcome<void> {
  static constexpr USLuaMethod::Results kResults{USLuaMethod::Results::Form::Scalars};
};

template <class T>
concept FitsResults = HasScalars<T> &&
    (Scalars<std::remove_cvref_t<T>>::kCount <= USLuaMethod::kMaxResults);

template <FitsResults R>
struct Outcome<R> {
  using Layout = Scalars<std::remove_cvref_t<R>>;
  static constexpr USLuaMethod::Results kResults{USLuaMethod::Results::Form::Scalars,
                                                 Layout::kCount, Layout::kBooleans};
  static int Give(lua_State* /*L*/, const R& result, USLuaResult* out) {
    Layout::Store(result, out);
    return Layout::kCount;
  }
};

template <FitsResults T>
struct Outcome<std::optional<T>> {
  static constexpr USLuaMethod::Results kResults = Outcome<T>::kResults;
  static int Give(lua_State* L, const std::optional<T>& result, USLuaResult* out) {
    return result ? Outcome<T>::Give(L, *result, out) : 0;
  }
};

// A getter whose object is missing returns no value at all.
template <class R>
requires USLuaObjectPointer<std::remove_cvref_t<R>>
struct Outcome<R> {
  // A USRef that is returned by value may be all that keeps its object.
  static constexpr bool kOutlivesCall = std::is_pointer_v<R> || std::is_reference_v<R>;
  static constexpr USLuaMethod::Results kResults{
      kOutlivesCall ? USLuaMethod::Results::Form::Object : USLuaMethod::Results::Form::Pushed, 1};

  static int Give(lua_State* L, const USLuaObject* result, USLuaResult* out) {
    out->object = const_cast<USLuaObject*>(result);
    return result && (kOutlivesCall || out->object->PushLuaUserdata(L)) ? 1 : 0;
  }
};

}  // namespace tuff::binder
