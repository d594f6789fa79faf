#include "moai/scene/MOAIProp.h"

#include "moai/gfx/MOAIShader.h"
#include "moai/grids/MOAIGrid.h"
#include "moai/scene/MOAIScissorRect.h"

using tuff::Box;
using tuff::RenderState;

namespace {

std::optional<Box> FiniteModelBounds(MOAIProp& prop) {
  Box bounds;
  return prop.GetModelBounds(bounds) == MOAIProp::BOUNDS_OK ? std::optional(bounds) : std::nullopt;
}

template <auto kSetter, class... Args>
void EditRenderState(MOAIProp& self, Args... args) {
  RenderState state = self.GetRenderState();
  (state.*kSetter)(args...);
  self.SetRenderState(state);
}

// A change of blending also marks the prop, so that props linked to its ATTR_BLEND_MODE follow.
template <auto kSetter, class... Args>
void EditBlending(MOAIProp& self, Args... args) {
  EditRenderState<kSetter>(self, args...);
  self.ScheduleUpdate();
}

void BindPropBounds(USLuaState& state) {
  state.Method<&FiniteModelBounds>(
      "getBounds", "Returns the box in model space: least x, y, z, then greatest.", kUSLuaLeaf);
  state.Method(
      "getDims", "Returns the size of the box in model space.",
      [](MOAIProp& self) {
        const std::optional<Box> bounds = FiniteModelBounds(self);
        return bounds ? std::optional(bounds->max - bounds->min) : std::nullopt;
      },
      kUSLuaLeaf);
  state.Method<&MOAIProp::AffirmWorldBounds>(
      "getWorldBounds",
      "Updates the prop and returns its box in the world; it must be in a partition.");
  state.Method(
      "inside", "Returns whether a world point is in the model box, grown by pad.",
      [](MOAIProp& self, float x, float y, float z, float pad) {
        return self.Inside({x, y, z}, pad);
      },
      "x", "y", Opt("z", 0.f), Opt("pad", 0.f), kUSLuaLeaf);
  state.Method(
      "setBounds", "Replaces the box used for culling and picking.",
      [](MOAIProp& self, float x0, float y0, float z0, float x1, float y1, float z1) {
        self.SetBounds(Box{{x0, y0, z0}, {x1, y1, z1}});
      },
      "xMin", "yMin", "zMin", "xMax", "yMax", "zMax", kUSLuaLeaf);
  state.MethodOverload("setBounds", "Goes back to the box of the deck or grid.",
                       [](MOAIProp& self) { self.SetBounds(std::nullopt); });
}

void BindPropRenderState(USLuaState& state) {
  state.Method<&EditBlending<&RenderState::SetBlendEquation, int>>(
      "setBlendEquation", "Sets how source and destination combine.",
      Opt("equation", tuff::BlendEquation::Add), kUSLuaLeaf);
  state.Method<&EditBlending<&RenderState::SetBlendFactors, int, int>>(
      "setBlendMode", "Sets the two GL_ blend factors.", "srcFactor", "dstFactor", kUSLuaLeaf);
  state.MethodOverload<&EditBlending<&RenderState::SetBlendMode, int>>(
      "setBlendMode", "Chooses a BLEND_ preset.", Opt("mode", tuff::BlendMode::Normal));
  state.Method<&EditRenderState<&RenderState::SetCullMode, int>>(
      "setCullMode", "Chooses the faces to leave out.", Opt("cullMode", tuff::CullMode::None),
      kUSLuaLeaf);
  state.Method(
      "setDepthMask", "Sets whether depth is written while a test is on.",
      [](MOAIProp& self, bool write) {
        RenderState edited = self.GetRenderState();
        edited.depthMask = write;
        self.SetRenderState(edited);
      },
      Opt("depthMask", true), kUSLuaLeaf);
  state.Method<&EditRenderState<&RenderState::SetDepthTest, int>>(
      "setDepthTest", "Chooses a DEPTH_TEST_ comparison.",
      Opt("depthFunc", tuff::DepthTest::Disable), kUSLuaLeaf);
}

}  // namespace

void MOAIProp::RegisterLuaClass(USLuaState& state) {
  MOAITransform::RegisterLuaClass(state);
  MOAIColor::RegisterLuaClass(state);
  RenderState::RegisterConstants(state);
  state.Constant("ATTR_BLEND_MODE", ATTR_BLEND_MODE);
  state.Constant("ATTR_INDEX", ATTR_INDEX);
  state.Constant("ATTR_LOCAL_VISIBLE", ATTR_LOCAL_VISIBLE);
  state.Constant("ATTR_PARTITION", ATTR_PARTITION);
  state.Constant("ATTR_SHADER", ATTR_SHADER);
  state.Constant("ATTR_VISIBLE", ATTR_VISIBLE);
  state.Constant("FRAME_TRAIT", FRAME_TRAIT);
  state.Constant("INHERIT_FRAME", INHERIT_FRAME);
  state.Constant("INHERIT_VISIBLE", INHERIT_VISIBLE);
}

