#include "moai/gfx/Batch.h"

#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAITextureBase.h"

namespace tuff {
namespace {

AutomaticInputs GatherInputs(const DrawState& state, uint8_t wanted) {
  AutomaticInputs inputs;
  if (wanted & AutomaticInputs::kWorld) inputs.world = state.world.ToMatrix();
  if (wanted & AutomaticInputs::kCamera) {
    inputs.view = state.view.ToMatrix();
    inputs.projection = state.projection;
  }
  if (wanted & AutomaticInputs::kPen) inputs.penColor = state.penColor * state.ambientColor;
  return inputs;
}

uint32_t PrepareOrDefault(MOAITextureBase& texture) {
  if (const uint32_t name = texture.PrepareToDraw()) return name;
  MOAIGfxState* fallback = MOAIGfxDevice::Get().GetDefaultTexture();
  MOAITextureBase* first = fallback ? fallback->GetTextureUnit(0) : nullptr;
  return first ? first->PrepareToDraw() : 0;
}

}  // namespace

DrawSetup DrawSetup::Of(const DrawState& state, BatchKind kind) {
  DrawSetup setup;
  setup.kind = kind == BatchKind::Strokes ? BatchKind::Fills : kind;
  setup.renderState = state.renderState;
  if (kind == BatchKind::Strokes) setup.renderState.cullMode = CullMode::None;
  setup.viewport = state.viewport;
  setup.scissor = state.scissor;
  if (kind == BatchKind::Custom) {
    setup.penWidth = state.penWidth;
    setup.pointSize = state.pointSize;
  }

  uint8_t wanted = 0;
  if (state.shader && state.shader->PrepareToDraw()) {
    setup.shader = state.shader;
    wanted = state.shader->GetAutomaticInputs();
  } else {
    setup.preset = state.shader ? state.shader->GetPreset().value_or(state.preset) : state.preset;
    if (setup.preset == ShaderPreset::Mesh) {
      wanted = AutomaticInputs::kWorld | AutomaticInputs::kCamera | AutomaticInputs::kPen;
    }
  }
  if (wanted != 0) setup.inputs = GatherInputs(state, wanted);
  return setup;
}

TextureSet TextureSet::Of(MOAIGfxState* texture, size_t maxUnits) {
  TextureSet set;
  while (texture && set.count < maxUnits) {
    MOAITextureBase* unit = texture->GetTextureUnit(set.count);
    if (!unit) break;
    set.names[set.count++] = PrepareOrDefault(*unit);
  }
  set.count = std::max<size_t>(set.count, 1);
  return set;
}

}  // namespace tuff
