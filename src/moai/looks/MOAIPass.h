#pragma once

#include "moai/gfx/Detour.h"
#include "moai/looks/MOAIFragmentShader.h"

class MOAICanvas;

// A shader through which a canvas's whole picture goes.
class MOAIPass : public MOAIFragmentShader {
  DECL_LUA_FACTORY(MOAIPass)

 public:
  explicit MOAIPass(MOAICanvas* canvas = nullptr);
  void RegisterLuaFuncs(USLuaState& state) override;

  // Takes a built-in pass's name, or else a file's path.
  void LoadEffect(const std::string& nameOrPath);
  void Remove();

  bool IsEnabled() const { return mIsEnabled; }
  // Whether it draws at the window's resolution, whatever the canvas's is.
  bool IsFullSize() const { return mKind == Kind::Crt; }
  // Draws the blurred pictures that the shader reads. They are valid while the result is kept.
  std::array<tuff::Surface, 2> DrawInputs(tuff::Detour& detour, const tuff::Surface& picture,
                                          float pixelsPerUnit);

 private:
  enum class Kind : uint8_t { Plain, Bloom, Blur, Crt };

  USWeak<MOAICanvas> mCanvas;
  Kind mKind = Kind::Plain;
  bool mIsEnabled = true;
};

namespace tuff {

// Replaces the pixels of `output` with those of `input`, through a shader if one is given.
void Filter(Detour& detour, const Surface& input, const Surface& output, MOAIShader* shader);

// Whether a script means a file, and not one of the engine's effects.
inline bool IsShaderPath(std::string_view name) {
  return name.find_first_of("./\\") != std::string_view::npos;
}

}  // namespace tuff
