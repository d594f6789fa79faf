#pragma once

#include <vector>

#include "moai/gfx/MOAIGfxState.h"

// A texture for each of a shader's units.
class MOAIMultiTexture : public MOAIGfxState {
  DECL_LUA_FACTORY(MOAIMultiTexture)

 public:
  MOAIMultiTexture();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Reserve(size_t count);
  // Slots count from 1.
  void SetTexture(int64_t slot, MOAITextureBase* texture);

  MOAITextureBase* GetTextureUnit(size_t unit) override;

 private:
  std::vector<USLuaMember<MOAITextureBase>> mTextures;
};
