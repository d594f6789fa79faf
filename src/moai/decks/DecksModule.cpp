#include "moai/decks/DecksModule.h"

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

Module DecksModule() {
  return {.start = [] {
    REGISTER_LUA_CLASS(MOAIBoundsDeck)
    REGISTER_LUA_CLASS(MOAIDeckRemapper)
    REGISTER_LUA_CLASS(MOAIGfxQuad2D)
    REGISTER_LUA_CLASS(MOAIGfxQuadDeck2D)
    REGISTER_LUA_CLASS(MOAIGfxQuadListDeck2D)
    REGISTER_LUA_CLASS(MOAIGridDeck2D)
    REGISTER_LUA_CLASS(MOAIMesh)
    REGISTER_LUA_CLASS(MOAIScriptDeck)
    REGISTER_LUA_CLASS(MOAIStretchPatch2D)
    REGISTER_LUA_CLASS(MOAISurfaceDeck2D)
    REGISTER_LUA_CLASS(MOAITileDeck2D)
  }};
}

}  // namespace tuff
