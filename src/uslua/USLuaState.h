#pragma once

#include <functional>

#include "uslua/USLuaBindingChecks.h"
#include "uslua/USLuaHandle.h"

// A view of a lua_State with typed access. Tables are read and written raw, and nothing is coerced,
// so none of these can raise a Lua error.
class TUFF_API USLuaState {
 public:
  // With a class, the binding functions below add to the table on top of the stack.
  explicit USLuaState(lua_State* L, USLuaClass* registering = nullptr)
      : mState(L), mRegistering(registering) {}

  operator lua_State*() const { return mState; }  // NOLINT(google-explicit-constructor)

  int GetTop() const { return lua_gettop(mState); }
  int AbsIndex(int index) const {
    return index < 0 && index > LUA_REGISTRYINDEX ? GetTop() + index + 1 : index;
  }
  bool IsType(int index, int type) const { return lua_type(mState, index) == type; }
  bool IsNil(int index) const { return lua_isnoneornil(mState, index); }
  // The value's class or type, for messages.
  std::string Describe(int index) const;

  // A number, boolean or string, or `fallback` if the value has another type.
  template <class T>
  T GetValue(int index, T fallback) const {
    constexpr USLuaKind kKind = USLuaReader<T>::kType.kind;
    if constexpr (kKind == USLuaKind::String) {
      if (!IsType(index, LUA_TSTRING)) return fallback;
      USLuaArg arg{};
      arg.text = lua_tolstring(mState, index, &arg.size);
      return USLuaReader<T>::Get(mState, arg);
    } else if constexpr (kKind == USLuaKind::Boolean) {
      return IsType(index, LUA_TBOOLEAN) ? lua_toboolean(mState, index) != 0 : fallback;
    } else {
      return IsType(index, LUA_TNUMBER) ? USLuaNumberTo<T>(lua_tonumber(mState, index)) : fallback;
    }
  }

  // One of a list of numbers, read as an optional parameter is. Nil gives `fallback`. So does
  // another type, which warns, as NaN does.
  double ReadListedNumber(int index, int ordinal, double fallback) const;

  // Null unless the value is a live object of that class.
  template <class T>
  T* GetLuaObject(int index) const {
    return static_cast<T*>(USLuaHandle::ObjectAt(mState, index, USTypeInfo::Of<T>()));
  }

  // For hand-written methods: refuses the call unless the value is a live object of that class.
  template <class T>
  T& CheckLuaObject(int index) const {
    T* object = GetLuaObject<T>(index);
    if (!object) RefuseValue(index, USTypeInfo::Of<T>().GetName());
    return *object;
  }
  [[noreturn]] void RefuseValue(int index, std::string_view expected) const;

  // For hand-written methods: warns and returns false unless the values from `first` on have the
  // types in `format`: B(oolean), C(oroutine), F(unction), L(ight userdata), N(umber), S(tring),
  // T(able), U(serdata), or a dot for any.
  bool CheckParams(int first, std::string_view format) const;
  // The two halves of MOAI_LUA_SETUP.
  void* FindSelf(const USTypeInfo& type, std::string_view format) const;
  int EndRefusedCall() const;

  template <class T>
  int Push(const T& value) const {
    return USLuaPush(mState, value);
  }

  template <class... T>
  int PushAll(const T&... values) const {
    int count = 0;
    ((count += Push(values)), ...);
    return count;
  }

  // The same for a call's arguments, where an empty optional must keep its place.
  template <class... T>
  int PushArguments(const T&... values) const {
    const int top = GetTop();
    [[maybe_unused]] const auto push = [&]<class Value>(const Value& value) {
      constexpr USLuaType kType = kUSLuaTypeOf<Value>;
      [[maybe_unused]] const int count = Push(value);
      if constexpr (kType.form == USLuaType::Form::Optional) {
        constexpr int kPlaces = kType.parts[0].IsOneValue() ? 1 : kType.parts[0].count;
        if (count == 0) lua_settop(mState, GetTop() + kPlaces);
      }
    };
    (push(values), ...);
    return GetTop() - top;
  }

