if(NOT TUFF_WITH_BOX2D)
  return()
endif()

find_package(box2d 2.4 REQUIRED)

tuff_add_module(PRIVATE box2d::box2d)
set_source_files_properties(Stepper.cpp PROPERTIES
  COMPILE_OPTIONS -fno-access-control SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
