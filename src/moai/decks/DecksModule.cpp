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

Module DecksModule() {
  return {.start = USLuaRegister<MOAIBoundsDeck, MOAIDeckRemapper, MOAIGfxQuad2D, MOAIGfxQuadDeck2D,
                                 MOAIGfxQuadListDeck2D, MOAIGridDeck2D, MOAIMesh, MOAIScriptDeck,
                                 MOAIStretchPatch2D, MOAISurfaceDeck2D, MOAITileDeck2D>};
}

}  // namespace tuff