  // Pushes table[key], or nil if there is no table at `index`.
  template <class Key>
  void PushField(int index, const Key& key) const {
    if (!IsType(index, LUA_TTABLE)) return lua_pushnil(mState);
    index = AbsIndex(index);
    Push(key);
    lua_rawget(mState, index);
  }

  template <class T, class Key>
  T GetField(int index, const Key& key, T fallback) const {
    PushField(index, key);
    T value = GetValue<T>(-1, std::move(fallback));
    lua_pop(mState, 1);
    return value;
  }

  template <class Key, class Value>
  void SetField(int index, const Key& key, const Value& value) const {
    index = AbsIndex(index);
    PushAll(key, USLuaOne<const Value&>{value});
    lua_rawset(mState, index);
  }

  // Makes a protected call; see USLuaRuntime::Call.
  bool DebugCall(int argCount, int resultCount) const;
  // See USLuaRuntime::CallWithHandler.
  int PushErrorHandler() const;
  bool CallWithHandler(int handler, int argCount, int resultCount) const;

  // Binding. Each takes the Lua name, a line of documentation and a name for each parameter; see
  // USLuaReader for parameter types and USLuaPusher for results. kUSLuaLeaf may follow.

  // A method: a member function, or a function or lambda that takes the object first. Under a name
  // such as "__add" or "__tostring" it is that operator. A lambda's captures last as long as the
  // runtime.
  template <auto kFunction, class... Names>
  USLuaMethod& Method(const char* name, const char* doc, Names... names) {
    return BindConstant<kFunction, Receiver::FirstArgument>(name, doc, Role::Function, names...);
  }
  template <class F, class... Names>
  requires(!std::is_convertible_v<F, lua_CFunction>)
      USLuaMethod& Method(const char* name, const char* doc, F function, Names... names) {
    return Bind<F, Receiver::FirstArgument>(name, doc, Role::Function, std::move(function),
                                            names...);
  }
  USLuaMethod& Method(const char* name, const char* doc, lua_CFunction handWritten);

  // Another form of the method just bound, for arguments that the earlier forms do not take.
  template <auto kFunction, class... Names>
  USLuaMethod& MethodOverload(const char* name, const char* doc, Names... names) {
    return BindConstant<kFunction, Receiver::FirstArgument>(name, doc, Role::Overload, names...);
  }
  template <class F, class... Names>
  USLuaMethod& MethodOverload(const char* name, const char* doc, F function, Names... names) {
    return Bind<F, Receiver::FirstArgument>(name, doc, Role::Overload, std::move(function),
                                            names...);
  }

  // A function called with a dot: a free or static one, a lambda, or a member of the singleton.
  template <auto kFunction, class... Names>
  USLuaMethod& Function(const char* name, const char* doc, Names... names) {
    return BindConstant<kFunction, kReceiverOf<kFunction>>(name, doc, Role::Function, names...);
  }
  template <class F, class... Names>
  requires(!std::is_convertible_v<F, lua_CFunction>)
      USLuaMethod& Function(const char* name, const char* doc, F function, Names... names) {
    return Bind<F, kReceiverOfType<F>>(name, doc, Role::Function, std::move(function), names...);
  }
  USLuaMethod& Function(const char* name, const char* doc, lua_CFunction handWritten);

  template <auto kFunction, class... Names>
  USLuaMethod& FunctionOverload(const char* name, const char* doc, Names... names) {
    return BindConstant<kFunction, kReceiverOf<kFunction>>(name, doc, Role::Overload, names...);
  }
  template <class F, class... Names>
  USLuaMethod& FunctionOverload(const char* name, const char* doc, F function, Names... names) {
    return Bind<F, kReceiverOfType<F>>(name, doc, Role::Overload, std::move(function), names...);
  }

  // In RegisterLuaClass: a form of `new` that calls T's constructor with these parameters. A class
  // that derives from T does not get it.
  template <class T, class... Params, class... Names>
  void Constructor(const char* doc, Names... names) {
    if (!IsRegistering(USTypeInfo::Of<T>())) return;
    const auto make = [](Params... params) { return USNew<T>(std::forward<Params>(params)...); };
    Bind<decltype(make), Receiver::None>("new", doc, Role::Constructor, make, names...);
  }

