tuff_add_module(grids
  SOURCES GridLayout.cpp GridsModule.cpp MOAIGrid.cpp MOAIGridFancy.cpp MOAIGridSpace.cpp)
