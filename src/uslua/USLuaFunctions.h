#pragma once

#include <functional>

#include "uslua/USLuaContainers.h"

// Calling Lua from C++: USLuaCall, and parameters that are a std::function.

// The script's function behind a std::function. At first it is a root of the collector.
class TUFF_API USLuaKeptFunction {
 public:
  static std::shared_ptr<USLuaKeptFunction> Make(lua_State* L, const USLuaArg& arg);
  USLuaKeptFunction(lua_State* L, int index) : mRoot(L, index) {}
  USLuaKeptFunction(const USLuaKeptFunction&) = delete;
  USLuaKeptFunction& operator=(const USLuaKeptFunction&) = delete;
  ~USLuaKeptFunction();

  // From now on the function lives only as long as the object.
  void GiveTo(USLuaObject& owner);
  // Refuses if the function has gone with its object or its runtime.
  void Push(lua_State* L) const;
  static lua_State* RequireThread();

 private:
  USLuaRef mRoot;
  USWeak<USLuaObject> mOwner;
  USLuaObject::Slot mSlot = USLuaObject::kNoSlot;
};

namespace tuff::binder {

// A result outlives Lua's stack, so it cannot be a view. A pointer lasts as any other does.
template <class T>
concept IsCallResult = USLuaKeepable<T> ||(USLuaItem<T>&& USLuaObjectPointer<T>);

// One type stands for itself, and any other number of them for their tuple.
template <class... T>
struct Together {
  using Type = std::tuple<T...>;
};
template <class T>
struct Together<T> {
  using Type = T;
};

template <class... T>
struct ResultReader {
  using Value = typename Together<T...>::Type;
  static constexpr bool kIsValid = (IsCallResult<T> && ...);
  static constexpr std::span<const USLuaParamType> GetTypes() { return kParamTypes<T...>; }

  // Reads the values from `first` on, or sets `error`.
  static std::optional<Value> Read(lua_State* L, int first, std::optional<std::string>& error) {
    std::array<USLuaArg, sizeof...(T)> results{};
    error = ReadResults(L, first, GetTypes(), results.data());
    if (error) return std::nullopt;
    const auto get = [&](auto&... result) { return Value{USLuaReader<T>::Get(L, result)...}; };
    return std::optional<Value>(std::in_place, std::apply(get, results));
  }
};

template <class R>
struct ReaderOfResult : ResultReader<R> {};
template <>
struct ReaderOfResult<void> : ResultReader<> {};
template <class... T>
struct ReaderOfResult<std::tuple<T...>> : ResultReader<T...> {};
template <class A, class B>
struct ReaderOfResult<std::pair<A, B>> : ResultReader<A, B> {};

// These two return the text of an error, if there is one.
TUFF_API std::optional<std::string> PushFunctionNamed(lua_State* L, std::string_view path);
// Calls the value at `function` with those above it, and leaves all its results in their place.
TUFF_API std::optional<std::string> CallQuietly(lua_State* L, int function);
[[noreturn]] TUFF_API void RefuseFailedCall(const std::optional<std::string>& error);

}  // namespace tuff::binder

// What USLuaCall gives: the results, or the text of the error.
template <class... T>
class [[nodiscard]] USLuaResults {
 public:
  using Value = typename tuff::binder::Together<T...>::Type;

  USLuaResults(std::optional<Value> value, std::optional<std::string> error)
      : mValue(std::move(value)), mError(std::move(error).value_or("")) {}

  explicit operator bool() const { return mValue.has_value(); }
  const std::string& GetError() const { return mError; }
  // The one result, or a tuple of several. After a failure it refuses with the error's text.
  const Value& operator*() const {
    if (!mValue) tuff::binder::RefuseFailedCall(mError);
    return *mValue;
  }

 private:
  std::optional<Value> mValue;
  std::string mError;
};

// Calls a script's function for results of the types T. `function` is a global's name or a path
// such as "ai.choose", or else a value, such as a USLuaRef. An error is returned, and not logged.
//
//   if (const auto move = USLuaCall<std::string, int>("ai.choose", board)) Play(*move);
template <class... T, class Function, class... Args>
USLuaResults<T...> USLuaCall(const Function& function, const Args&... args) {
  using Reader = tuff::binder::ResultReader<T...>;
  static_assert(Reader::kIsValid, "Lua cannot return this type, or it would point at Lua's stack");
  const USLuaScope scope;
  const int first = scope.GetTop() + 1;
  std::optional<std::string> error;
  if constexpr (std::is_convertible_v<const Function&, std::string_view>) {
    error = tuff::binder::PushFunctionNamed(scope, function);
  } else {
    scope.Push(function);
  }
  std::optional<typename Reader::Value> value;
  if (!error) {
    scope.PushArguments(args...);
    error = tuff::binder::CallQuietly(scope, first);
  }
  if constexpr (Reader::kIsValid) {
    if (!error) value = Reader::Read(scope, first, error);
  }
  return {std::move(value), std::move(error)};
}

// An error in the function is reported as any script's is. If a result was due, the call is then
// refused, as it is for a result of the wrong type.
template <class R, USLuaPushable... A>
requires tuff::binder::ReaderOfResult<R>::kIsValid struct USLuaReader<std::function<R(A...)>> {
  using Results = tuff::binder::ReaderOfResult<R>;
  static constexpr USLuaCompound kFunction{
      USLuaCompound::Form::Function, Results::GetTypes(),
      USLuaType::Compound(USLuaType::Form::Sequence, kUSLuaTypesOf<A...>)};
  static constexpr USLuaParamType kType{.kind = USLuaKind::Compound, .compound = &kFunction};

  struct ScriptFunction {
    std::shared_ptr<USLuaKeptFunction> kept;

    R operator()(A... args) const {
      const USLuaScope scope(USLuaKeptFunction::RequireThread());
      [[maybe_unused]] const int first = scope.GetTop() + 1;
      // The call may replace this std::function, so its members are not used after this line.
      kept->Push(scope);
      [[maybe_unused]] const bool hasRun =
          scope.DebugCall(scope.PushArguments(args...), LUA_MULTRET);
      if constexpr (!std::is_void_v<R>) {
        std::optional<std::string> error;
        auto results = hasRun ? Results::Read(scope, first, error) : std::nullopt;
        if (!results) tuff::binder::RefuseFailedCall(error);
        if constexpr (std::is_same_v<R, typename Results::Value>) {
          return std::move(*results);
        } else {
          return std::make_from_tuple<R>(std::move(*results));
        }
      }
    }
  };

  static std::function<R(A...)> Get(lua_State* L, const USLuaArg& arg) {
    if (!arg.given) return nullptr;
    return ScriptFunction{USLuaKeptFunction::Make(L, arg)};
  }
};
