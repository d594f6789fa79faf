if(NOT TUFF_WITH_HTTP)
  return()
endif()

find_package(Threads REQUIRED)
# Only the headers: the library is loaded at the first request (see curl/Curl.h).
pkg_check_modules(LIBCURL REQUIRED libcurl>=7.77)

tuff_add_module(PRIVATE Threads::Threads)
target_include_directories(moai_http SYSTEM PRIVATE ${LIBCURL_INCLUDE_DIRS})
