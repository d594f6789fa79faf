# cmake -B build && cmake --build build    builds for this system; a running `tuff --dev` restarts
# cmake --build build --target windows     builds for Windows, with MinGW-w64
# cmake --build build --target web         builds the game's own web player, with Emscripten
# tuff --stubs .stubs                      tells your editor of the classes
cmake_minimum_required(VERSION 3.24)
project(Game LANGUAGES C CXX)

find_package(Tuff REQUIRED)

# tuff.json lists this name under "plugins".
tuff_add_plugin(game src/Plugin.cpp)

tuff_add_windows_build()
tuff_add_web_player()
