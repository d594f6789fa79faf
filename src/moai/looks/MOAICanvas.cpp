#include "moai/looks/MOAICanvas.h"

#include <glm/common.hpp>

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/looks/Looks.h"
#include "moai/looks/PassGlsl.h"
#include "moai/shortcuts/Shortcuts.h"

using tuff::Surface;
using tuff::Vec2;

namespace {

// A layer does not know its canvases, so the end of its scope looks through them all.
struct KnownCanvases : tuff::Service<KnownCanvases> {
  std::vector<USWeak<MOAICanvas>> all;
};

void RemoveFromCanvases(MOAILayer& layer) {
  for (MOAICanvas* canvas : KnownCanvases::Get().all) {
    if (canvas) canvas->RemoveLayer(layer);
  }
}

void RemoveFromItsCanvas(MOAIPass& pass) { pass.Remove(); }

glm::ivec2 RoundToPixels(Vec2 size) {
  return {tuff::ToInt(std::abs(size.x) + 0.5), tuff::ToInt(std::abs(size.y) + 0.5)};
}

}  // namespace

MOAICanvas::MOAICanvas() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIColor)
  RTTI_EXTEND(MOAIRenderable)
  RTTI_EXTEND(MOAIClearableView)
  RTTI_END
}

USRef<MOAICanvas> MOAICanvas::Make(std::optional<glm::ivec2> size) {
  USRef<MOAICanvas> canvas = USNew<MOAICanvas>();
  const USRef<MOAIViewport> viewport =
      size ? USNew<MOAIViewport>() : USRef<MOAIViewport>(&tuff::GetStageViewport());
  if (size) viewport->SetFit(Vec2(*size).x, Vec2(*size).y, MOAIViewport::FIT_LETTERBOX);
  canvas->mViewport.Set(*canvas, viewport.Get());
  canvas->mHasPixelPerUnit = size.has_value();
  auto& known = KnownCanvases::Get().all;
  std::erase_if(known, [](const USWeak<MOAICanvas>& each) { return !each.Get(); });
  known.emplace_back(canvas.Get());
  return canvas;
}

void MOAICanvas::InsertLayer(MOAILayer& layer) {
  RemoveLayer(layer);
  layer.SetViewport(mViewport);
  mLayers.emplace_back().Set(*this, &layer);
  tuff::EndWithScope<RemoveFromCanvases>(layer);
}

void MOAICanvas::RemoveLayer(MOAILayer& layer) {
  std::erase_if(mLayers, [&](const auto& each) { return each.Get() == &layer; });
}

USRef<MOAIPass> MOAICanvas::AddPass(const std::string& nameOrPath, USLuaTable uniforms) {
  USRef<MOAIPass> pass = USNew<MOAIPass>(this);
  pass->LoadEffect(nameOrPath);
  pass->SetAllFromLua(USLuaRef(uniforms));
  mPasses.emplace_back().Set(*this, pass.Get());
  tuff::EndWithScope<RemoveFromItsCanvas>(*pass);
  return pass;
}

void MOAICanvas::RemovePass(MOAIPass& pass) {
  std::erase_if(mPasses, [&](const auto& each) { return each.Get() == &pass; });
}

void MOAICanvas::Render() {
  if (!mIsVisible || !mViewport || mIsDrawing || !USDrawBuffer::Get().IsDrawing()) return;
  // A canvas costs about as much as this many quads, before its layers.
  constexpr size_t kPiecesOfCanvas = 16384;
  if (!tuff::DrawBudget::Spend(kPiecesOfCanvas)) return;
  mIsDrawing = true;
  const std::unique_ptr<bool, void (*)(bool*)> reset(&mIsDrawing, [](bool* on) { *on = false; });
  const tuff::Rect shown = mViewport->GetRect().Sorted();
  DrawInRect(shown, RoundToPixels({shown.Width(), shown.Height()}));
}

void MOAICanvas::DrawLayers() {
  ClearSurface();
  size_t next = 0;
  mDrawnLayers.Draw([&]() -> MOAIRenderable* {
    while (next < mLayers.size() && !mLayers[next]) ++next;
    return next < mLayers.size() ? mLayers[next++].Get() : nullptr;
  });
}

std::vector<MOAIPass*> MOAICanvas::ListWorkingPasses() {
  if (!MOAIRenderMgr::Get().IsRepeating()) {
    mDrawnPasses.clear();
    for (MOAIPass* pass : mPasses) {
      if (pass && pass->IsEnabled()) mDrawnPasses.emplace_back(pass);
    }
  }
  std::vector<MOAIPass*> passes;
  for (MOAIPass* pass : mDrawnPasses) {
    if (pass && pass->PrepareToDraw() != 0) passes.push_back(pass);
  }
  return passes;
}

