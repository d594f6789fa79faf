#include "moai/resources/MOAIObjectState.h"

#include "moai/animation/MOAIAnimCurve.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/scene/MOAICamera.h"
#include "moai/scene/MOAIProp.h"
#include "moai/scene/MOAIScissorRect.h"
#include "moai/scene/MOAIViewport.h"
#include "moai/text/MOAITextStyle.h"

using tuff::NumberText;
using tuff::StateArchive;

namespace {

struct SavedLink {
  uint32_t source = 0;  // An id in the save.
  uint32_t attr = 0;
  uint32_t sourceAttr = 0;
};

void ExchangeColor(StateArchive& archive, MOAIColor& node) {
  if (tuff::Color color = node.GetColor(); archive.Numbers("color", color)) node.SetColor(color);
  auto opacity = node.GetOpacity() != 1 ? std::optional(node.GetOpacity()) : std::nullopt;
  if (archive.Optional("opacity", opacity) && opacity) node.SetOpacity(*opacity);
  const tuff::Vec3 none(0);
  auto added = node.GetAddedColor() != none ? std::optional(node.GetAddedColor()) : std::nullopt;
  if (archive.Optional("addedColor", added) && added) node.SetAddedColor(*added);
}

void ExchangeRenderState(StateArchive& archive, MOAIProp& prop) {
  tuff::RenderState state = prop.GetRenderState();
  auto source = static_cast<int>(state.sourceFactor);
  auto destination = static_cast<int>(state.destinationFactor);
  auto equation = static_cast<int>(state.blendEquation);
  auto cullMode = static_cast<int>(state.cullMode);
  auto depthTest = static_cast<int>(state.depthTest);
  bool depthMask = state.depthMask;
  if (!archive.Numbers("renderState", source, destination, equation, cullMode, depthTest,
                       depthMask))
    return;
  state.SetBlendFactors(source, destination);
  state.SetBlendEquation(equation);
  state.SetCullMode(cullMode);
  state.SetDepthTest(depthTest);
  state.depthMask = depthMask;
  prop.SetRenderState(state);
}

// The deck and the grid are in MOAIProp::SerializeOut.
void ExchangePropLook(StateArchive& archive, MOAIProp& prop) {
  uint32_t index = prop.GetIndex();
  bool isBillboard = prop.IsBillboard();
  bool expands = prop.ExpandsForSort();
  if (archive.Numbers("index", index)) prop.SetIndex(index);
  if (archive.Numbers("billboard", isBillboard) && isBillboard) prop.SetBillboard(true);
  if (archive.Numbers("expandForSort", expands)) prop.SetExpandForSort(expands);
  if (auto priority = prop.GetPriority(); archive.Optional("priority", priority))
    prop.SetPriority(priority);
  if (auto bounds = prop.GetBoundsOverride(); archive.Optional("bounds", bounds))
    prop.SetBounds(bounds);
  if (auto* texture = archive.Member("texture", prop.GetTexture())) prop.SetTexture(texture);
  if (auto* shader = archive.Member("shader", prop.GetShader())) prop.SetShader(shader);
  if (auto* remapper = archive.Member("remapper", prop.GetRemapper())) prop.SetRemapper(remapper);
  if (auto* uv = archive.Member("uvTransform", prop.GetUVTransform())) prop.SetUVTransform(uv);
  if (auto* rect = archive.Member("scissorRect", prop.GetScissorRect())) prop.SetScissorRect(rect);
  bool isInverted = prop.IsMaskInverted();
  if (isInverted || archive.IsLoading()) archive.Numbers("maskInverted", isInverted);
  if (auto* mask = archive.Member("mask", prop.GetMaskProp())) prop.SetMaskProp(mask, isInverted);
  ExchangeRenderState(archive, prop);
}

void ExchangeCamera(StateArchive& archive, MOAICamera& camera) {
  MOAICamera::Lens lens = camera.GetLens();
  if (archive.Numbers("lens", lens.fieldOfView, lens.nearPlane, lens.farPlane, lens.orthographic))
    camera.SetLens(lens);
}

void ExchangeTextStyle(StateArchive& archive, MOAITextStyle& style) {
  if (auto* font = archive.Member("font", style.GetFont())) style.SetFont(font);
  float size = style.GetSize();
  float scale = style.GetScale();
  uint32_t color = style.GetColor();
  if (!archive.Numbers("style", size, scale, color)) return;
  style.SetSize(size);
  style.SetScale(scale);
  style.SetColor(color);
}

}  // namespace

