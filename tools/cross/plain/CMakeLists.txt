# Builds a library that has no CMake project of its own; see Plain in ../recipes.py.
cmake_minimum_required(VERSION 3.24)
project(Plain LANGUAGES C CXX)

foreach(patterns SOURCES EXCLUDED HEADERS INCLUDES)
  list(TRANSFORM ${patterns} PREPEND ${ROOT}/)
  if(${patterns})
    file(GLOB ${patterns} ${${patterns}})
  endif()
endforeach()
list(REMOVE_ITEM SOURCES ${EXCLUDED})

if(OUTPUT)
  cmake_path(GET OUTPUT STEM stem)
  cmake_path(GET OUTPUT PARENT_PATH folder)
  add_library(${NAME} SHARED ${SOURCES})
  set_target_properties(${NAME} PROPERTIES PREFIX "" RUNTIME_OUTPUT_NAME ${stem})
  target_link_directories(${NAME} PRIVATE ${CMAKE_INSTALL_PREFIX}/lib)
  target_link_libraries(${NAME} PRIVATE ${LIBRARIES})
  install(TARGETS ${NAME} RUNTIME DESTINATION ${folder} ARCHIVE DESTINATION lib)
else()
  add_library(${NAME} STATIC ${SOURCES})
  install(TARGETS ${NAME})
endif()
target_include_directories(${NAME} PRIVATE ${INCLUDES} ${CMAKE_INSTALL_PREFIX}/include)
target_compile_definitions(${NAME} PRIVATE ${DEFINES})
set_target_properties(${NAME} PROPERTIES CXX_STANDARD 17)
install(FILES ${HEADERS} DESTINATION include)

if(PACKAGE)
  list(TRANSFORM PUBLIC_DEFINES PREPEND -D)
  list(JOIN PUBLIC_DEFINES " " flags)
  file(WRITE ${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/${PACKAGE}.pc "Name: ${PACKAGE}
Description: ${PACKAGE}
Version: 0
Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${flags}
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${NAME}
")
endif()
