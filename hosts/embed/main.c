/* A host that shows a game in a panel of its own window, above a bar that the game can fill.
 * usage: embed GAME_FOLDER */
#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>
#include <aku.h>
#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>

enum { kWidth = 640, kHeight = 480 };
enum { kPanelLeft = 160, kPanelBottom = 160, kPanelWidth = 400, kPanelHeight = 300 };
enum { kBarBottom = 60, kBarHeight = 40 };
enum { kDevice };
enum { kPointer, kButton };

typedef struct Host {
  GLFWwindow* window;
  GLuint panel;
  double progress;
} Host;

static void Check(AKUStatus status) {
  if (status == AKU_OK) return;
  fprintf(stderr, "embed: %s\n", AKUGetLastError());
  exit(EXIT_FAILURE);
}

/* Lua's setProgress(share). */
static int SetProgress(lua_State* L) {
  Host* host = AKUGetUserdata();
  const double share = luaL_checknumber(L, 1);
  luaL_argcheck(L, share >= 0 && share <= 1, 1, "must be from 0 to 1");
  host->progress = share;
  return 0;
}

/* Whatever size the game asks for, it gets the panel's. */
static void OnOpenWindow(const char* title, int width, int height) {
  const Host* host = AKUGetUserdata();
  (void)width;
  (void)height;
  glfwSetWindowTitle(host->window, title);
  Check(AKUSetViewSize(kPanelWidth, kPanelHeight));
}

static void OnCursor(GLFWwindow* window, double x, double y) {
  const int panelTop = kHeight - kPanelBottom - kPanelHeight;
  (void)window;
  Check(AKUEnqueuePointerEvent(kDevice, kPointer, (int)x - kPanelLeft, (int)y - panelTop));
}

static void OnButton(GLFWwindow* window, int button, int action, int modifiers) {
  (void)window;
  (void)modifiers;
  if (button != GLFW_MOUSE_BUTTON_LEFT) return;
  Check(AKUEnqueueButtonEvent(kDevice, kButton, action == GLFW_PRESS));
}

static GLFWwindow* OpenWindow(void) {
  if (!glfwInit()) return NULL;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
  return glfwCreateWindow(kWidth, kHeight, "Embed", NULL, NULL);
}

static void AttachBuffer(GLenum attachment, GLenum format) {
  GLuint buffer = 0;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorage(GL_RENDERBUFFER, format, kPanelWidth, kPanelHeight);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void StartGame(Host* host, const char* game) {
  Check(AKUSetUserdata(host));
  Check(AKUDetectGfxContext(glfwGetProcAddress));
  Check(AKUSetFunc_OpenWindow(OnOpenWindow));
  Check(AKUSetInputDevice(kDevice, "device"));
  Check(AKUSetInputDevicePointer(kDevice, kPointer, "pointer"));
  Check(AKUSetInputDeviceButton(kDevice, kButton, "mouseLeft"));
  glfwSetCursorPosCallback(host->window, OnCursor);
  glfwSetMouseButtonCallback(host->window, OnButton);
  lua_register(AKUGetLuaState(), "setProgress", SetProgress);
  Check(AKUOpenGame(game));
  Check(AKURunScript("main.lua"));
}

static void Draw(const Host* host) {
  glBindFramebuffer(GL_FRAMEBUFFER, host->panel);
  Check(AKURender());

  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glClearColor(0.2f, 0.2f, 0.2f, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glBlitFramebuffer(0, 0, kPanelWidth, kPanelHeight, kPanelLeft, kPanelBottom,
                    kPanelLeft + kPanelWidth, kPanelBottom + kPanelHeight, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glEnable(GL_SCISSOR_TEST);
  glScissor(kPanelLeft, kBarBottom, (GLsizei)(host->progress * kPanelWidth), kBarHeight);
  glClearColor(0, 0.8f, 0.4f, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

int main(int argc, char** argv) {
  Host host = {argc == 2 ? OpenWindow() : NULL, 0, 0};
  if (!host.window) {
    fputs(argc == 2 ? "embed: cannot open a window\n" : "usage: embed GAME_FOLDER\n", stderr);
    return EXIT_FAILURE;
  }
  glfwMakeContextCurrent(host.window);
  glfwSwapInterval(1);
  glGenFramebuffers(1, &host.panel);
  glBindFramebuffer(GL_FRAMEBUFFER, host.panel);
  AttachBuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8);
  AttachBuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);

  const AKUContextID context = AKUCreateContext();
  StartGame(&host, argv[1]);
  for (; !glfwWindowShouldClose(host.window); glfwPollEvents()) {
    Check(AKUUpdate());
    Draw(&host);
    glfwSwapBuffers(host.window);
  }
  Check(AKUDeleteContext(context));
  glfwTerminate();
  return EXIT_SUCCESS;
}
