# Debian's glad is a module of the system's Python, which need not be the first on the path.
find_program(TUFF_GLAD_PYTHON python3 HINTS /usr/bin REQUIRED)

# The loader has only OpenGL ES 3.0's functions, so that no other can slip in. A desktop context has them under the
# same names. With --mx each context has its own table.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gles2.c ${glad_dir}/include/glad/gles2.h
  COMMAND ${TUFF_GLAD_PYTHON} -m glad --quiet --reproducible --out-path ${glad_dir}
          --api gles2=3.0 --extensions= c --mx
  COMMENT "Generating the OpenGL loader"
  VERBATIM)

tuff_add_module()
target_sources(moai_gfx PRIVATE ${glad_dir}/src/gles2.c)
target_include_directories(moai_gfx SYSTEM PRIVATE ${glad_dir}/include)
