#include "moai/resources/MOAIObjectState.h"

#include "moai/decks/MOAIBoundsDeck.h"
#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/decks/MOAIGfxQuadDeck2D.h"
#include "moai/decks/MOAIGfxQuadListDeck2D.h"
#include "moai/decks/MOAIGridDeck2D.h"
#include "moai/decks/MOAIStretchPatch2D.h"
#include "moai/decks/MOAITileDeck2D.h"
#include "moai/gfx/MOAIShader.h"

using tuff::DeckQuad;
using tuff::NumberText;
using tuff::StateArchive;

namespace {

void ExchangeQuad(StateArchive& archive, DeckQuad& item) {
  if (archive.Numbers("quad", item.quad.positions, item.quad.uvs))
    item.SetPositions(item.quad.positions);
}

}  // namespace

void MOAIObjectState::AddDecks(tuff::SavedClasses& classes) {
  classes.AddPart<MOAIDeck>([](StateArchive& archive, MOAIDeck& deck) {
    if (auto* texture = archive.Member("texture", deck.GetTexture())) deck.SetTexture(texture);
    if (auto* shader = archive.Member("shader", deck.GetShader())) deck.SetShader(shader);
    if (auto* bounds = archive.Member("boundsDeck", deck.mBoundsDeck.Get()))
      deck.SetBoundsDeck(bounds);
    if (archive.IsLoading()) deck.MarkEdited();
  });

  classes.AddPart<MOAIGfxQuad2D>(
      [](StateArchive& archive, MOAIGfxQuad2D& deck) { ExchangeQuad(archive, deck.mItem); });
  classes.AddPart<MOAITileDeck2D>(
      [](StateArchive& archive, MOAITileDeck2D& deck) { ExchangeQuad(archive, deck.mItem); });

  classes.AddPart<MOAIGfxQuadDeck2D>([](StateArchive& archive, MOAIGfxQuadDeck2D& deck) {
    const bool loaded = archive.List("quads", deck.mItems, [](NumberText& numbers, DeckQuad& item) {
      numbers(item.quad.positions, item.quad.uvs);
    });
    if (!loaded) return;
    for (DeckQuad& item : deck.mItems) item.SetPositions(item.quad.positions);
  });

  classes.AddPart<MOAIGfxQuadListDeck2D>([](StateArchive& archive, MOAIGfxQuadListDeck2D& deck) {
    archive.List("quads", deck.mQuads);
    archive.List("uvQuads", deck.mUVQuads);
    archive.List("pairs", deck.mPairs,
                 [](NumberText& numbers, auto& pair) { numbers(pair.uvQuad, pair.quad); });
    archive.List("lists", deck.mLists,
                 [](NumberText& numbers, auto& list) { numbers(list.firstPair, list.count); });
  });

  classes.AddPart<MOAIStretchPatch2D>([](StateArchive& archive, MOAIStretchPatch2D& deck) {
    const auto exchangeBand = [](NumberText& numbers, auto& band) {
      numbers(band.fraction, band.stretches);
    };
    archive.Numbers("rect", deck.mRect);
    archive.List("columns", deck.mColumns, exchangeBand);
    archive.List("rows", deck.mRows, exchangeBand);
    archive.List("uvRects", deck.mUVRects);
  });

  classes.AddPart<MOAIBoundsDeck>([](StateArchive& archive, MOAIBoundsDeck& deck) {
    archive.List("boxes", deck.mBoxes);
    archive.List("boxNumbers", deck.mBoxNumbers);
  });

  classes.AddPart<MOAIGridDeck2D>([](StateArchive& archive, MOAIGridDeck2D& deck) {
    if (auto* inner = archive.Member("deck", deck.mDeck.Get())) deck.SetDeck(inner);
    if (auto* grid = archive.Member("grid", deck.mGrid.Get())) deck.SetGrid(grid);
    if (auto* remapper = archive.Member("remapper", deck.mRemapper.Get()))
      deck.SetRemapper(remapper);
    auto brushes = deck.mBrushes;
    const bool loaded = archive.List("brushes", brushes, [](NumberText& numbers, auto& brush) {
      numbers(brush.first.x, brush.first.y, brush.width, brush.height, brush.offset);
    });
    if (!loaded) return;
    deck.ReserveBrushes(brushes.size());
    for (int slot = 0; const auto& [first, width, height, offset] : brushes) {
      deck.SetBrush(++slot, USLuaNumberTo<int>(first.x + 1.0), USLuaNumberTo<int>(first.y + 1.0),
                    width, height, offset.x, offset.y);
    }
  });

  classes.AddPart<MOAIDeckRemapper>([](StateArchive& archive, MOAIDeckRemapper& remapper) {
    archive.List("slots", remapper.mSlots);
    archive.Numbers("base", remapper.mBase);
  });

  classes.AddPart<MOAIShader>([](StateArchive& archive, MOAIShader& shader) {
    std::optional<tuff::ShaderPreset> preset = shader.mPreset;
    if (!archive.IsLoading() && !preset)
      USRefuse<"serializer.shader", "only the built-in shaders can be saved">();
    if (archive.Optional("preset", preset) &&
        static_cast<size_t>(*preset) < tuff::kShaderPresetCount)
      shader.mPreset = preset;
  });

  classes.Allow<MOAIGfxQuad2D, MOAITileDeck2D, MOAIGfxQuadDeck2D, MOAIGfxQuadListDeck2D,
                MOAIStretchPatch2D, MOAIBoundsDeck, MOAIGridDeck2D, MOAIDeckRemapper, MOAIShader>();
}
