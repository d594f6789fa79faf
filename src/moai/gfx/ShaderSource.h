#pragma once

#include <cstdint>
#include <string>

namespace tuff {

enum class ShaderStage : uint8_t { Vertex, Fragment };

struct ShaderSource {
  ShaderStage stage;
  std::string text;
  std::string path{};  // For messages, if it came from a file.
};

struct AttributeBinding {
  uint32_t slot;  // Counts from 0.
  std::string name;
};

}  // namespace tuff
