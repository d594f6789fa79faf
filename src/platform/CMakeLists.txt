find_package(Threads REQUIRED)

# Each header declares one subject, and a system's folder has a source for each.
set(system posix)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
add_library(platform STATIC ${sources})
add_library(Tuff::platform ALIAS platform)
target_compile_features(platform PUBLIC cxx_std_20)
target_include_directories(platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(platform PRIVATE $<BUILD_INTERFACE:Threads::Threads> ${CMAKE_DL_LIBS})