void MOAIObjectState::AddNodes(tuff::SavedClasses& classes) {
  classes.AddPart<MOAITransform>([](StateArchive& archive, MOAITransform& transform) {
    auto& [loc, rot, scl, piv] = transform.mParts;
    archive.Numbers("loc", loc);
    archive.Numbers("rot", rot);
    archive.Numbers("scl", scl);
    archive.Numbers("piv", piv);
    const auto saved = transform.mRarities ? transform.mRarities->shear : std::nullopt;
    if (!archive.IsLoading() && !saved) return;
    tuff::Affine3D shear = saved.value_or(tuff::Affine3D());
    if (archive.Numbers("shear", shear.x, shear.y, shear.z)) transform.AffirmShear() = shear;
  });
  classes.AddPart(ExchangeColor);
  classes.AddPart(ExchangePropLook);
  classes.AddPart<MOAIProp>([](StateArchive& archive, MOAIProp& prop) {
    if (bool visible = prop.mLocalVisible; archive.Numbers("visible", visible))
      prop.SetVisible(visible);
  });
  classes.AddPart(ExchangeCamera);
  classes.AddPart(ExchangeTextStyle);

  classes.AddPart<MOAIScissorRect>([](StateArchive& archive, MOAIScissorRect& scissor) {
    archive.Numbers("rect", scissor.mRect);
    if (auto* outer = archive.Member("outer", scissor.mOuter.Get())) scissor.SetOuter(outer);
  });

  classes.AddPart<MOAIViewport>([](StateArchive& archive, MOAIViewport& viewport) {
    archive.Numbers("rect", viewport.mRect);
    archive.Numbers("view", viewport.mScale, viewport.mOffset, viewport.mRotation);
    if (auto fit = viewport.mFit; archive.Optional("fit", fit))
      viewport.SetFit(viewport.mScale.x, viewport.mScale.y, *fit);
  });

  classes.AddPart<MOAIAnimCurveBase>([](StateArchive& archive, MOAIAnimCurveBase& curve) {
    archive.List("keys", curve.mKeys, [](NumberText& numbers, MOAIAnimCurveBase::Key& key) {
      numbers(key.time, key.value, key.ease, key.weight);
    });
    archive.Numbers("time", curve.mTime);
    archive.Numbers("wrap", curve.mWrap);
  });

  classes.AddPart<MOAINode>([](StateArchive& archive, MOAINode& node) {
    std::vector<SavedLink> links;
    std::vector<uint32_t> nodeLinks;
    if (!archive.IsLoading()) {
      for (size_t i = 0; node.mLinks && i < node.mLinks->size(); ++i) {
        const MOAINode::AttrLink& link = (*node.mLinks)[i];
        links.push_back({archive.Refer(link.edge->source), link.id, link.sourceId});
      }
      for (const MOAINode::Edge* edge = node.mIncoming; edge; edge = edge->incoming.next) {
        if (edge->isNodeLink != 0) nodeLinks.insert(nodeLinks.begin(), archive.Refer(edge->source));
      }
      if (const USLuaCallback* listener = node.FindListener(MOAINode::EVENT_UPDATE))
        archive.LeaveOut("listener", *listener);
    }
    archive.List("links", links, [](NumberText& numbers, SavedLink& link) {
      numbers(link.source, link.attr, link.sourceAttr);
    });
    archive.List("nodeLinks", nodeLinks);
    if (!archive.IsLoading()) return;
    // Not SetAttrLink: the source may get its attribute only when its own state is loaded.
    for (const SavedLink& link : links) {
      auto* source = USCast<MOAINode>(archive.Resolve(link.source));
      if (!source) continue;
      node.RefuseCycle(link.attr, *source, link.sourceAttr);
      node.Link(link.attr, *source, link.sourceAttr);
    }
    for (const uint32_t id : nodeLinks) {
      if (auto* source = USCast<MOAINode>(archive.Resolve(id))) node.SetNodeLink(*source);
    }
    node.ScheduleUpdate();
  });

  classes.Allow<MOAITransform, MOAITransform2D, MOAIColor, MOAIProp, MOAIProp2D, MOAICamera,
                MOAICamera2D, MOAIScissorRect, MOAIViewport, MOAIAnimCurve, MOAIAnimCurveVec,
                MOAIAnimCurveQuat, MOAITextStyle>();
}
