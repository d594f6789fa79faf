#include "moai/compat/Additions.h"
#include "moai/compat/ClassEditing.h"
#include "moai/compat/MOAISpriteDeck2D.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/gfx/MOAIShaderProgram.h"
#include "moai/scene/MOAILayer.h"

namespace tuff::compat {
namespace {

void LeavePartition(MOAIProp& prop) {
  if (MOAIPartition* partition = prop.GetPartition()) partition->RemoveProp(prop);
}

void BindLaterProp(USLuaState& state) {
  state.Method(
      "setLayer", "Moai 1.6: moves the prop into a layer, or with nil out of any.",
      [](MOAIProp& self, MOAILayer* layer) {
        layer ? layer->InsertProp(self) : LeavePartition(self);
      },
      Opt("layer"));
}

// Not for layers, whose setPartition chooses what they show.
void BindPropPartition(USLuaState& state) {
  state.PushField(-1, "setPartition");
  const bool isLayer = !state.IsNil(-1);
  lua_pop(state, 1);
  if (isLayer) return;
  state.Method(
      "setPartition", "Moai 1.6: moves the prop into a partition, or with nil out of any.",
      [](MOAIProp& self, MOAIPartition* partition) {
        partition ? partition->InsertProp(self) : LeavePartition(self);
      },
      Opt("partition"));
  state.MethodOverload(
      "setPartition", "Moai 2.0: moves the prop into a layer.",
      [](MOAIProp& self, MOAILayer& layer) { layer.InsertProp(self); }, "layer");
}

void BindLaterLayer(USLuaState& state) {
  state.Method(
      "setUnderlayTable", "Moai 1.6: sets the props and physics worlds drawn beneath the layer's.",
      [](MOAILayer& self, USLuaTable table) { self.SetUnderlay(table); }, Opt("table"));
  state.Method(
      "setOverlayTable", "Moai 1.6: sets the props and physics worlds drawn above the layer's.",
      [](MOAILayer& self, USLuaTable table) { self.SetOverlay(table); }, Opt("table"));
  state.Method("pushRenderPass", "Moai 2.0: appends the layer to the window's render table.",
               [](MOAILayer& self) { MOAIRenderMgr::Get().PushRenderPass(self); });
}

}  // namespace

void AddLaterNames() {
  USLuaRegister<MOAIShaderProgram, MOAISpriteDeck2D>();
  AliasGlobal("MOAIGfxMgr", "MOAIGfxDevice");
  AliasGlobal("MOAIGraphicsProp", "MOAIProp");
  AliasGlobal("MOAIGraphicsProp2D", "MOAIProp2D");
  AliasGlobal("MOAIPartitionViewLayer", "MOAILayer");

  AddMethodsTo("MOAIKeyboardSensor",
               [](USLuaState& state) { Alias(state, "setKeyCallback", "setCallback"); });
  AddMethodsTo("MOAIShader", MOAIShaderProgram::BindShaderMethods);
  AddMethodsBeside("setPriority", BindLaterProp);
  AddMethodsBeside("setPriority", BindPropPartition);
  for (const char* layer : {"MOAILayer", "MOAILayer2D"}) AddMethodsTo(layer, BindLaterLayer);
}

}  // namespace tuff::compat
