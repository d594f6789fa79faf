#include "moai/decks/MOAIDeck.h"

#include "moai/core/Hooks.h"
#include "moai/decks/MOAIBoundsDeck.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/USDrawBuffer.h"

using tuff::Vec2;
using tuff::Vec3;

MOAIDeck::MOAIDeck() { RTTI_SINGLE(USLuaObject) }

bool MOAIDeck::Bind() {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  buffer.SetShader(mShader, mDefaultShader);
  buffer.SetTexture(mTexture);
  return true;
}

Vec2 MOAIDeck::ComputeReach() { return Extend(Vec2(0), GetBounds(1).GetRect()); }

bool MOAIDeck::BindWithOverrides(MOAIGfxState* texture, MOAIShader* shader) {
  bool isBound = false;
  tuff::RunHook(*this, "Bind", [&] { isBound = Bind(); });
  if (!isBound) return false;
  USDrawBuffer& buffer = USDrawBuffer::Get();
  if (shader) buffer.SetShader(shader, buffer.GetState().preset);
  if (texture && ChooseTexture(texture) == texture) buffer.SetTexture(texture);
  return true;
}

void MOAIDeck::DrawIndex(uint32_t index, const MOAIDeckRemapper* remapper, Vec3 offset,
                         Vec2 scale) {
  if (remapper) index = remapper->Remap(index);
  if (!tuff::IsDrawn(index)) return;
  tuff::RunHook(*this, "Draw",
                [&] { Draw(tuff::ItemOf(index), offset, scale * tuff::FlipScale(index)); });
}

void MOAIDeck::DrawIndexDebug(uint32_t index, const MOAIDeckRemapper* remapper) {
  if (remapper) index = remapper->Remap(index);
  if (!tuff::IsDrawn(index)) return;
  tuff::RunHook(*this, "DrawDebug",
                [&] { DrawDebug(tuff::ItemOf(index), Vec3(0), tuff::FlipScale(index)); });
}

void MOAIDeck::GatherIndexSurfaces(uint32_t index, const MOAIDeckRemapper* remapper,
                                   MOAISurfaceSampler2D& sampler, Vec2 offset, Vec2 scale) {
  if (remapper) index = remapper->Remap(index);
  if (!tuff::IsDrawn(index)) return;
  tuff::RunHook(*this, "GatherSurfaces", [&] {
    GatherSurfaces(tuff::ItemOf(index), offset, scale * tuff::FlipScale(index), sampler);
  });
}

tuff::Box MOAIDeck::GetItemBounds(uint32_t item) {
  mShapeStamp.NoteMeasured();
  if (!mBoundsDeck) {
    tuff::Box bounds;
    tuff::RunHook(*this, "GetBounds", [&] { bounds = GetBounds(item); });
    return bounds;
  }
  mBoundsDeck->mShapeStamp.NoteMeasured();
  return mBoundsDeck->GetBounds(item);
}

uint64_t MOAIDeck::GetShapeStamp() const {
  return std::max(mShapeStamp.Get(), mBoundsDeck ? mBoundsDeck->mShapeStamp.Get() : 0);
}

Vec2 MOAIDeck::GetReach() {
  // Other decks may depend on callbacks and on objects whose edits this one does not see.
  if (!HasQuadTable()) {
    Vec2 own(0);
    tuff::RunHook(*this, "ComputeReach", [&] { own = ComputeReach(); });
    return mBoundsDeck ? Extend(mBoundsDeck->ComputeReach(), tuff::Rect::Around(own)) : own;
  }
  if (std::exchange(mReachVersion, mVersion) != mVersion)
    tuff::RunHook(*this, "ComputeReach", [&] { mReach = ComputeReach(); });
  return mReach;
}

const tuff::DeckQuad* MOAIDeck::FindWrappedQuad(uint32_t item) {
  if (std::exchange(mQuadsAreStale, false)) {
    mShapeStamp.NoteMeasured();
    std::span<const tuff::DeckQuad> table;
    tuff::RunHook(*this, "BuildQuadTable", [&] { table = BuildQuadTable(); });
    mQuads = table.data();
    mQuadCount = static_cast<uint32_t>(table.size());
  }
  return item != 0 && mQuadCount != 0 ? mQuads + (item - 1) % mQuadCount : nullptr;
}

// These three leave the quad table as it is.

void MOAIDeck::SetTexture(MOAIGfxState* texture) {
  mTexture.Set(*this, texture);
  ++mVersion;
}

void MOAIDeck::SetShader(MOAIShader* shader) {
  mShader.Set(*this, shader);
  ++mVersion;
}

void MOAIDeck::SetBoundsDeck(MOAIBoundsDeck* boundsDeck) {
  mBoundsDeck.Set(*this, boundsDeck);
  ++mVersion;
  mShapeStamp.NoteEdit();
}

void MOAIDeck::RegisterLuaFuncs(USLuaState& state) {
  state.Method(
      "setTexture", "Sets the texture, loading it if need be, and returns it.",
      [](MOAIDeck& self, USLuaValue source, std::optional<uint32_t> transform) {
        self.SetTexture(tuff::AffirmTexture(source, transform));
        return self.GetTexture();
      },
      Opt("texture"), Opt("transform"));
  state.Method<&MOAIDeck::SetShader>("setShader", "Replaces the deck's default shader.",
                                     Opt("shader"));
  state.Method<&MOAIDeck::SetBoundsDeck>(
      "setBoundsDeck", "Takes every item's box from another deck.", Opt("boundsDeck"));
}
