file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(aku PRIVATE ${sources})
