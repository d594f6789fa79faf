#include "moai/gfx/MOAIGfxState.h"

#include "moai/gfx/MOAITexture.h"

MOAIGfxState::MOAIGfxState() { RTTI_SINGLE(USLuaObject) }

namespace tuff {

USRef<MOAIGfxState> AffirmTexture(const USLuaValue& source, std::optional<uint32_t> transform) {
  if (!source || lua_toboolean(source.state, source.index) == 0) return nullptr;
  if (auto* shared = source.state.GetLuaObject<MOAIGfxState>(source.index)) return shared;
  const USRef<MOAITexture> texture = USNew<MOAITexture>();
  texture->Load(source, transform);
  return texture.Get();
}

}  // namespace tuff
