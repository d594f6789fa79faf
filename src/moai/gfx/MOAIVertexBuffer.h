#pragma once

#include <cstring>
#include <span>
#include <vector>

#include "moai/core/Bounds.h"
#include "moai/core/ShapeStamp.h"
#include "moai/gfx/GpuName.h"
#include "moai/gfx/MOAIVertexFormat.h"

// A mesh's vertices, as raw bytes in a format.
class MOAIVertexBuffer : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIVertexBuffer)

 public:
  MOAIVertexBuffer();
  void RegisterLuaFuncs(USLuaState& state) override;

  void SetFormat(MOAIVertexFormat* format) { mFormat.Set(*this, format); }
  MOAIVertexFormat* GetFormat() const { return mFormat; }

  void Reserve(size_t bytes);
  void ReserveVerts(size_t count);
  // Empties the buffer and keeps its room.
  void Rewind();
  // Drops storage and format.
  void Clear();
  // Appends one value, or drops it if it does not fit.
  template <class T>
  void Write(T value) {
    if (sizeof value > mBytes.size() - mWritten) return;
    std::memcpy(&mBytes[mWritten], &value, sizeof value);
    mWritten += sizeof value;
    mChanged = true;
  }

  // Computes the bounds from the written vertices. They are zero until then.
  void Bless();
  const tuff::Box& GetBounds() const { return mBounds; }
  tuff::ShapeStamp& GetBoundsStamp() { return mBoundsStamp; }
  size_t GetVertexCount() const;
  std::span<const std::byte> GetBytes() const { return std::span(mBytes).first(mWritten); }

  // During a render: uploads what has changed, and returns OpenGL's name for the buffer.
  uint32_t Upload();
  // The layout of the uploaded copy, which may have padding.
  const tuff::VertexLayout& GetGpuLayout() const { return mGpuLayout; }

 private:
  std::vector<std::byte> mBytes;
  size_t mWritten = 0;
  USLuaMember<MOAIVertexFormat> mFormat;
  tuff::Box mBounds;
  tuff::ShapeStamp mBoundsStamp;
  tuff::GpuName mBuffer;
  tuff::VertexLayout mUploadedLayout;
  tuff::VertexLayout mGpuLayout;
  bool mChanged = true;
};
