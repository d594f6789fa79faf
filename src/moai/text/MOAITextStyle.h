#pragma once

#include "moai/animation/MOAINode.h"
#include "moai/text/MOAIFont.h"

// A font, size, scale and colour that text boxes share. It is a node so that a change marks them.
class MOAITextStyle : public virtual MOAINode {
  DECL_LUA_FACTORY(MOAITextStyle)

 public:
  // A value that changes whenever text in this style must be laid out again.
  struct Version {
    uint64_t style = 0;
    uint64_t font = 0;

    bool operator==(const Version&) const = default;
  };

  MOAITextStyle();
  // Hides MOAINode's members from scripts.
  void RegisterLuaClass(USLuaState& /*state*/) override {}
  void RegisterLuaFuncs(USLuaState& state) override;

  MOAIFont* GetFont() const { return mFont; }
  void SetFont(MOAIFont* font);
  // In pixels; 0 stands for the font's default size.
  float GetSize() const { return mSize; }
  void SetSize(float size) { SetMeasure(mSize, size); }
  float GetScale() const { return mScale; }
  void SetScale(float scale) { SetMeasure(mScale, scale); }
  // Packed; see tuff::PackColor.
  uint32_t GetColor() const { return mColor; }
  void SetColor(uint32_t color) { mColor = color; }

  Version GetVersion() const { return {mVersion, mFont ? mFont->GetVersion() : 0}; }

 private:
  void SetMeasure(float& measure, float value);
  void OnMetricsChanged();

  USLuaMember<MOAIFont> mFont;
  uint64_t mVersion = 0;
  float mSize = 0;
  float mScale = 1;
  uint32_t mColor = 0xffffffff;
};