void MOAICanvas::DrawInRect(const tuff::Rect& shown, glm::ivec2 shownSize) {
  const Vec2 units = glm::abs(mViewport->GetSize() / mViewport->GetPixelsPerUnit());
  Surface picture(mHasPixelPerUnit ? RoundToPixels(units) : shownSize);
  tuff::PictureLook look{{}, nullptr, GetFinalColor(), GetShading()};
  const bool isShownAsItIs = look.color == tuff::Color(1) && look.shading == tuff::Shading();
  std::array<Surface, 2> inputs;
  {
    tuff::Detour detour;
    tuff::Detour::Options options{tuff::Color(0)};
    if (!mHasPixelPerUnit) options.corner = {tuff::ToInt(shown.xMin), tuff::ToInt(shown.yMin)};
    if (!detour.Begin(picture, options)) return;
    DrawLayers();
    if (!USDrawBuffer::Get().IsDrawing()) return;

    const std::vector<MOAIPass*> passes = ListWorkingPasses();
    for (MOAIPass* pass : passes) {
      inputs = pass->DrawInputs(detour, picture, static_cast<float>(picture.GetSize().x) / units.x);
      const glm::ivec2 size = pass->IsFullSize() ? shownSize : picture.GetSize();
      // The last pass can draw into the window itself, which saves a copy.
      if (pass == passes.back() && size == shownSize && isShownAsItIs) {
        look.shader = pass;
        break;
      }
      const Surface filtered(size);
      tuff::Filter(detour, picture, filtered, pass);
      picture = filtered;
      if (!picture) return;
    }
  }
  if (!look.shader && picture.GetSize() != shownSize)
    look.shader = &tuff::GetBuiltInShader<tuff::kEnlargeGlsl>();
  tuff::DrawPicture(picture.GetTexture(), shown, look);
}

void MOAICanvas::RegisterLuaClass(USLuaState& state) {
  MOAIColor::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAICanvas::RegisterLuaFuncs(USLuaState& state) {
  MOAIColor::RegisterLuaFuncs(state);
  MOAIClearableView::RegisterLuaFuncs(state);
  state.Method(
      "addLayer", "Returns a new layer, drawn over the canvas's others until the scope stops.",
      [](MOAICanvas& self, MOAICamera* camera) {
        USRef<MOAILayer2D> layer = USNew<MOAILayer2D>();
        layer->SetCamera(camera);
        self.InsertLayer(*layer);
        return layer;
      },
      Opt("camera"));
  state.Method<&MOAICanvas::AddPass>(
      "addPass",
      "Adds bloom, blur, grade, vignette, crt or a shader's file, until the scope stops.", "effect",
      Opt("uniforms"));
  state.Method("getViewport", "Returns the viewport that its layers share.",
               [](MOAICanvas& self) { return self.mViewport.Get(); });
  state.Method<&MOAICanvas::InsertLayer>(
      "insertLayer", "Draws a layer over the canvas's others, until the scope stops.", "layer");
  state.Method<&MOAICanvas::RemoveLayer>("removeLayer", "Stops drawing a layer.", "layer");
  state.Method(
      "setVisible", "Shows or hides the canvas.",
      [](MOAICanvas& self, bool isVisible) { self.mIsVisible = isVisible; }, Opt("visible", true),
      kUSLuaLeaf);
}

void tuff::RegisterCanvasShortcuts(USLuaState& state) {
  state.Function(
      "addCanvas",
      "Returns a canvas of that many pixels, or of the window's, drawn until the scope stops.",
      [](std::optional<float> width, std::optional<float> height) {
        constexpr float kLongestSide = 8192;
        std::optional<glm::ivec2> size;
        if (width || height) {
          for (const float side : {width.value_or(0), height.value_or(0)}) {
            if (side >= 1 && side <= kLongestSide && side == std::floor(side)) continue;
            USRefuse<"canvas.size",
                     "a canvas's width and height must be whole numbers from 1 to {}, got {}">(
                kLongestSide, side);
          }
          size = RoundToPixels({width.value_or(0), height.value_or(0)});
        }
        USRef<MOAICanvas> canvas = MOAICanvas::Make(size);
        ShowInWindow(*canvas);
        return canvas;
      },
      Opt("width"), Opt("height"));
}
