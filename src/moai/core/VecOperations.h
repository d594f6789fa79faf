#pragma once

#include <span>

#include "moai/core/Math.h"

namespace tuff {

// One piece of MOAIVec's arithmetic. Lua's C interface and LuaJIT's FFI both call `apply`.
struct VecOperation {
  const char* name;
  // A letter for each operand: v for a vector, n for a number, and e for either. The first two
  // arrive as vectors, with a number in both parts.
  const char* takes;
  // The result's type: v for a vector, n for the number x, b for whether x is not 0, and p for x
  // and y.
  char gives;
  glm::dvec2 (*apply)(glm::dvec2 a, glm::dvec2 b, double c);
  // These two are for the API reference, and are null for an operator.
  const char* params = nullptr;
  const char* doc = nullptr;
};

std::span<const VecOperation> GetVecOperations();

}  // namespace tuff
