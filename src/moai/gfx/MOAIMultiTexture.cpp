#include "moai/gfx/MOAIMultiTexture.h"

#include "moai/gfx/MOAITextureBase.h"
#include "moai/gfx/USDrawBuffer.h"

MOAIMultiTexture::MOAIMultiTexture() { RTTI_SINGLE(MOAIGfxState) }

void MOAIMultiTexture::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIMultiTexture::Reserve>(
      "reserve", "Replaces the slots with that many empty ones.", Opt("count", 0));
  state.Method<&MOAIMultiTexture::SetTexture>(
      "setTexture", "Sets the texture of one unit, counting from 1.", "index", Opt("texture"));
}

void MOAIMultiTexture::Reserve(size_t count) {
  USDrawBuffer::FlushIfDrawing();
  USReserve(mTextures, count);
}

void MOAIMultiTexture::SetTexture(int64_t slot, MOAITextureBase* texture) {
  USDrawBuffer::FlushIfDrawing();
  USSlot(mTextures, slot).Set(*this, texture);
}

MOAITextureBase* MOAIMultiTexture::GetTextureUnit(size_t unit) {
  return unit < mTextures.size() ? mTextures[unit].Get() : nullptr;
}