void MOAIProp::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  MOAIColor::RegisterLuaFuncs(state);
  BindPropBounds(state);
  BindPropRenderState(state);
  state.Method<&MOAIProp::GetDeck>("getDeck", "Returns the deck, if any.");
  state.Method<&MOAIProp::GetGrid>("getGrid", "Returns the grid, if any.");
  state.Method<&MOAIProp::GetIndex>("getIndex", "Returns the index into the deck.");
  state.Method<&MOAIProp::GetPriority>("getPriority", "Returns the priority, if it has one.");
  state.Method<&MOAIProp::GetTexture>("getTexture", "Returns the prop's own texture, if any.");
  state.Method<&MOAIProp::IsVisible>(
      "isVisible", "Returns whether it and, as of its last update, its parents are shown.");
  state.Method<&MOAIProp::SetBillboard>("setBillboard",
                                        "Makes the prop face the camera and keep its size.",
                                        Opt("billboard", false), kUSLuaLeaf);
  state.Method<&MOAIProp::SetDeck>("setDeck", "Sets what the prop draws from.", Opt("deck"));
  state.Method<&MOAIProp::SetExpandForSort>("setExpandForSort",
                                            "Sorts each cell of the grid as if it were a prop.",
                                            Opt("expandForSort", false), kUSLuaLeaf);
  state.Method<&MOAIProp::SetGrid>(
      "setGrid", "Draws a grid of indices in place of one; nil is ignored.", Opt("grid"));
  state.Method(
      "setGridScale", "Does nothing, as in Moai.", [](MOAIProp& /*self*/) {}, kUSLuaLeaf);
  state.Method<&MOAIProp::SetIndex>("setIndex", "Chooses the deck's item; tile flags may be added.",
                                    Opt("index", 1), kUSLuaLeaf);
  state.Method(
      "setMask", "Shows the prop only within another prop's picture, and hides that other one.",
      [](MOAIProp& self, MOAIProp* mask, bool isInverted) {
        if (mask == &self) USRefuse<"prop.ownMask", "a prop cannot be its own mask">();
        self.SetMaskProp(mask, isInverted);
        if (mask) mask->SetVisible(false);
      },
      Opt("mask"), Opt("inverted", false));
  state.Method<&MOAIProp::SetParent>(
      "setParent", "Inherits transform, colour and visibility; nil ends that.", Opt("parent"));
  state.Method<&MOAIProp::SetPriority>("setPriority",
                                       "Sets the drawing order; with nothing, goes on top.",
                                       Opt("priority"), kUSLuaLeaf);
  state.Method<&MOAIProp::SetRemapper>("setRemapper", "Swaps indices on their way to the deck.",
                                       Opt("remapper"));
  state.Method<&MOAIProp::SetScissorRect>("setScissorRect", "Clips the prop to a rectangle.",
                                          Opt("scissorRect"));
  state.Method<&MOAIProp::SetShader>("setShader", "Overrides the deck's shader.", Opt("shader"));
  state.Method(
      "setTexture",
      "Overrides the deck's texture with a texture, file, image or buffer. Returns the texture.",
      [](MOAIProp& self, USLuaValue source, std::optional<uint32_t> transform) {
        self.SetTexture(tuff::AffirmTexture(source, transform));
        return self.GetTexture();
      },
      Opt("texture"), Opt("transform"));
  state.Method<&MOAIProp::SetUVTransform>(
      "setUVTransform", "Maps the texture coordinates by a transform's world matrix.",
      Opt("transform"));
  state.Method<&MOAIProp::SetVisible>("setVisible", "Shows or hides the prop and its children.",
                                      Opt("visible", true), kUSLuaLeaf);
}

void MOAIProp2D::RegisterLuaFuncs(USLuaState& state) {
  MOAIProp::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
  state.Method(
      "getRect", "Returns the rectangle in model space.",
      [](MOAIProp& self) {
        const std::optional<Box> bounds = FiniteModelBounds(self);
        return bounds ? std::optional(bounds->GetRect()) : std::nullopt;
      },
      kUSLuaLeaf);
  state.Method(
      "setFrame", "Replaces the rectangle used for culling and picking.",
      [](MOAIProp& self, float x0, float y0, float x1, float y1) {
        self.SetBounds(Box::Of({x0, y0, x1, y1}));
      },
      "xMin", "yMin", "xMax", "yMax", kUSLuaLeaf);
  state.MethodOverload("setFrame", "Goes back to the rectangle of the deck or grid.",
                       [](MOAIProp& self) { self.SetBounds(std::nullopt); });
}
