# The file's bytes, as a C++ expression of the type std::string_view.
function(tuff_quote_file variable path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(SIZE ${path} size)
  file(READ ${path} digits HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" escapes "${digits}")
  set(${variable} "std::string_view(\"${escapes}\", ${size})" PARENT_SCOPE)
endfunction()

# Builds a file or a folder into a target, whose sources include it as `name`.inc. A file gives one
# std::string_view. A folder gives the items of a list, each {relative path, bytes}.
function(tuff_embed target name path)
  cmake_path(ABSOLUTE_PATH path)
  if(IS_DIRECTORY ${path})
    file(GLOB_RECURSE members RELATIVE ${path} CONFIGURE_DEPENDS ${path}/*)
    set(text "")
    foreach(member IN LISTS members)
      tuff_quote_file(bytes ${path}/${member})
      string(APPEND text "{\"${member}\", ${bytes}},\n")
    endforeach()
  else()
    tuff_quote_file(text ${path})
  endif()
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "@text@\n" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# On the web, gives whatever links a target the JavaScript functions in a folder.
function(tuff_link_js_libraries target folder)
  if(EMSCRIPTEN)
    file(GLOB libraries CONFIGURE_DEPENDS ${folder}/*.js)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS ${libraries})
    list(TRANSFORM libraries PREPEND --js-library=)
    target_link_options(${target} INTERFACE ${libraries})
  endif()
endfunction()

# Embeds each lua/NAME.lua of the current folder as NAME.lua.inc.
function(tuff_embed_scripts target)
  file(GLOB scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lua CONFIGURE_DEPENDS lua/*.lua)
  foreach(script IN LISTS scripts)
    tuff_embed(${target} ${script} lua/${script})
  endforeach()
endfunction()
