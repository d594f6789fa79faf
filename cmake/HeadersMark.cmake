# Writes into FOLDER the text by which a plug-in tells which headers it was built against.
include(${CMAKE_CURRENT_LIST_DIR}/PublicHeaders.cmake)
list(SORT public_headers)
cmake_path(SET sources NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../src)
set(everything "")
set(prerequisites "")
foreach(header IN LISTS public_headers)
  # This reads a line end of Windows as any other.
  file(READ ${sources}/${header} text)
  string(APPEND everything "${header}\n${text}")
  string(REPLACE " " "\\ " path "${sources}/${header}")
  string(APPEND prerequisites " ${path}")
endforeach()
string(SHA256 checksum "${everything}")
string(SUBSTRING ${checksum} 0 12 checksum)

file(CONFIGURE OUTPUT ${FOLDER}/platform/HeadersMark.h CONTENT [[
#pragma once

#define TUFF_HEADERS_MARK "This plug-in is for Tuff @VERSION@ (headers @checksum@)"
]] @ONLY)
list(JOIN public_headers "\n" lines)
file(WRITE ${FOLDER}/public_headers.txt "${lines}\n")
string(REPLACE " " "\\ " output "${FOLDER}/public_headers.txt")
file(WRITE ${FOLDER}/public_headers.d "${output}:${prerequisites}\n")
