if(NOT TUFF_WITH_BOX2D)
  return()
endif()

find_package(box2d 2.4 REQUIRED)

tuff_add_module(PRIVATE box2d::box2d)
