# What the desktop's player and the web's share.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tuff_host_common STATIC ${sources})
target_include_directories(tuff_host_common PUBLIC .)
target_link_libraries(tuff_host_common PUBLIC Tuff::aku fmt::fmt)
