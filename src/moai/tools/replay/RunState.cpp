#include "moai/tools/replay/RunState.h"

#include "moai/core/LuaRandom.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/ObjectTree.h"
#include "moai/scene/MOAILayer.h"
#include "moai/scene/MOAIPartition.h"

namespace tuff {
namespace {

void AddProp(const MOAIProp& prop, Checksum& sum) {
  const Affine3D& world = prop.GetLocalToWorldMtx();
  for (const float number :
       {world.x.x, world.x.y, world.y.x, world.y.y, world.origin.x, world.origin.y})
    sum.Add(number);
  sum.Add(prop.GetIndex());
}

// Sums the props of the window's layers, even those out of view.
uint32_t SumProps() {
  Checksum sum;
  DrawBudget::Refill();
  ObjectTree layers(MOAIGfxDevice::Get().GetFrameBuffer().GetRenderTable());
  while (const MOAILayer* layer = layers.Next<MOAILayer>()) {
    const MOAIPartition* partition = layer->GetShownPartition();
    if (!partition) continue;
    for (const FoundProp& found : partition->FindAll()) AddProp(*found.prop, sum);
  }
  return sum.Get();
}

}  // namespace

RunState TakeRunState() {
  return {LuaRandom::Get().GetFingerprint(), SumProps(),
          std::exchange(DrawChecksum::Get().sum, {}).Get()};
}

}  // namespace tuff
