find_package(pugixml REQUIRED)

tuff_add_module(PRIVATE pugixml::pugixml)

# What GCC needs to vectorise loops of unknown length that choose between values. No result changes.
target_compile_options(moai_particles PRIVATE -fno-trapping-math)
if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES -O0)
  target_compile_options(moai_particles PRIVATE "$<$<CONFIG:Release,RelWithDebInfo>:-O3;-funroll-loops>")
endif()
