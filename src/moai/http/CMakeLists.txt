if(NOT TUFF_WITH_HTTP)
  return()
endif()

if(EMSCRIPTEN)
  tuff_add_module(EXCLUDE curl/)
  tuff_link_js_libraries(moai fetch)
  return()
endif()

find_package(Threads REQUIRED)
# Only the headers: the library is loaded at the first request (see curl/Curl.h).
pkg_check_modules(LIBCURL REQUIRED libcurl>=7.77)

tuff_add_module(EXCLUDE fetch/ PRIVATE Threads::Threads)
target_include_directories(moai_http SYSTEM PRIVATE ${LIBCURL_INCLUDE_DIRS})
