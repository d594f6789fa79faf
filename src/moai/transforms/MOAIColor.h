#pragma once

#include <memory>

#include "moai/animation/MOAINode.h"
#include "moai/core/Simd.h"
#include "moai/transforms/Shading.h"

class MOAIAction;

// final = own * inherited + added, for each channel. Writes through attributes are clamped to 0..1.
// The opacity, the added colour and a flash are inherited with it, but kept apart as a Shading.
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
    ATTR_OPACITY,
  };

  MOAIColor();
  ~MOAIColor() override;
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

  float GetOpacity() const;
  void SetOpacity(float opacity);
  tuff::Vec3 GetAddedColor() const;
  void SetAddedColor(tuff::Vec3 color);
  // A flash is a premultiplied colour, and the action that fades it.
  MOAIAction* GetFlashAction() const;
  void SetFlash(const tuff::Color& color, MOAIAction* action);
  // With what it inherits, as of the last update.
  tuff::Shading GetShading() const { return mRarities ? GetRareShading() : tuff::Shading(); }

 protected:
  // False if the shading is the default, both before the next update and after it.
  bool MayBeShaded() const { return mRarities || (mInherited && mInherited->mRarities); }

  void OnDepNodeUpdate() override {
    tuff::Float4 color = tuff::ToFloat4(mColor);
    if (mInherited) color *= tuff::ToFloat4(mInherited->mFinalColor);
    if (MayBeShaded()) [[unlikely]]
      color = UpdateRarities(color);
    // An equal value is not stored, as that would dirty the cache line.
    if (tuff::LaneBits(std::bit_cast<tuff::Int4>(color) ==
                       std::bit_cast<tuff::Int4>(mFinalColor)) != 0b1111) [[unlikely]]
      mFinalColor = std::bit_cast<tuff::Color>(color);
  }

 private:
  struct Rarities;

  Rarities& EditRarities();
  tuff::Float4 UpdateRarities(tuff::Float4 color);
  tuff::Shading GetRareShading() const;
  bool ApplyToLink(AttrId id, MOAIAttrOp& op);

  tuff::Color mColor{1};
  tuff::Color mFinalColor{1};
  const MOAIColor* mInherited = nullptr;
  std::unique_ptr<Rarities> mRarities;  // Null unless one is in use.
};
