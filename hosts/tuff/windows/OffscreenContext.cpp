#include "OffscreenContext.h"

#include "GlfwLibrary.h"

namespace tuff::host {
namespace {

// Windows gives OpenGL only to a window.
class HiddenWindow final : public OffscreenContext {
 public:
  HiddenWindow() {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwMakeContextCurrent(GlfwLibrary::OpenWindow("Tuff", {1, 1}));
  }

  AKUGlLoader GetLoader() const override { return glfwGetProcAddress; }

 private:
  GlfwLibrary mLibrary;
};

}  // namespace

std::unique_ptr<OffscreenContext> OpenOffscreenContext() {
  return std::make_unique<HiddenWindow>();
}

}  // namespace tuff::host
