#pragma once

#include "moai/animation/Ease.h"
#include "moai/animation/MOAINode.h"

// Keys in time order, each with the ease that leads to the next. As a node, it sets ATTR_VALUE from
// ATTR_TIME. Numbers, vectors and rotations are all stored as four components.
class TUFF_API MOAIAnimCurveBase : public virtual MOAINode {
 public:
  enum : AttrId { ATTR_TIME = tuff::FirstAttrOf("MOAIAnimCurveBase"), ATTR_VALUE };
  enum class Wrap : uint32_t { Clamp, Repeat, Mirror, Append };

  struct Key {
    float time = 0;
    tuff::Vec4 value{0};
    tuff::Ease ease = tuff::Ease::Smooth;
    float weight = 1;
  };

  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  void ReserveKeys(size_t count) { USReserve(mKeys, count); }
  const std::vector<Key>& GetKeys() const { return mKeys; }
  float GetLength() const { return mKeys.empty() ? 0 : mKeys.back().time - mKeys.front().time; }
  void SetWrapMode(Wrap wrap) { mWrap = wrap; }

  tuff::Vec4 Sample(float time) const;
  tuff::AttrValue ToAttrValue(const tuff::Vec4& sample) const;

 protected:
  explicit MOAIAnimCurveBase(tuff::AttrValue::Kind kind);
  void OnDepNodeUpdate() override { mValue = Sample(mTime); }
  void StoreKey(int slot, const Key& key) {
    USSlot(mKeys, slot) = key;
    mCustomEases.Keep(slot, key.ease);
  }

 private:
  friend struct MOAIObjectState;

  tuff::Vec4 SampleUnwrapped(float time) const;

  std::vector<Key> mKeys;
  tuff::Vec4 mValue{0};
  float mTime = 0;
  Wrap mWrap = Wrap::Clamp;
  tuff::AttrValue::Kind mKind;
  tuff::EaseKeeper mCustomEases;
};

class TUFF_API MOAIAnimCurve : public MOAIAnimCurveBase {
  DECL_LUA_FACTORY(MOAIAnimCurve)

 public:
  MOAIAnimCurve();
  void RegisterLuaFuncs(USLuaState& state) override;

  float GetValue(float time) const { return Sample(time).x; }
  void SetKey(int slot, float time, float value, tuff::Ease ease, float weight) {
    StoreKey(slot, {time, {value, 0, 0, 0}, ease, weight});
  }
};

class TUFF_API MOAIAnimCurveVec : public MOAIAnimCurveBase {
  DECL_LUA_FACTORY(MOAIAnimCurveVec)

 public:
  MOAIAnimCurveVec();
  void RegisterLuaFuncs(USLuaState& state) override;

  tuff::Vec3 GetValue(float time) const { return {Sample(time)}; }
  void SetKey(int slot, float time, float x, float y, float z, tuff::Ease ease, float weight) {
    StoreKey(slot, {time, {x, y, z, 0}, ease, weight});
  }
};

// Takes and gives degrees.
class TUFF_API MOAIAnimCurveQuat : public MOAIAnimCurveBase {
  DECL_LUA_FACTORY(MOAIAnimCurveQuat)

 public:
  MOAIAnimCurveQuat();
  void RegisterLuaFuncs(USLuaState& state) override;

  tuff::Vec3 GetValue(float time) const;
  void SetKey(int slot, float time, float x, float y, float z, tuff::Ease ease, float weight);
};
