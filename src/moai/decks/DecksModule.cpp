#include "moai/core/MOAIContext.h"
#include "moai/decks/MOAIBoundsDeck.h"
#include "moai/decks/MOAIDeckRemapper.h"
#include "moai/decks/MOAIGfxQuad2D.h"
#include "moai/decks/MOAIGfxQuadDeck2D.h"
#include "moai/decks/MOAIGfxQuadListDeck2D.h"
#include "moai/decks/MOAIGridDeck2D.h"
#include "moai/decks/MOAIMesh.h"
#include "moai/decks/MOAIScriptDeck.h"
#include "moai/decks/MOAIStretchPatch2D.h"
#include "moai/decks/MOAISurfaceDeck2D.h"
#include "moai/decks/MOAITileDeck2D.h"

namespace tuff {
namespace {

// A serializer's file is a script. One of format 1 may call MOAISpriteDeck2D.new, and the state
// that it then restores is that of a MOAIGfxQuadDeck2D.
void MigrateSavedSpriteDecks() {
  const USLuaRef savedClass = USLuaRef::NewTable();
  savedClass.Set("new", USLuaRef::GetGlobal("MOAIGfxQuadDeck2D")["new"]);
  USLuaScope().SetField(LUA_GLOBALSINDEX, "MOAISpriteDeck2D", savedClass);
}

void StartDecks() {
  USLuaRegister<MOAIBoundsDeck, MOAIDeckRemapper, MOAIGfxQuad2D, MOAIGfxQuadDeck2D,
                MOAIGfxQuadListDeck2D, MOAIGridDeck2D, MOAIMesh, MOAIScriptDeck, MOAIStretchPatch2D,
                MOAISurfaceDeck2D, MOAITileDeck2D>();
  MigrateSavedSpriteDecks();
}

}  // namespace

Module DecksModule() { return {.start = StartDecks}; }

}  // namespace tuff
