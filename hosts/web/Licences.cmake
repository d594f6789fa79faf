# Writes licences.txt, with the notice of everything that is in the player.
file(GLOB notices ${TUFF_LIBRARIES_PREFIX}/licences/*.txt)
find_file(TUFF_DEFAULT_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-dejavu-core
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "The licence of TUFF_DEFAULT_FONT")
list(APPEND notices ${TUFF_DEFAULT_FONT_LICENCE} ${EMSCRIPTEN_ROOT_PATH}/LICENSE
  ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)

set(text "This game is played by Tuff ${PROJECT_VERSION}, which has the libraries below. Their sources are \
Debian's source packages of the same names.\n")
foreach(notice IN LISTS notices)
  file(READ ${notice} content)
  string(REGEX REPLACE "(\\.txt|/(copyright|COPYRIGHT|LICENSE|LICENSE.TXT))$" "" name ${notice})
  cmake_path(GET name FILENAME name)
  string(APPEND text "\n======== ${name} ========\n\n${content}")
endforeach()

# Debian's notices refer to these by their paths.
foreach(name LGPL-2 LGPL-2.1)
  file(READ /usr/share/common-licenses/${name} content)
  string(APPEND text "\n======== /usr/share/common-licenses/${name} ========\n\n${content}")
endforeach()
file(CONFIGURE OUTPUT licences.txt CONTENT "@text@" @ONLY)