  // In RegisterLuaFuncs: a field that scripts read and set. It is a data member; or a getter and,
  // unless it is read-only, a setter. These two are in USLuaProperties.h.
  template <auto kGet, auto kSet = nullptr>
  void Property(const char* name, const char* doc);
  template <class Get, class Set = std::nullptr_t>
  void Property(const char* name, const char* doc, Get get, Set set = nullptr);

  template <class T>
  void Constant(const char* name, T value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      SetNumberConstant(name, static_cast<double>(value));
    } else {
      SetField(-1, name, value);
    }
    Field(name, kUSLuaTypeOf<USLuaOne<T>>.name, "");
  }

  // Tells the reference of an entry that is set by other means. The type is in LuaLS's notation.
  void Field(const char* name, const char* type, const char* doc);

  // Takes an inherited entry out of the table.
  void Remove(const char* name) { SetField(-1, name, nullptr); }
  // For a class that only the engine instantiates: `new` is then refused.
  void RefuseNew();

 private:
  friend class USLuaClass;

  using Receiver = USLuaMethod::Receiver;
  using Role = USLuaMethod::Role;

  // Only the tools read the documentation, so a build without them leaves the strings out.
#ifdef TUFF_WITHOUT_DOCS
  static constexpr bool kKeepsDocs = false;
#else
  static constexpr bool kKeepsDocs = true;
#endif
#ifdef TUFF_IS_ENGINE
  static constexpr bool kHasLiteralTexts = true;
#else
  static constexpr bool kHasLiteralTexts = false;
#endif

  template <class F>
  static constexpr Receiver kReceiverOfType =
      std::is_member_function_pointer_v<F> ? Receiver::Singleton : Receiver::None;
  template <auto kFunction>
  static constexpr Receiver kReceiverOf = kReceiverOfType<decltype(kFunction)>;

  template <auto kFunction, Receiver kReceiver, class... Names>
  USLuaMethod& BindConstant(const char* name, const char* doc, Role role, Names... names) {
    return Bind<decltype(kFunction), kReceiver>(name, doc, role,
                                                tuff::binder::Constant<kFunction>(), names...);
  }

  // F is what is called, and `Shape` the type that gives its parameters.
  template <class Shape, Receiver kReceiver, class F, class... Names>
  USLuaMethod& Bind(const char* name, const char* doc, Role role, F function, Names... names) {
    constexpr bool kIsLeaf = (std::is_same_v<Names, USLuaLeaf> || ...);
    constexpr size_t kNames = sizeof...(Names) - (kIsLeaf ? 1 : 0);
    using Check = tuff::binder::CheckOf<Shape, kReceiver != Receiver::None, kNames>;
    if constexpr (!Check::kPasses) {
      Check::Explain();
      std::terminate();
    } else if constexpr (std::is_member_function_pointer_v<F>) {
      return Bind<Shape, kReceiver>(name, doc, role, std::mem_fn(function), names...);
    } else {
      using Result = std::remove_cvref_t<typename tuff::binder::Callable<Shape>::Result>;
      USLuaMethod& method = AddMethod(
          name, kKeepsDocs ? doc : "", role, tuff::binder::kSignature<F, Shape, kReceiver, kIsLeaf>,
          kUSLuaTypeOf<Result>, {USLuaParamName(names)...}, kHasLiteralTexts);
      if constexpr (tuff::binder::HasCaptures<F>)
        method.SetCaptures(std::make_shared<F>(std::move(function)),
                           std::is_trivially_copyable_v<F> ? sizeof(F) : 0);
      return method;
    }
  }

  template <class GetShape, class Get>
  void BindGetter(const char* name, const char* doc, Get get);
  // Being cold, this makes the compiler keep the code that registers a class small.
  [[gnu::cold]] USLuaMethod& AddMethod(const char* name, const char* doc, Role role,
                                       const USLuaMethod::Signature& signature,
                                       const USLuaType& result,
                                       std::initializer_list<USLuaParamName> names,
                                       bool hasLiteralTexts);
  bool IsRegistering(const USTypeInfo& type) const;
  [[gnu::cold]] void SetNumberConstant(const char* name, double value);
  USLuaClass& GetRegistering() const;

  lua_State* mState;
  USLuaClass* mRegistering;
};

