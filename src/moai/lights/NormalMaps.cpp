#include "moai/lights/NormalMaps.h"

#include <unordered_map>

#include "moai/gfx/RenderList.h"
#include "moai/gfx/gl/Renderer.h"
#include "moai/lights/LightGlsl.h"
#include "moai/looks/MOAIFragmentShader.h"
#include "moai/scene/MOAIProp.h"

namespace tuff {
namespace {

// Chooses the normal map by each draw call's texture.
class NormalShader : public MOAIFragmentShader {
 public:
  void Use(GlState& state, const Batch& batch) const override {
    MOAIFragmentShader::Use(state, batch);
    const bool readsImage = batch.setup.kind != BatchKind::Fills;
    const auto found = readsImage ? mapOfPicture.find(batch.textures.names[0]) : mapOfPicture.end();
    const uint32_t map = found == mapOfPicture.end() ? 0 : found->second;
    const RenderState blend = batch.setup.renderState;
    Renderer::Get().BindShadersTexture(1, map);
    SendNow("readsImage", readsImage ? 1 : 0);
    SendNow("readsNormals", map != 0 ? 1 : 0);
    SendNow("isPremultiplied", blend.sourceFactor == BlendFactor::One ? 1 : 0);
    // What adds light, or multiplies it, is no surface.
    const bool covers = blend.destinationFactor == BlendFactor::OneMinusSrcAlpha &&
                        blend.sourceFactor != BlendFactor::DstColor;
    SendNow("isLeftOut", covers ? 0 : 1);
  }

  std::unordered_map<uint32_t, uint32_t> mapOfPicture;  // By OpenGL's names.
};

}  // namespace

void NormalMaps::Set(USLuaObject& owner, MOAITextureBase& picture, MOAITextureBase* normals) {
  std::erase_if(mPairs, [&](const Pair& pair) { return pair.picture.Get() == &picture; });
  if (!normals) return;
  mPairs.emplace_back().picture.Set(owner, &picture);
  mPairs.back().normals.Set(owner, normals);
}

Surface NormalMaps::Draw(Detour& detour, glm::ivec2 corner, glm::ivec2 size) const {
  Surface surface(mPairs.empty() ? glm::ivec2(0) : size);
  const Color flat(128.f / 255, 128.f / 255, 1, 1);
  if (!surface || !detour.Begin(surface, {flat, corner})) return {};
  auto& shader = GetBuiltInShader<kNormalGlsl, NormalShader>();
  shader.mapOfPicture.clear();
  for (const Pair& pair : mPairs) {
    if (!pair.picture || !pair.normals) continue;
    const uint32_t picture = pair.picture->PrepareToDraw();
    shader.mapOfPicture[picture] = pair.normals->PrepareToDraw();
  }
  USDrawBuffer& buffer = USDrawBuffer::Get();
  DrawingState state = buffer.GetState();
  state.shader = state.substitute = &shader;
  buffer.SetState(state);
  for (MOAIRenderable* beneath : RenderList::GetDrawnBeneath()) {
    if (beneath->AsType<MOAIProp>()) beneath->RenderAlone();
  }
  return surface;
}

}  // namespace tuff
