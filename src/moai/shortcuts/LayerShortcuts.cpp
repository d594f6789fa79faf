#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/particles/MOAIParticlePexPlugin.h"
#include "moai/scene/MOAILayer.h"
#include "moai/shortcuts/MOAIEffect.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"
#include "moai/text/TextPainter.h"

namespace tuff {
namespace {

// Shapes are white pictures, so that they are batched with sprites. A disc of one pixel is a
// square.
template <int kDiameter>
struct DiscTexture : Service<DiscTexture<kDiameter>> {
  DiscTexture() {
    Bitmap bitmap(kDiameter, kDiameter);
    const float radius = static_cast<float>(kDiameter) / 2;
    for (int y = 0; y < kDiameter; ++y) {
      for (int x = 0; x < kDiameter; ++x) {
        const Vec2 out = Vec2(x, y) + 0.5f - radius;
        bitmap.SetColor(x, y, PackColor(Color(Clamp01(radius + 0.5f - std::hypot(out.x, out.y)))));
      }
    }
    texture->SetBitmap(std::move(bitmap));
    texture->SetFilter(TextureFilter::LinearMipmapLinear, TextureFilter::Linear);
  }

  USRef<MOAITexture> texture = USNew<MOAITexture>();
};

MOAITexture& GetSquare() { return *DiscTexture<1>::Get().texture; }
MOAITexture& GetDisc() { return *DiscTexture<512>::Get().texture; }

USRef<MOAIProp2D> AddDeck(MOAILayer& layer, MOAIDeck& deck, float x, float y) {
  USRef<MOAIProp2D> prop = USNew<MOAIProp2D>();
  prop->SetDeck(&deck);
  prop->SetLoc(x, y);
  layer.InsertProp(*prop);
  return prop;
}

USRef<MOAIProp2D> AddTexture(MOAILayer& layer, MOAITextureBase& texture, float x, float y) {
  return AddDeck(layer, *MakeCenteredQuad(texture, texture.GetSize()), x, y);
}

USRef<MOAIProp2D> AddPictureFile(MOAILayer& layer, const std::string& path, float x, float y) {
  constexpr const char* kKind = "a picture or an atlas";
  const USRef<USLuaObject> source = RequireResource<USLuaObject>(path, kKind);
  if (auto* deck = source->AsType<MOAIDeck>()) return AddDeck(layer, *deck, x, y);
  return AddTexture(layer, *RequireResource<MOAITextureBase>(path, kKind), x, y);
}

USRef<MOAIProp2D> AddShape(MOAILayer& layer, MOAITexture& texture, Vec2 center, Vec2 size,
                           std::string_view hexColor) {
  const Color color = ParseHexColor(hexColor);
  USRef<MOAIProp2D> prop = AddDeck(layer, *MakeCenteredQuad(texture, size), center.x, center.y);
  prop->SetColor(Premultiplied(color));
  return prop;
}

USRef<MOAIDeck> MakeEffectDeck(const MOAIParticlePexPlugin& pex) {
  USRef<MOAITextureBase> texture = pex.GetEmbeddedTexture();
  const std::string& picture = pex.GetFile().texturePath;
  // A file that names no texture gives the path of its folder.
  if (!texture && (picture.empty() || picture.ends_with('/'))) texture = &GetDisc();
  if (!texture) texture = RequireResource<MOAITextureBase>(picture, "a picture");
  return MakeCenteredQuad(*texture, Vec2(1)).Get();
}

USRef<MOAIEffect> AddEffect(MOAILayer& layer, const std::string& path, float x, float y,
                            bool flipY) {
  const auto pex = RequireResource<MOAIParticlePexPlugin>(path, "a .pex file");
  USRef<MOAIEffect> effect =
      MOAIEffect::Play(layer, flipY ? *pex->GetFlipped() : *pex, MakeEffectDeck);
  effect->SetLoc(x, y);
  return effect;
}

}  // namespace

USRef<MOAIGfxQuad2D> MakeCenteredQuad(MOAITextureBase& texture, Vec2 size) {
  USRef<MOAIGfxQuad2D> quad = USNew<MOAIGfxQuad2D>();
  quad->SetTexture(&texture);
  quad->SetPositions(TexturedQuad::CornersOf({-size.x / 2, -size.y / 2, size.x / 2, size.y / 2}));
  if (texture.IsBottomUp()) quad->SetUVs(TexturedQuad::CornersOf({0, 0, 1, 1}));
  return quad;
}

void RegisterLayerShortcuts(USLuaState& state) {
  const auto atX = Opt("x", 0.f);
  const auto atY = Opt("y", 0.f);
  state.Method<&AddPictureFile>(
      "addSprite", "Adds a prop that shows a picture, a unit to a pixel and centred, or an atlas.",
      "path", atX, atY);
  state.MethodOverload<&AddTexture>("addSprite", "The same for a texture.", "texture", atX, atY);
  state.MethodOverload<&AddDeck>("addSprite", "The same for a deck.", "deck", atX, atY);
  state.Method(
      "addRect", "Adds a prop that is a filled rectangle about a point.",
      [](MOAILayer& self, float x, float y, float width, float height, std::string_view color) {
        return AddShape(self, GetSquare(), {x, y}, {width, height}, color);
      },
      "x", "y", "width", "height", Opt("color", "#fff"));
  state.Method(
      "addCircle", "Adds a prop that is a filled circle.",
      [](MOAILayer& self, float x, float y, float radius, std::string_view color) {
        return AddShape(self, GetDisc(), {x, y}, Vec2(2 * radius), color);
      },
      "x", "y", "radius", Opt("color", "#fff"));
  state.Method<&AddEffect>("addEffect", "Plays a .pex particle file at a point.", "path", atX, atY,
                           Opt("flipY", false));
}

}  // namespace tuff
