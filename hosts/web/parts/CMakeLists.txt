# A part is a library that most games do not need, in a file that the page loads at its first use.
# `prefix` is a pattern for the start of its functions' names. MODULES are pkg-config's.
function(tuff_add_part name prefix)
  cmake_parse_arguments(PARSE_ARGV 2 part "" SOURCE MODULES)
  if(part_MODULES)
    pkg_check_modules(PART_${name} REQUIRED ${part_MODULES})
  endif()
  separate_arguments(flags UNIX_COMMAND ${CMAKE_C_FLAGS})
  add_custom_command(OUTPUT ${name}.functions
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:moai> -DPREFIX=${prefix}
            -DOUTPUT=${name}.functions -P ${CMAKE_CURRENT_SOURCE_DIR}/ListImports.cmake
    DEPENDS moai ListImports.cmake VERBATIM)
  # By their paths, as -lopenal would mean Emscripten's own OpenAL.
  set(inputs ${PART_${name}_LINK_LIBRARIES})
  list(FILTER inputs INCLUDE REGEX /)
  list(PREPEND inputs ${part_SOURCE})
  add_custom_command(OUTPUT ${name}.wasm
    COMMAND ${CMAKE_C_COMPILER} ${flags} ${PART_${name}_CFLAGS} -Os -Wno-version-check -sSIDE_MODULE=2
            -sEXPORTED_FUNCTIONS=@${name}.functions -Wl,-Bsymbolic ${inputs} -o ${name}.wasm
    DEPENDS ${name}.functions ${inputs} VERBATIM)
  set(parts ${parts} ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm PARENT_SCOPE)
endfunction()

tuff_add_part(sound "alc?[A-Z]|ogg|ov_|vorbis_" MODULES openal vorbisfile)
tuff_add_part(formats sf_ MODULES sndfile)
tuff_add_part(jpeg jpeg_ MODULES libjpeg)
tuff_add_part(zstd ZSTD_ MODULES libzstd)
configure_file(font.c.in font.c @ONLY)
tuff_add_part(font font_ SOURCE ${CMAKE_CURRENT_BINARY_DIR}/font.c)
tuff_add_part(case case_ SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/case.cpp MODULES libutf8proc)
foreach(folder files text widgets)
  target_compile_definitions(moai_${folder} PRIVATE utf8proc_tolower=case_to_lower utf8proc_toupper=case_to_upper
    utf8proc_map=case_map utf8proc_grapheme_break_stateful=case_breaks_grapheme)
endforeach()

# The parts take the place of their libraries.
get_target_property(libraries moai INTERFACE_LINK_LIBRARIES)
set(libraries_of_parts "JPEG|OPENAL|SOUND_CODECS|ZSTD")
list(FILTER libraries EXCLUDE REGEX ${libraries_of_parts})
set_target_properties(moai PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")

cmake_path(GET CMAKE_NM PARENT_PATH toolchain_programs)
find_program(TUFF_NODE node HINTS ${toolchain_programs} REQUIRED)
add_custom_command(OUTPUT parts.exports parts.js
  COMMAND ${TUFF_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/describe.mjs ${parts} DEPENDS describe.mjs ${parts} VERBATIM)
add_custom_target(web_part_files DEPENDS parts.exports parts.js)

# For the engine to link.
add_library(web_parts INTERFACE)
add_dependencies(web_parts web_part_files)
set(described ${CMAKE_CURRENT_BINARY_DIR}/parts)
set_target_properties(web_parts PROPERTIES INTERFACE_LINK_DEPENDS "${described}.exports;${described}.js")
target_link_options(web_parts INTERFACE --js-library=${described}.js -Wl,@${described}.exports)
set(parts ${parts} PARENT_SCOPE)
set(libraries_of_parts ${libraries_of_parts} PARENT_SCOPE)
