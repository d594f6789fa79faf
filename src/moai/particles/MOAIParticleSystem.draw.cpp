#include "moai/particles/MOAIParticleSystem.h"

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/PlacedQuads.h"
#include "moai/gfx/USDrawBuffer.h"

namespace tuff {
namespace {

// A pool's sprites, as items of a deck.
struct DeckSprites {
  const SpritePool& sprites;
  MOAIDeck& deck;
  const MOAIDeckRemapper* remapper;
  uint32_t baseIndex;
};

// Neighbouring sprites mostly share an index, so its quad is looked up, and flipped, only when the
// index changes.
class SpriteQuadCache {
 public:
  explicit SpriteQuadCache(const DeckSprites& content) : mContent(content) { Load(0); }

  // Null if the index draws nothing.
  const TexturedQuad* Find(uint32_t spriteIndex) {
    if (spriteIndex != mSpriteIndex) Load(spriteIndex);
    return mQuad;
  }

 private:
  void Load(uint32_t spriteIndex) {
    mSpriteIndex = spriteIndex;
    uint32_t index = mContent.baseIndex + spriteIndex;
    if (mContent.remapper) index = mContent.remapper->Remap(index);
    mQuad = IsDrawn(index) ? &mContent.deck.FindQuad(index)->quad : nullptr;
    if (!mQuad || (index & kTileXYFlip) == 0) return;
    mFlipped = *mQuad;
    for (Vec2& position : mFlipped.positions) position *= FlipScale(index);
    mQuad = &mFlipped;
  }

