#pragma once

#include <optional>
#include <string>
#include <vector>

#include "moai/gfx/ShaderSource.h"
#include "moai/gfx/gl/ShaderProgram.h"

namespace tuff {

struct UniformDeclaration {
  static constexpr size_t kLongestArray = 256;

  std::string name;  // As it is spelled after translation.
  std::string type;
  // Empty if a script cannot set it.
  std::optional<UniformShape> shape;
  size_t length = 0;  // 0 unless it is an array.
};

// The two stages of a program that is written as a fragment stage alone, and their uniforms. Those
// are read from the text, so that a wrong name is refused at the script's call, with no GPU.
struct FragmentSource {
  FragmentSource() = default;
  // The usual vertex stage gives `uv` and `color`, for sprites, shapes and meshes alike.
  FragmentSource(std::string_view fragment, const std::string& path, std::string_view vertex = {});

  std::vector<ShaderSource> stages;
  std::vector<UniformDeclaration> uniforms;
};

}  // namespace tuff
