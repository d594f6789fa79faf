# Lets an executable that links Tuff::aku load plug-ins and native Lua modules. It gets the whole
# engine and exports it, so that they share its classes, its current context and its interpreter.
function(tuff_host_plugins target)
  set(archives)
  foreach(library Tuff::aku Tuff::moai Tuff::uslua)
    get_target_property(aliased ${library} ALIASED_TARGET)
    list(APPEND archives ${library})
    if(aliased)
      list(APPEND archives ${aliased})
    endif()
  endforeach()
  list(JOIN archives , archives)
  set_target_properties(${target} PROPERTIES
    ENABLE_EXPORTS ON
    LINK_LIBRARY_OVERRIDE WHOLE_ARCHIVE,${archives})
endfunction()