// Begins a hand-written method, `static int _name(lua_State* L)`: declares `state` and `self`, and
// ends the call with a warning unless self and the arguments fit `format` (see CheckParams).
#define MOAI_LUA_SETUP(Type, format)                                                     \
  [[maybe_unused]] USLuaState state(L);                                                  \
  auto* const self = static_cast<Type*>(state.FindSelf(USTypeInfo::Of<Type>(), format)); \
  if (!self) return state.EndRefusedCall();

// Working room on a Lua stack, by default the current runtime's main one. What is pushed during the
// scope is popped at its end.
class TUFF_API USLuaScope : public USLuaState {
 public:
  USLuaScope();
  explicit USLuaScope(lua_State* L);
  USLuaScope(const USLuaScope&) = delete;
  USLuaScope& operator=(const USLuaScope&) = delete;
  ~USLuaScope() { lua_settop(*this, mTop); }

 private:
  int mTop;
};

// A place on the stack, as a parameter of a bound function. Index 0 stands for nil.
struct USLuaValue {
  USLuaState state{nullptr};
  int index = 0;

  explicit operator bool() const { return index != 0 && !state.IsNil(index); }
  int GetType() const { return index != 0 ? lua_type(state, index) : LUA_TNIL; }
};

// As optional parameters, these are nil when the argument has another type.
struct USLuaFunction : USLuaValue {};
struct USLuaTable : USLuaValue {};

// The arguments from `first` on; also the way for a bound function to reach the stack.
struct USLuaArgs {
  USLuaState state;
  int first;
  int count;

  USLuaValue operator[](int position) const {
    return {state, position < count ? first + position : 0};
  }

  // See USLuaState::ReadListedNumber.
  template <class T>
  T GetNumber(int position, T fallback) const {
    if (position >= count) return fallback;
    return USLuaNumberTo<T>(state.ReadListedNumber(first + position, position + 1, fallback));
  }
};

// The remaining arguments as numbers, or the items of one table in their place. They last until the
// next bound call. Unlike USLuaArgs this is a plain parameter, so calls of a leaf stay compiled.
struct TUFF_API USLuaNumbers : std::span<const double> {
  static USLuaNumbers Gather(const USLuaArgs& args);
};

template <std::derived_from<USLuaValue> T>
struct USLuaReader<T> {
  static constexpr USLuaParamType kType{std::is_same_v<T, USLuaFunction> ? USLuaKind::Function
                                        : std::is_same_v<T, USLuaTable>  ? USLuaKind::Table
                                                                         : USLuaKind::Any};
  static T Get(lua_State* L, const USLuaArg& arg) {
    T value;
    value.state = USLuaState(L);
    value.index = arg.given ? arg.index : 0;
    return value;
  }
};

template <>
struct USLuaReader<USLuaArgs> {
  static constexpr USLuaParamType kType{USLuaKind::Rest};
  static USLuaArgs Get(lua_State* L, const USLuaArg& arg) {
    const int count = lua_gettop(L) - arg.index + 1;
    return {USLuaState(L), arg.index, count > 0 ? count : 0};
  }
};

template <>
struct USLuaReader<USLuaNumbers> {
  static constexpr bool kIsPlain = true;
  static constexpr USLuaParamType kType{USLuaKind::Rest};
  static USLuaNumbers Get(lua_State* L, const USLuaArg& arg) {
    if (L) return USLuaNumbers::Gather(USLuaReader<USLuaArgs>::Get(L, arg));
    return {{static_cast<const double*>(arg.object), arg.size}};
  }
};

template <std::derived_from<USLuaValue> T>
struct USLuaPusher<T> {
  static constexpr USLuaType kType = USLuaType::Named(std::is_same_v<T, USLuaFunction> ? "function"
                                                      : std::is_same_v<T, USLuaTable>  ? "table"
                                                                                       : "any");
  static int Push(lua_State* L, const USLuaValue& value) {
    if (!value) return USLuaPush(L, nullptr);
    lua_pushvalue(value.state, value.index);
    lua_xmove(value.state, L, 1);
    return 1;
  }
};
