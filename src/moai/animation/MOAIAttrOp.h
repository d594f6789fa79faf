#pragma once

#include <string_view>

#include "moai/core/Math.h"

using AttrId = uint32_t;

namespace tuff {

// The first of 256 ids for a class's attributes. They lie above the small numbers that script
// nodes, remappers and shaders use for their slots.
constexpr AttrId FirstAttrOf(std::string_view className) {
  uint32_t hash = 2166136261U;  // FNV-1a
  for (const char letter : className) hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619U;
  return 0x40000000U | (hash & 0x3fffff00U);
}

// What passes along a link. Values of different kinds are not copied to each other.
struct AttrValue {
  enum class Kind : uint8_t { None, Number, Vector, Rotation, Object };

  static AttrValue Of(double number) { return {.kind = Kind::Number, .number = number}; }

  Kind kind = Kind::None;
  double number = 0;
  Vec4 vector{0};  // A Rotation is a quaternion, with w last.
  USLuaObject* object = nullptr;
  // A *trait* is state of the source itself, such as its world matrix, which others read in place.
  const void* trait = nullptr;
  const USTypeInfo* traitType = nullptr;
};

}  // namespace tuff

// One operation on an attribute. A node's ApplyAttrOp hands the attribute's storage to one of the
// helpers and returns the result, which says that the attribute exists:
//
//   if (id == ATTR_HEAT) return op.ApplyField(mHeat);
//   return MOAITransform::ApplyAttrOp(id, op);
class MOAIAttrOp {
 public:
  using Kind = tuff::AttrValue::Kind;
  // Bind offers a new link's trait to its destination, or withdraws it.
  enum Type : uint8_t { GET, SET, ADD, BIND };

  explicit MOAIAttrOp(Type type, const tuff::AttrValue& value = {}) : mValue(value), mType(type) {}

  Type GetType() const { return mType; }
  const tuff::AttrValue& GetValue() const { return mValue; }
  bool Writes(Kind kind = Kind::Number) const {
    return (mType == SET || mType == ADD) && mValue.kind == kind;
  }

  // A number that needs more than storing: returns what it should now be.
  double Apply(double current) {
    if (mType == GET) mValue = tuff::AttrValue::Of(current);
    if (!Writes()) return current;
    return mType == ADD ? current + mValue.number : mValue.number;
  }

  // For a number that is a member of the node itself, which eases then write directly. It must not
  // be in a std::vector, which may move.
  bool ApplyField(float& field) {
    field = static_cast<float>(Apply(field));
    mField = &field;
    return true;
  }

  bool ApplyReadOnly(double current) {
    Apply(current);
    return true;
  }

  tuff::Vec4 Apply(Kind kind, const tuff::Vec4& current) {
    if (mType == GET) mValue = {.kind = kind, .vector = current};
    if (!Writes(kind)) return current;
    return mType == ADD ? current + mValue.vector : mValue.vector;
  }

  // Returns what the reference should now be.
  template <class T>
  T* ApplyObject(T* current) {
    if (mType == GET) mValue = {.kind = Kind::Object, .object = current};
    if (!Writes(Kind::Object)) return current;
    T* object = USCast<T>(mValue.object);
    return object || !mValue.object ? object : current;
  }

  // For a source: `state` is a member of the node.
  template <class T>
  bool ProvideTrait(const T& state) {
    if (mType == GET) {
      mValue.trait = &state;
      mValue.traitType = &USTypeInfo::Of<T>();
    }
    return true;
  }

  // For a destination: `source` points at the linked trait for as long as the link lasts, so an
  // update copies nothing. The attribute exists only as a link's end.
  template <class T>
  bool ReceiveTrait(const T*& source) {
    if (mType != BIND) return false;
    source = GetTrait<T>();
    mBound = source != nullptr;
    return true;
  }

  // For a destination that may move, such as a slot: takes a copy at each update.
  template <class T>
  bool CopyTrait(T& copy) {
    if (mType == SET && GetTrait<T>()) copy = *GetTrait<T>();
    return true;
  }

  float* GetField() const { return mField; }
  bool IsBound() const { return mBound; }

 private:
  template <class T>
  const T* GetTrait() const {
    return mValue.traitType == &USTypeInfo::Of<T>() ? static_cast<const T*>(mValue.trait) : nullptr;
  }

  tuff::AttrValue mValue;
  float* mField = nullptr;
  Type mType;
  bool mBound = false;
};
