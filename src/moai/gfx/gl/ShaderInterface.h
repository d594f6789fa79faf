#pragma once

#include "moai/gfx/gl/ShaderProgram.h"

// Checks the names and types that a script gives a linked program. A mistake warns.
namespace tuff {

// What is sent to a uniform.
enum class UniformShape : uint8_t { Float, Vector2, Vector3, Vector4, Int, Mat4 };

// The uniform's location, or -1 if nothing is to be sent. One that the sources declare and the
// driver has optimised away is no mistake.
int LocateUniform(uint32_t program, std::span<const ShaderSource> sources, const std::string& name,
                  UniformShape shape);

// Finds a misspelt attribute: one that the sources lack, while they read another that has no slot.
void CheckAttributes(uint32_t program, std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes);

}  // namespace tuff
