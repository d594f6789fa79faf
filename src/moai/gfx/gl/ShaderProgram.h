#pragma once

#include <span>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/ShaderSource.h"

// Builds a program, and connects a script's uniforms and attributes. A wrong name or type warns.
namespace tuff {

// Compiles and links in the current context, whose dialect the sources are adapted to. A failure
// warns, and gives an empty name.
GpuName BuildProgram(std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes = {});

// What is sent to a uniform.
enum class UniformShape : uint8_t { Float, Vector2, Vector3, Vector4, Int, Mat4 };

// Returns the uniform's location, or -1 if nothing is to be sent. One that the sources declare and
// the driver has optimised away is no mistake.
int LocateUniform(uint32_t program, std::span<const ShaderSource> sources, const std::string& name,
                  UniformShape shape);

// Sets a uniform of the program in use. A matrix is given by column, and an int as a float.
void SendUniform(int location, UniformShape shape, const float* values);

// Finds a misspelt attribute: one that the sources lack, while they read another that has no slot.
void CheckAttributes(uint32_t program, std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes);

}  // namespace tuff