  const DeckSprites& mContent;
  uint32_t mSpriteIndex = 0;
  const TexturedQuad* mQuad = nullptr;
  TexturedQuad mFlipped{};
};

TUFF_WIDEST_VECTORS void DrawFromQuadTable(const DeckSprites& content, USDrawBuffer& buffer) {
  const bool tinted = buffer.GetState().ambientColor != Color(1);
  SpriteQuadCache quads(content);
  std::array<uint32_t, kMaxLanes> tintedColors;
  for (size_t first = 0; first < content.sprites.GetCount(); first += kMaxLanes) {
    const size_t count = std::min(kMaxLanes, content.sprites.GetCount() - first);
    SpritePool::Columns block = content.sprites.GetColumns(first);
    if (tinted) {
      std::transform(block.color, block.color + count, tintedColors.data(),
                     [&](uint32_t color) { return buffer.Tint(UnpackColor(color)); });
      block.color = tintedColors.data();
    }
    const SinCosLanes turns = SinCosLanes::OfDegrees(block.rotation, count);
    buffer.WriteQuads(count, [&, block](QuadWriter& writer, size_t lane) {
      const TexturedQuad* quad = quads.Find(block.index[lane]);
      if (!quad) return;
      const float sin = turns.sin[lane];
      const float cos = turns.cos[lane];
      writer.Write(*quad, Vec2(cos, sin) * block.xScale[lane], Vec2(-sin, cos) * block.yScale[lane],
                   Vec2(block.x[lane], block.y[lane]), block.color[lane]);
    });
  }
}

TUFF_WIDEST_VECTORS std::pair<uint32_t, uint32_t> RangeOf(std::span<const uint32_t> indices) {
  uint32_t lowest = UINT32_MAX;
  uint32_t highest = 0;
  for (const uint32_t index : indices) {
    lowest = std::min(lowest, index);
    highest = std::max(highest, index);
  }
  return {lowest, highest};
}

// Returns false, having drawn nothing, if the indices are too far apart.
bool DrawByPlacing(const DeckSprites& content, USDrawBuffer& buffer) {
  const size_t count = content.sprites.GetCount();
  const SpritePool::Columns columns = content.sprites.GetColumns();
  const auto [lowest, highest] = RangeOf({columns.index, count});
  if (highest - lowest >= PlacedQuads::kMaxQuads) return false;

  SpriteQuadCache cache(content);
  std::array<TexturedQuad, PlacedQuads::kMaxQuads> room;
  const auto quads = std::span(room).first(highest - lowest + 1);
  for (uint32_t slot = 0; slot < quads.size(); ++slot) {
    const TexturedQuad* quad = cache.Find(lowest + slot);
    quads[slot] = quad ? *quad : TexturedQuad::Of({}, {});
  }
  buffer.DrawPlacedQuads({quads, lowest, count, columns.x, columns.y, columns.rotation,
                          columns.xScale, columns.yScale, columns.color, columns.index});
  return true;
}

// The deck may call a script, which may change the pool.
void DrawThroughDeck(const DeckSprites& content, USDrawBuffer& buffer) {
  const Affine3D world = buffer.GetState().world;
  const size_t count = content.sprites.GetCount();
  for (size_t row = 0; row < std::min(count, content.sprites.GetCount()); ++row) {
    const SpritePool::Columns sprite = content.sprites.GetColumns(row);
    buffer.SetPenColor(UnpackColor(*sprite.color));
    buffer.SetWorld(world * Affine3D::Translation({*sprite.x, *sprite.y, 0}) *
                    Affine3D::RotationZ(*sprite.rotation) *
                    Affine3D::Scale({*sprite.xScale, *sprite.yScale, 1}));
    content.deck.DrawIndex(content.baseIndex + *sprite.index, content.remapper);
  }
}

// Returns a box that holds the sprites at any rotation, or a zero box if there are none.
Box ComputeBounds(const DeckSprites& content) {
  const auto& [sprites, deck, remapper, baseIndex] = content;
  constexpr float kRoomToTurn = 1.4f;
  std::optional<Box> bounds;
  const size_t count = sprites.GetCount();
  for (size_t row = 0; row < std::min(count, sprites.GetCount()); ++row) {
    // Copied first, as the deck may call a script.
    const SpritePool::Columns sprite = sprites.GetColumns(row);
    const Vec3 center(*sprite.x, *sprite.y, 0);
    const Vec3 scale(*sprite.xScale, *sprite.yScale, 1);
    const Box item = deck.GetIndexBounds(baseIndex + *sprite.index, remapper);
    float reach = 0;
    for (const Vec3 corner : {item.min * scale, item.max * scale}) {
      reach = std::max({reach, std::abs(corner.x), std::abs(corner.y), std::abs(corner.z)});
    }
    reach *= kRoomToTurn;
    const Box cube{center - reach, center + reach};
    if (!cube.IsFinite()) continue;
    if (!bounds) bounds = cube;
    bounds->Grow(cube.min);
    bounds->Grow(cube.max);
  }
  return bounds.value_or(Box());
}

}  // namespace
}  // namespace tuff

void MOAIParticleSystem::Draw() {
  if (mSprites.GetCount() == 0 || !BindDeck() || !tuff::DrawBudget::Spend(mSprites.GetCount()))
    return;
  LoadGfxState();
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const tuff::DeckSprites content{mSprites, *GetDeck(), GetRemapper(), GetIndex()};
  // A custom shader's uniforms may ask for each sprite's matrix and colour.
  if (!content.deck.HasQuadTable() || buffer.GetState().uvTransform || buffer.GetState().shader) {
    tuff::DrawThroughDeck(content, buffer);
  } else if (!buffer.PrefersPlacing(mSprites.GetCount()) || !tuff::DrawByPlacing(content, buffer)) {
    tuff::DrawFromQuadTable(content, buffer);
  }
}

MOAIProp::BoundsStatus MOAIParticleSystem::GetContentBounds(tuff::Box& bounds) {
  if (!mComputesBounds) return BOUNDS_GLOBAL;
  bounds = GetDeck() ? tuff::ComputeBounds({mSprites, *GetDeck(), GetRemapper(), GetIndex()})
                     : tuff::Box();
  return BOUNDS_OK;
}
