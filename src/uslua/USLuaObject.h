#pragma once

#include <cstdint>

#include "uslua/USPool.h"
#include "uslua/USTypeInfo.h"

struct lua_State;
class USLuaRuntime;
class USLuaSerializer;
class USLuaDeserializer;
class USLuaState;
class USWeakLink;

// The base of every class that Lua can see. Derive from it virtually.
//
// An object is *bound* from the first time that it is pushed: it then has a handle (the userdata)
// and lives until Lua can no longer reach the handle and every Retain has been released. The
// runtime deletes it later, when no walk is in progress. A destructor only unlinks; it never calls
// Lua.
class TUFF_API USLuaObject : public USPooled {
 public:
  using Slot = uint32_t;
  static constexpr Slot kNoSlot = 0;

  USLuaObject();
  USLuaObject(const USLuaObject&) = delete;
  USLuaObject& operator=(const USLuaObject&) = delete;
  virtual ~USLuaObject();

  // Both are called once for each runtime, on a short-lived instance, with the table to fill on top
  // of the stack. Call the bases' first.
  virtual void RegisterLuaClass(USLuaState& /*state*/) {}
  virtual void RegisterLuaFuncs(USLuaState& state);

  // Read and write the object's native state in the table on top of the stack.
  virtual void SerializeIn(USLuaState& /*state*/, USLuaDeserializer& /*serializer*/) {}
  virtual void SerializeOut(USLuaState& /*state*/, USLuaSerializer& /*serializer*/) {}

  const USTypeInfo& GetRttiType() const { return *mType; }
  const std::string& TypeName() const { return mType->GetName(); }
  // True if the object's most derived class has called EnableFastPaths.
  bool HasFastPaths() const { return mHasFastPaths; }

  // True once one of its hooks has failed; see moai/core/Hooks.h.
  bool IsHalted() const { return mIsHalted; }
  void SetHalted(bool isHalted) { mIsHalted = isHalted; }

  template <class T>
  T* AsType() {
    return static_cast<T*>(CastTo(USTypeInfo::Of<std::remove_const_t<T>>()));
  }

  // A counted reference from outside Lua's reach. Prefer USRef; between objects use USLuaMember.
  void Retain();
  void Release();

  // Pushes the handle, binding the object if need be. Pushes nil and returns false if Lua has
  // already collected it.
  bool PushLuaUserdata(lua_State* L);

  // Pushes the table of the script's fields, or nil and returns false.
  bool PushInstanceTable(lua_State* L);
  // Makes the table at `index` the table of the script's fields.
  void SetInstanceTable(lua_State* L, int index);

  // Slots keep Lua values alive where the collector sees them as part of this object. USLuaMember
  // and USLuaCallback are built on them. A container whose items already unlink themselves when
  // deleted may use them directly, at four bytes an item.
  Slot HoldObject(USLuaObject& target);
  Slot HoldValue(lua_State* L, int index);
  void DropSlot(Slot slot);
  void PushSlot(lua_State* L, Slot slot);

 protected:
  // Lets the engine bypass this class's virtual methods where it knows what they do. Call it after
  // the RTTI macro. A subclass's own RTTI macro clears the flag, so its overrides are still called.
  void EnableFastPaths() { mHasFastPaths = true; }

  void SetRttiType(USTypeInfo& type, void* self) {
    mType = &type;
    mHasFastPaths = false;
    mSelfOffset = static_cast<int32_t>(static_cast<char*>(self) - reinterpret_cast<char*>(this));
  }

 private:
  friend class USLuaObjectTable;
  friend class USWeakLink;
  friend class USDeletionGuard;

  enum class Binding : uint8_t { Unbound, Bound, Collected };

  void* CastTo(const USTypeInfo& target) {
    if (mBinding != Binding::Unbound) return mType->CastFromRoot(this, target);
    return mType->Upcast(GetRttiSelf(), target);
  }
  void* GetRttiSelf() { return reinterpret_cast<char*>(this) + mSelfOffset; }
  USLuaRuntime& JoinRuntime();
  void NullWeakLinks();

  USTypeInfo* mType = nullptr;
  USLuaRuntime* mRuntime = nullptr;
  USWeakLink* mWeakLinks = nullptr;
  int32_t mSelfOffset = 0;
  int32_t mId = 0;
  uint32_t mRetainCount = 0;
  Slot mSlotCount = 0;
  Slot mFreeSlot = kNoSlot;
  uint16_t mGuardCount = 0;
  Binding mBinding = Binding::Unbound;
  bool mQueued : 1 = false;
  bool mHasSlotTable : 1 = false;
  bool mHasFinalizer : 1 = false;
  bool mHasFastPaths : 1 = false;
  bool mIsHalted : 1 = false;
};

template <class T>
T* USCast(USLuaObject* object) {
  return object ? object->AsType<T>() : nullptr;
}

// Puts off an object's deletion without keeping it reachable, and without touching Lua.
class USDeletionGuard {
 public:
  explicit USDeletionGuard(USLuaObject& object) : mObject(&object) { ++object.mGuardCount; }
  USDeletionGuard(USDeletionGuard&& other) noexcept : mObject(other.mObject) {
    other.mObject = nullptr;
  }
  USDeletionGuard& operator=(USDeletionGuard&&) = delete;
  ~USDeletionGuard() {
    if (mObject) --mObject->mGuardCount;
  }

 private:
  USLuaObject* mObject;
};

// The object's side of serialization; the formats live with the serializers themselves.
class TUFF_API USLuaSerializer {
 public:
  virtual ~USLuaSerializer() = default;
  // Adds `object` to the output and returns the id that stands for it; 0 for null.
  virtual uint32_t AffirmMemberID(USLuaObject* object) = 0;
};

class TUFF_API USLuaDeserializer {
 public:
  virtual ~USLuaDeserializer() = default;
  virtual USLuaObject* MemberIDToObject(uint32_t id) = 0;
};

// Scripts make instances with `Type.new()`.
#define DECL_LUA_FACTORY(Type)                        \
 public:                                              \
  using LuaDeclaredType = Type;                       \
  static constexpr const char* kLuaClassName = #Type; \
  static constexpr bool kLuaSingleton = false;

// One instance for each runtime, made at first use; scripts call it through its class table.
#define DECL_LUA_SINGLETON(Type)                      \
 public:                                              \
  using LuaDeclaredType = Type;                       \
  static constexpr const char* kLuaClassName = #Type; \
  static constexpr bool kLuaSingleton = true;         \
  static Type& Get() { return USLuaRuntime::Get().GetService<Type>(); }
