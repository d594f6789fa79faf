#pragma once

#include <array>
#include <memory>
#include <vector>

#include "moai/gfx/gl/ShaderProgram.h"

namespace tuff {

// A script's program in the current context. Shaders with the same sources, attributes and declared
// uniforms share one. Each sends all of those uniforms before it draws, so none sees another's.
class LinkedProgram {
 public:
  // `declarations` is any text that is equal for equal lists of uniforms. A program that does not
  // build is shared too, and has the name 0.
  static std::shared_ptr<LinkedProgram> Find(std::span<const ShaderSource> sources,
                                             std::span<const AttributeBinding> attributes,
                                             const std::string& declarations);

  uint32_t GetName() const { return mName.Get(); }
  // Keeps Find from giving it out again, as its only user is about to declare other uniforms.
  void MakePrivate();

  bool HasSlots() const { return mHasSlots; }
  // Each slot gets a location from LocateUniform.
  void SetSlots(std::span<const int> locations);
  bool Reads(size_t slot) const { return mSlots[slot].location >= 0; }
  // Works like SendUniform, but skips the values that the program has already.
  void Send(size_t slot, UniformShape shape, const float* values);

 private:
  struct Slot {
    int location = -1;
    bool hasBeenSent = false;
    std::array<float, 16> values{};
  };

  GpuName mName;
  std::vector<Slot> mSlots;
  uint32_t mGeneration = 0;
  bool mHasSlots = false;
  bool mIsPrivate = false;
};

}  // namespace tuff
