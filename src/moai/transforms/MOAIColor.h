#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/core/Simd.h"

// final = own * inherited + added, for each channel. Writes through attributes are clamped to 0..1.
class TUFF_API MOAIColor : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAIColor)

 public:
  enum : AttrId {
    ATTR_R_COL = tuff::FirstAttrOf("MOAIColor"),
    ATTR_G_COL,
    ATTR_B_COL,
    ATTR_A_COL,
    ADD_COLOR,
    INHERIT_COLOR,
    COLOR_TRAIT,  // A tuff::Color.
  };

  MOAIColor();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  const tuff::Color& GetColor() const { return mColor; }
  void SetColor(const tuff::Color& color) {
    mColor = color;
    ScheduleUpdate();
  }
  // The final colour, as of the last update.
  const tuff::Color& GetFinalColor() const { return mFinalColor; }

 protected:
  void OnDepNodeUpdate() override {
    tuff::Float4 color = tuff::ToFloat4(mColor);
    if (mInherited) color *= tuff::ToFloat4(*mInherited);
    if (mAdded) color += tuff::ToFloat4(*mAdded);
    // An equal value is not stored, as that would dirty the cache line.
    if (tuff::LaneBits(std::bit_cast<tuff::Int4>(color) ==
                       std::bit_cast<tuff::Int4>(mFinalColor)) != 0b1111) [[unlikely]]
      mFinalColor = std::bit_cast<tuff::Color>(color);
  }

 private:
  tuff::Color mColor{1};
  tuff::Color mFinalColor{1};
  const tuff::Color* mInherited = nullptr;
  const tuff::Color* mAdded = nullptr;
};
