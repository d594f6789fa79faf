#include "moai/gfx/Batch.h"

#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAITextureBase.h"

namespace tuff {
namespace {

AutomaticInputs GatherInputs(const DrawingState& state, uint8_t wanted) {
  AutomaticInputs inputs;
  if (wanted & AutomaticInputs::kWorld) inputs.world = state.world.ToMatrix();
  if (wanted & AutomaticInputs::kCamera) {
    inputs.view = state.view.ToMatrix();
    inputs.projection = state.projection;
  }
  if (wanted & AutomaticInputs::kPen) inputs.penColor = state.penColor * state.ambientColor;
  return inputs;
}

MOAITextureBase* FindDefaultTexture() {
  MOAIGfxState* fallback = MOAIGfxDevice::Get().GetDefaultTexture();
  return fallback ? fallback->GetTextureUnit(0) : nullptr;
}

bool IsForText(ShaderPreset preset) { return IsForSprites(preset) && preset >= ShaderPreset::Font; }

}  // namespace

DrawSetup DrawSetup::Of(const DrawingState& state, BatchKind kind) {
  DrawSetup setup;
  const bool isShape = kind == BatchKind::Strokes || kind == BatchKind::ThinLines;
  setup.kind = isShape ? BatchKind::Fills : kind;
  setup.renderState = state.shading.opacity < 1 ? state.renderState.Faded() : state.renderState;
  if (kind == BatchKind::Strokes) setup.renderState.cullMode = CullMode::None;
  setup.viewport = state.viewport;
  if (kind == BatchKind::Custom) {
    setup.penWidth = state.penWidth;
    setup.pointSize = state.pointSize;
  }

  uint8_t wanted = 0;
  setup.program = state.shader ? state.shader->PrepareToDraw() : 0;
  if (setup.program != 0) {
    wanted = state.shader->GetAutomaticInputs(state.preset);
  } else {
    setup.preset = state.shader ? state.shader->GetPreset().value_or(state.preset) : state.preset;
    if (setup.preset == ShaderPreset::Mesh) {
      wanted = AutomaticInputs::kWorld | AutomaticInputs::kCamera | AutomaticInputs::kPen;
    }
  }
  if (!setup.UsesRecords()) {
    setup.scissor = state.scissor;
    if (!state.substitute) setup.overlay = state.shading.overlay;
  }
  setup.drawsText = IsForText(state.preset) || IsForText(setup.preset);
  setup.inPerspective = state.projection[2].w != 0;
  if (wanted != 0) setup.inputs = GatherInputs(state, wanted);
  return setup;
}

TextureSet TextureSet::Of(MOAIGfxState* texture, size_t maxUnits, bool asFontPages) {
  TextureSet set;
  while (texture && set.count < maxUnits) {
    MOAITextureBase* unit = texture->GetTextureUnit(set.count);
    if (!unit) break;
    uint32_t name = unit->PrepareToDraw(asFontPages);
    if (name == 0) {
      unit = FindDefaultTexture();
      if (unit) name = unit->PrepareToDraw(asFontPages);
    }
    if (name != 0 && set.count < set.traits.size()) set.traits[set.count] = unit->GetTraits();
    set.names[set.count++] = name;
  }
  set.count = std::max<size_t>(set.count, 1);
  return set;
}

bool TextureSet::HasMipmaps() const {
  return std::ranges::any_of(traits, [](const TextureTraits& texture) {
    return (texture.flags & TextureTraits::kMipmapped) != 0;
  });
}

}  // namespace tuff
