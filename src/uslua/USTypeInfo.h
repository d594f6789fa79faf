#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <string>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <vector>

#include "platform/Export.h"

// One record for each C++ type that the binding has met, shared by all runtimes. Ids are small and
// dense, so that casts and a runtime's slots are array look-ups.
class TUFF_API USTypeInfo {
 public:
  template <class T>
  static USTypeInfo& Of() {
#ifdef TUFF_LINKS_ENGINE
    static USTypeInfo& info = Find(typeid(T), false);
#else
    static USTypeInfo& info = Find(typeid(T), true);
#endif
    return info;
  }
  // Call it before loading new copies of the plug-ins, whose classes may have another layout under
  // the same name. The old copies keep their records.
  static void RetirePluginTypes();

  USTypeInfo(const USTypeInfo&) = delete;
  USTypeInfo& operator=(const USTypeInfo&) = delete;

  size_t GetId() const { return mId; }
  const std::string& GetName() const { return mName; }
  bool Describes(const std::type_info& type) const { return mCppType == type; }
  static std::string NameOf(const std::type_info& type);
  // The direct bases, which are known once an instance has been made.
  std::vector<const USTypeInfo*> GetBases() const;
  // True for the type itself too.
  bool DerivesFrom(const USTypeInfo& ancestor) const;

  template <class Derived, class Base>
  void Extend() {
    static_assert(std::is_base_of_v<Base, Derived>, "RTTI_EXTEND must name a base of the class");
    AddBase(Of<Base>(),
            [](void* self) -> void* { return static_cast<Base*>(static_cast<Derived*>(self)); });
  }

  // Follows the upcasts from `self`, an object of this type. It works during construction too.
  void* Upcast(void* self, const USTypeInfo& target) const;

  // Virtual bases lie at other offsets in each leaf class, so the offsets are measured, once, on a
  // complete object of this type. `root` is its USLuaObject.
  void MeasureOffsets(void* self, const void* root) {
    if (!mIsMeasured.load(std::memory_order_acquire)) [[unlikely]]
      MeasureOnce(self, root);
  }

  // The constant-time cast. Valid after MeasureOffsets, for complete objects.
  void* CastFromRoot(void* root, const USTypeInfo& target) const {
    if (target.mId >= mOffsets.size() || mOffsets[target.mId] == kUnrelated) return nullptr;
    return static_cast<char*>(root) + mOffsets[target.mId];
  }

 private:
  using UpcastFunction = void* (*)(void*);
  struct DirectBase {
    const USTypeInfo* type;
    UpcastFunction upcast;
  };
  static constexpr int32_t kUnrelated = INT32_MIN;

  USTypeInfo(const std::type_info& type, size_t id);
  // Makes the record at first use. A plug-in has its own copy of the static in Of, and shares the
  // engine's record through this function.
  static USTypeInfo& Find(const std::type_info& type, bool isForPlugin);
  void AddBase(const USTypeInfo& base, UpcastFunction upcast);
  void MeasureOnce(void* self, const void* root);
  void RecordOffsets(const USTypeInfo& ancestor, void* part, const void* root);

  size_t mId;
  std::vector<int32_t> mOffsets;  // From the USLuaObject, by ancestor id.
  std::vector<DirectBase> mBases;
  std::once_flag mMeasured;
  std::atomic<bool> mIsMeasured = false;
  bool mIsOnlyForPlugins = true;
  const std::type_info& mCppType;
  std::string mName;
};

// In a constructor: RTTI_BEGIN, RTTI_EXTEND(Base) for each direct base, RTTI_END.
#define RTTI_BEGIN                                          \
  {                                                         \
    using RttiSelf = std::remove_pointer_t<decltype(this)>; \
    static USTypeInfo& rttiType = []() -> USTypeInfo& {
#define RTTI_EXTEND(Base) USTypeInfo::Of<RttiSelf>().template Extend<RttiSelf, Base>();
#define RTTI_END                     \
  return USTypeInfo::Of<RttiSelf>(); \
  }                                  \
  ();                                \
  this->SetRttiType(rttiType, this); \
  }
#define RTTI_SINGLE(Base) \
  RTTI_BEGIN              \
  RTTI_EXTEND(Base)       \
  RTTI_END
