tuff_add_module(decks
  SOURCES DecksModule.cpp GridPainter.cpp MOAIBoundsDeck.cpp MOAIDeck.cpp MOAIDeckRemapper.cpp
          MOAIGfxQuad2D.cpp MOAIGfxQuadDeck2D.cpp MOAIGfxQuadListDeck2D.cpp MOAIGridDeck2D.cpp
          MOAIMesh.cpp MOAIScriptDeck.cpp MOAIStretchPatch2D.cpp MOAISurfaceDeck2D.cpp
          MOAITileDeck2D.cpp ViewArea.cpp)
