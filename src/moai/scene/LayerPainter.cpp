#include "moai/scene/LayerPainter.h"

#include "moai/core/Hooks.h"
#include "moai/core/WidestVectors.h"
#include "moai/gfx/Batch.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIDebugLines.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/scene/MOAIScissorRect.h"

namespace tuff {
namespace {

bool ShouldDraw(const MOAIProp& prop) {
  return prop.IsVisible() && (prop.GetMask() & MOAIProp::CAN_DRAW) != 0;
}

// Whether the shader needs nothing of a prop but its vertices.
bool SuitsSprites(MOAIShader& shader) {
  if (shader.PrepareToDraw() == 0)
    return IsForSprites(shader.GetPreset().value_or(ShaderPreset::Deck2D));
  return (shader.GetAutomaticInputs(ShaderPreset::Deck2D) & ~AutomaticInputs::kCamera) == 0;
}

Color FadedColorOf(const MOAIProp& prop) {
  return prop.GetFinalColor() * FadeFor(prop.GetRenderState(), prop.GetShading().opacity);
}

// Gives USDrawBuffer the texture, shader and scissor of one sprite after another.
class SpriteBinder {
 public:
  SpriteBinder() { mBuffer.SetShading({}); }

  // False if the prop must draw itself after all.
  [[gnu::noinline]] bool Bind(const MOAIProp& prop, bool isPlain) {
    const MOAIScissorRect* formerScissor = look.scissor;
    deck = prop.GetDeck();
    look = isPlain ? PropLook() : prop.GetLook();
    if (!deck || !deck->HasQuadTable()) return false;
    MOAIShader* shader = look.shader ? look.shader : deck->GetShader();
    if (shader && !SuitsSprites(*shader)) return false;
    if (!look.scissor) {
      mBuffer.SetScissor(std::nullopt);
    } else if (look.scissor != formerScissor) {
      mBuffer.SetScissor(look.scissor->GetWindowRect());
    }
    const uint32_t overlay = isPlain ? 0 : prop.GetShading().overlay;
    if (overlay != mOverlay) [[unlikely]]
      SetOverlay(overlay);
    mBuffer.SetShader(shader, ShaderPreset::Deck2D);
    mBuffer.SetTexture(deck->ChooseTexture(look.texture));
    return true;
  }

  // Draws a sprite that is flipped, snapped or remapped, or whose UVs are transformed.
  void DrawAltered(const Sprite& sprite, uint32_t color) const {
    const uint32_t index = look.remapper ? look.remapper->Remap(sprite.index) : sprite.index;
    if (!IsDrawn(index)) return;
    TexturedQuad quad = deck->FindQuad(index)->quad;
    if (look.uvTransform) {
      const Affine3D uvMatrix = look.uvTransform->GetDrawnMtx();
      for (Vec2& uv : quad.uvs) uv = uvMatrix.TransformPoint(uv);
    }
    const Vec2 flip = FlipScale(index);
    const Vec3 xAxis = sprite.xAxis * flip.x;
    const Vec3 yAxis = sprite.yAxis * flip.y;
    const Vec3 origin = mBuffer.SnapSprite(xAxis, yAxis, sprite.origin, quad.positions[0]);
    mBuffer.WriteQuad(quad, xAxis, yAxis, origin, color);
  }

  MOAIDeck* deck = nullptr;
  PropLook look;

 private:
  // The opacity is in the sprite's colour already.
  [[gnu::noinline]] void SetOverlay(uint32_t overlay) {
    mOverlay = overlay;
    mBuffer.SetShading({.overlay = overlay});
  }

