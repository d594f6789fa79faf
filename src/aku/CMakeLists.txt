add_library(aku STATIC AkuContext.cpp AkuGfx.cpp AkuInput.cpp AkuScripts.cpp AkuSim.cpp)
add_library(Tuff::aku ALIAS aku)
# Hosts see aku.h and nothing else of the engine.
target_include_directories(aku PUBLIC include)
target_compile_definitions(aku PRIVATE TUFF_VERSION="${PROJECT_VERSION}")
target_link_libraries(aku PRIVATE moai)
