/* Preloaded in front of GLFW: the graphics driver reports a reset when it is asked the third time.
 */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier, cert-dcl*) */
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <string.h>

static GLenum GetResetStatus(void) {
  static int calls = 0;
  return ++calls < 3 ? GL_NO_ERROR : GL_UNKNOWN_CONTEXT_RESET_ARB;
}

GLFWglproc glfwGetProcAddress(const char* procname) {
  if (strstr(procname, "glGetGraphicsResetStatus")) return (GLFWglproc)GetResetStatus;
  return ((GLFWglproc(*)(const char*))dlsym(RTLD_NEXT, "glfwGetProcAddress"))(procname);
}