  USDrawBuffer& mBuffer = USDrawBuffer::Get();
  uint32_t mOverlay = 0;
};

}  // namespace

void LayerPainter::Paint(MOAIPartition& partition, const LayerView& view, const Options& options) {
  partition.FollowShapeEdits();
  const MOAIPartition::Hold hold(partition);
  partition.WarnOfMissingBounds();
  Cull(partition, view, options.cullsByBox);
  if (!DrawBudget::Spend(mInView.size())) return;
  if (options.sortRule.mode == SortRule::kIso || partition.HasExpandingProps()) {
    PaintWithCells(partition, options.sortRule);
  } else {
    SortByKeys(partition, options.sortRule);
    DrawInView(partition);
  }
  if (!options.showsDebugLines || !MOAIDebugLines::Get().IsAnyVisible()) return;
  USDrawBuffer::Get().SetScissor(std::nullopt);
  std::sort(mInView.begin(), mInView.end());
  for (const uint32_t number : mInView) {
    MOAIProp* prop = GetProp(partition, number);
    if (prop && prop->GetMask() != 0)
      RunOutermostHook(*prop, "DrawDebug", [&] { prop->DrawDebug(); });
  }
}

void LayerPainter::Cull(MOAIPartition& partition, const LayerView& view, bool byBox) {
  partition.Search(view.GetVolumeBounds(), mInView.size(), mInView);
  if (!byBox)
    std::erase_if(
        mInView, [&](uint32_t position) { return !view.MayShow(partition.GetBounds()[position]); });
  AddLeavers(partition, view.GetVolumeBounds());
  mFirstUnlimited = static_cast<uint32_t>(partition.GetBounds().size());
  const std::vector<MOAIProp*>& unlimited = partition.GetProps(MOAIProp::BOUNDS_GLOBAL);
  for (uint32_t position = 0; position < unlimited.size(); ++position) {
    if (unlimited[position]) mInView.push_back(mFirstUnlimited + position);
  }
}

// A prop that the last step took out of view may still be in it, part of the way through that step.
void LayerPainter::AddLeavers(const MOAIPartition& partition, const Box& volume) {
  const auto inView = static_cast<std::ptrdiff_t>(mInView.size());
  for (const MOAIPartition::Lag& lag : partition.GetLags()) {
    const Box& box = partition.GetBounds()[lag.position];
    if (!box.Touches(volume) && Box{box.min + lag.offset, box.max + lag.offset}.Touches(volume))
      mInView.push_back(lag.position);
  }
  // Keeping a sorted list sorted spares the layer a full sort.
  const auto added = mInView.begin() + inView;
  if (added == mInView.end() || !std::is_sorted(mInView.begin(), added)) return;
  std::sort(added, mInView.end());
  std::inplace_merge(mInView.begin(), added, mInView.end());
}

MOAIProp* LayerPainter::GetProp(const MOAIPartition& partition, uint32_t number) const {
  if (number < mFirstUnlimited) return partition.GetProps(MOAIProp::BOUNDS_OK)[number];
  return partition.GetProps(MOAIProp::BOUNDS_GLOBAL)[number - mFirstUnlimited];
}

void LayerPainter::SortByKeys(const MOAIPartition& partition, const SortRule& rule) {
  const bool followsBaseOrder = rule.mode == SortRule::kNone ||
                                (rule.mode == SortRule::kPriority && partition.PrioritiesRise() &&
                                 (mInView.empty() || mInView.back() < mFirstUnlimited));
  if (followsBaseOrder && std::is_sorted(mInView.begin(), mInView.end())) return;
  mEntries.reserve(mInView.capacity());  // So that the buffers grow together, and seldom.
  mEntries.resize(mInView.size());
  const Sprite* sprites = partition.GetSprites().data();
  std::transform(mInView.begin(), mInView.end(), mEntries.begin(), [&, rule](uint32_t number) {
    if (number < mFirstUnlimited) [[likely]] {
      return PropSorter::Entry(rule.KeyOf(sprites[number].origin, sprites[number].priority),
                               number);
    }
    const FoundProp found = MOAIPartition::Describe(*GetProp(partition, number));
    return PropSorter::Entry(rule.KeyOf(found.origin, found.priority), number);
  });
  mSorter.Sort(mEntries);
  std::transform(mEntries.begin(), mEntries.end(), mInView.begin(), PropSorter::NumberIn);
}

// Draws the sprites that follow `drawn` while they have its deck, look and render state. Returns
// how many it drew.
inline size_t LayerPainter::DrawLike(const Sprite& drawn, const MOAIDeck& deck,
                                     const Sprite* sprites,
                                     std::span<const uint32_t> positions) const {
  const RenderState renderState = drawn.renderState;
  const int32_t look = drawn.look;
  const uint32_t firstUnlimited = mFirstUnlimited;
  const std::span<const DeckQuad> quads = deck.GetBuiltQuads();
  auto next = positions.begin();
  USDrawBuffer::Get().WriteQuadsWhile([&](QuadWriter& writer) {
    if (next == positions.end() || *next >= firstUnlimited) return false;
    const Sprite& sprite = sprites[*next];
    const uint32_t slot = sprite.index - 1;
    if (sprite.deck != &deck || slot >= quads.size() || sprite.renderState != renderState ||
        sprite.look != look)
      return false;
    writer.Write(quads[slot].quad, sprite.xAxis, sprite.yAxis, sprite.origin, sprite.color);
    ++next;
    return true;
  });
  return static_cast<size_t>(next - positions.begin());
}

// Draws props as long as they are sprites, and returns the first that is not.
TUFF_WIDEST_VECTORS size_t LayerPainter::DrawSprites(const MOAIPartition& partition,
                                                     size_t first) const {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const bool tinted =
      buffer.GetState().layerColor != Color(1) || buffer.GetState().layerShading.opacity != 1;
  const Sprite* sprites = partition.GetSprites().data();
  SpriteBinder bound;
  int32_t look = Sprite::kPlain;
  bool alters = false;
  const std::span<const uint32_t> inView = mInView;
  const uint32_t firstUnlimited = mFirstUnlimited;
  size_t next = first;
  for (; next < inView.size(); ++next) {
    const uint32_t position = inView[next];
    if (position >= firstUnlimited || !sprites[position].deck) break;
    const Sprite& sprite = sprites[position];
    if (!IsDrawn(sprite.index)) continue;
    if (sprite.deck != bound.deck || sprite.look != look || look == Sprite::kUnlikeAny) {
      look = sprite.look;
      if (!bound.Bind(*GetProp(partition, position), look == Sprite::kPlain)) break;
      alters = buffer.GetState().snap != 0 || bound.look.remapper || bound.look.uvTransform;
    }
    buffer.SetRenderState(sprite.renderState);
    const uint32_t color =
        tinted ? buffer.Tint(FadedColorOf(*GetProp(partition, position))) : sprite.color;
    if (alters || (sprite.index & kTileXYFlip) != 0) [[unlikely]] {
      bound.DrawAltered(sprite, color);
      continue;
    }
    buffer.WriteQuad(bound.deck->FindQuad(sprite.index)->quad, sprite.xAxis, sprite.yAxis,
                     sprite.origin, color);
    if (!tinted && look != Sprite::kUnlikeAny)
      next += DrawLike(sprite, *bound.deck, sprites, inView.subspan(next + 1));
  }
  return next;
}

void LayerPainter::DrawInView(const MOAIPartition& partition) const {
  for (size_t next = DrawSprites(partition, 0); next < mInView.size();
       next = DrawSprites(partition, next + 1)) {
    MOAIProp* prop = GetProp(partition, mInView[next]);
    if (prop && ShouldDraw(*prop)) prop->DrawWithMask();
  }
}

void LayerPainter::PaintWithCells(const MOAIPartition& partition, const SortRule& rule) {
  std::sort(mInView.begin(), mInView.end());
  mPieces.clear();
  mPieceCells.clear();
  for (const uint32_t number : mInView) {
    MOAIProp* prop = GetProp(partition, number);
    if (!prop || !ShouldDraw(*prop)) continue;
    const FoundProp whole = MOAIPartition::Describe(*prop);
    const std::optional<GridContent> grid =
        prop->ExpandsForSort() ? prop->BindGrid() : std::nullopt;
    if (!grid) {
      mPieces.push_back(whole);
      mPieceCells.emplace_back();
      continue;
    }
    mCells.clear();
    GridPainter::ListCells(*grid, mCells);
    const Affine3D& world = prop->GetLocalToWorldMtx();
    for (const VisibleCell& cell : mCells) {
      mPieces.push_back({prop, world.TransformPoint(Vec3(cell.center, 0)),
                         world.TransformBox(cell.bounds), whole.priority});
      mPieceCells.emplace_back(cell.cell);
    }
  }

  mSorter.Sort(mPieces, rule, mEntries);
  for (const uint64_t entry : mEntries) {
    MOAIProp& prop = *mPieces[PropSorter::NumberIn(entry)].prop;
    const std::optional<Cell>& cell = mPieceCells[PropSorter::NumberIn(entry)];
    if (prop.GetPartition() != &partition || !ShouldDraw(prop)) continue;
    if (!cell) {
      prop.DrawWithMask();
    } else if (const std::optional<GridContent> grid = prop.BindGrid()) {
      GridPainter::DrawCell(*grid, *cell);
    }
  }
}

}  // namespace tuff
