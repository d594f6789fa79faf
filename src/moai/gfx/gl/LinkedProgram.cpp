#include "moai/gfx/gl/LinkedProgram.h"

#include <cstring>
#include <unordered_map>

#include "moai/gfx/gl/GlContext.h"

namespace tuff {
namespace {

struct LinkedPrograms : Service<LinkedPrograms> {
  std::unordered_map<std::string, std::weak_ptr<LinkedProgram>> byDescription;
};

// By UniformShape.
constexpr size_t kFloatsInShape[] = {1, 2, 3, 4, 1, 16};

}  // namespace

std::shared_ptr<LinkedProgram> LinkedProgram::Find(std::span<const ShaderSource> sources,
                                                   std::span<const AttributeBinding> attributes,
                                                   const std::string& declarations) {
  std::string description = declarations;
  for (const ShaderSource& source : sources)
    description += fmt::format("{}:{}", source.text.size(), source.text);
  for (const AttributeBinding& attribute : attributes)
    description += fmt::format("{},{}:{}", attribute.slot, attribute.name.size(), attribute.name);
  auto& known = LinkedPrograms::Get().byDescription;
  const uint32_t generation = GlContext::Get().GetGeneration();
  std::shared_ptr<LinkedProgram> program = known[description].lock();
  if (program && !program->mIsPrivate && program->mGeneration == generation) return program;

  std::erase_if(known, [](const auto& entry) { return entry.second.expired(); });
  program = std::make_shared<LinkedProgram>();
  program->mName = BuildProgram(sources, attributes);
  program->mGeneration = generation;
  if (program->mName) CheckAttributes(program->GetName(), sources, attributes);
  known[description] = program;
  return program;
}

void LinkedProgram::MakePrivate() {
  mIsPrivate = true;
  mHasSlots = false;
}

void LinkedProgram::SetSlots(std::span<const int> locations) {
  mSlots.clear();
  for (const int location : locations) mSlots.push_back({location});
  mHasSlots = true;
}

void LinkedProgram::Send(size_t slot, UniformShape shape, const float* values) {
  Slot& last = mSlots[slot];
  const size_t bytes = kFloatsInShape[static_cast<size_t>(shape)] * sizeof(float);
  if (last.hasBeenSent && std::memcmp(last.values.data(), values, bytes) == 0) return;
  // Two slots may name one uniform.
  for (Slot& other : mSlots)
    other.hasBeenSent = other.hasBeenSent && other.location != last.location;
  last.hasBeenSent = true;
  std::memcpy(last.values.data(), values, bytes);
  SendUniform(last.location, shape, values);
}

}  // namespace tuff
