find_package(Threads REQUIRED)

# Each header declares one subject, and a system's folder has a source for it. Emscripten emulates
# most of POSIX, so web/ has only the sources that must differ.
file(GLOB sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS posix/*.cpp)
if(EMSCRIPTEN)
  file(GLOB own RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS web/*.cpp)
  string(REPLACE web/ posix/ replaced "${own}")
  # A page has no use for these.
  list(FILTER sources EXCLUDE REGEX "BrokenPipes|Browser|Doorbell|Interrupt|Library|Process|Sleep|Sockets|Terminal")
  list(REMOVE_ITEM sources ${replaced})
  list(APPEND sources ${own})
elseif(WIN32)
  file(GLOB sources CONFIGURE_DEPENDS windows/*.cpp posix/Threads.cpp) # The last is standard C++.
endif()
add_library(platform STATIC ${sources})
add_library(Tuff::platform ALIAS platform)
tuff_link_js_libraries(platform web)
target_compile_features(platform PUBLIC cxx_std_20)
target_include_directories(platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(platform PRIVATE $<BUILD_INTERFACE:Threads::Threads> ${CMAKE_DL_LIBS})
if(WIN32)
  target_compile_definitions(platform PRIVATE NOMINMAX=1 WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  target_link_libraries(platform PRIVATE iphlpapi ole32 oleaut32 shell32 uuid winmm ws2_32)
endif()
