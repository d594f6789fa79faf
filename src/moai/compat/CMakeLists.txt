# Each Lua module becomes a string literal that BundledModules.cpp includes.
foreach(name bundled crypto)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lua/${name}.lua)
  file(READ lua/${name}.lua source)
  file(CONFIGURE OUTPUT ${name}.lua.inc CONTENT "R\"lua(@source@)lua\"\n" @ONLY)
endforeach()

tuff_add_module(compat
  SOURCES
    BundledModules.cpp ClassEditing.cpp CompatModule.cpp EarlierNames.cpp
    LaterNames.cpp LeftOut.cpp MeshNames.cpp MOAIShaderProgram.cpp MOAISpriteDeck2D.cpp
    TextNames.cpp)
target_include_directories(moai_compat PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
