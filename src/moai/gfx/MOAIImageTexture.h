#pragma once

#include "moai/gfx/MOAITextureBase.h"
#include "moai/images/MOAIImage.h"

// An image that can be drawn. Edits show after Invalidate.
class MOAIImageTexture : public MOAITextureBase, public MOAIImage {
  DECL_LUA_FACTORY(MOAIImageTexture)

 public:
  MOAIImageTexture();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  using MOAITextureBase::Invalidate;
  glm::ivec2 GetSize() const override { return {GetBitmap().GetWidth(), GetBitmap().GetHeight()}; }
  void Clear() override;

 protected:
  void SupplyPixels() override { Upload(GetBitmap()); }
};
