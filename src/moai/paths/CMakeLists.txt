tuff_add_module(paths
  SOURCES MOAIGridPathGraph.cpp MOAIPathFinder.cpp MOAIPathTerrainDeck.cpp MOAIVecPathGraph.cpp
          PathSearch.cpp PathsModule.cpp)
