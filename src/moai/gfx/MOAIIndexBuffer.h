#pragma once

#include <span>
#include <vector>

#include "moai/gfx/GpuName.h"
#include "moai/gfx/MOAIGfxResource.h"

// The order in which a mesh's vertices are drawn.
class MOAIIndexBuffer : public MOAIGfxResource {
  DECL_LUA_FACTORY(MOAIIndexBuffer)

 public:
  MOAIIndexBuffer();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Reserve(size_t count);
  // Both numbers count from 1.
  void SetIndex(int64_t slot, uint32_t vertex);
  // The indices count from 0, and may be past the last vertex.
  std::span<const uint32_t> GetIndices() const { return mIndices; }
  size_t GetCount() const { return mIndices.size(); }

  // During a render: uploads what has changed, and returns OpenGL's name for the buffer. An index
  // past `vertexCount` is sent as the last vertex, since OpenGL would not check it.
  uint32_t Upload(size_t vertexCount);

 protected:
  bool IsOnGpu() const override { return static_cast<bool>(mBuffer); }
  void ReleaseGpuCopy() override { mBuffer = {}; }

 private:
  std::vector<uint32_t> mIndices;
  tuff::GpuName mBuffer;
  uint32_t mHighestIndex = 0;
  uint32_t mHighestUploaded = 0;
  bool mChanged = true;
};
