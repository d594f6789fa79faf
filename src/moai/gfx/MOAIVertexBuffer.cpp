#include "moai/gfx/MOAIVertexBuffer.h"

#include "moai/gfx/gl/GlState.h"

namespace {

static_assert(std::endian::native == std::endian::little, "vertex buffers are little-endian");

// With no arguments it writes one zero.
template <class T>
void WriteArguments(MOAIVertexBuffer& buffer, USLuaNumbers numbers) {
  if (numbers.empty()) buffer.Write(T{});
  for (const double number : numbers) buffer.Write(USLuaNumberTo<T>(number));
}

}  // namespace

MOAIVertexBuffer::MOAIVertexBuffer() { RTTI_SINGLE(USLuaObject) }

void MOAIVertexBuffer::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIVertexBuffer::Bless>("bless", "Computes the bounds of the written vertices.",
                                         kUSLuaLeaf);
  state.Method(
      "computeBounds", "Blesses the buffer and returns its box. A format is first set, if given.",
      [](MOAIVertexBuffer& self, MOAIVertexFormat* format) {
        if (format) self.SetFormat(format);
        self.Bless();
        return self.GetBounds();
      },
      Opt("format"));
  state.Method(
      "countElements", "Returns the number of vertices written. A format is first set, if given.",
      [](MOAIVertexBuffer& self, MOAIVertexFormat* format) {
        if (format) self.SetFormat(format);
        return self.GetVertexCount();
      },
      Opt("format"));
  state.Method<&MOAIVertexBuffer::Clear>("release", "Drops the storage and the format.");
  state.Method<&MOAIVertexBuffer::Reserve>(
      "reserve", "Empties the buffer and sets its size in bytes.", "size", kUSLuaLeaf);
  state.Method<&MOAIVertexBuffer::ReserveVerts>(
      "reserveVerts", "Empties the buffer and sets its size in vertices of its format.", "count",
      kUSLuaLeaf);
  state.Method<&MOAIVertexBuffer::Rewind>("reset", "Empties the buffer, to be written again.",
                                          kUSLuaLeaf);
  state.Method<&MOAIVertexBuffer::SetFormat>("setFormat", "Sets the layout of a vertex.",
                                             Opt("format"));
  state.Method(
      "writeColor32", "Appends a colour as four bytes.",
      [](MOAIVertexBuffer& self, float red, float green, float blue, float alpha) {
        self.Write(tuff::PackColor(tuff::Color(red, green, blue, alpha)));
      },
      Opt("r", 1), Opt("g", 1), Opt("b", 1), Opt("a", 1), kUSLuaLeaf);
  state.Method<&WriteArguments<float>>("writeFloat", "Appends 32-bit floats.", "...", kUSLuaLeaf);
  state.Method<&WriteArguments<uint8_t>>("writeInt8", "Appends 8-bit integers.", "...", kUSLuaLeaf);
  state.Method<&WriteArguments<uint16_t>>("writeInt16", "Appends 16-bit integers.", "...",
                                          kUSLuaLeaf);
  state.Method<&WriteArguments<uint32_t>>("writeInt32", "Appends 32-bit integers.", "...",
                                          kUSLuaLeaf);
}

void MOAIVertexBuffer::Reserve(size_t bytes) {
  USReserve(mBytes, bytes);
  USLuaRuntime::Get().AddMemoryPressure(bytes);
  Rewind();
}

void MOAIVertexBuffer::ReserveVerts(size_t count) {
  if (!mFormat) USRefuse<"vertex.noFormat", "the buffer has no format; call setFormat first">();
  const size_t vertexSize = mFormat->GetLayout().vertexSize;
  USCheckAllocation(static_cast<double>(count), vertexSize);
  Reserve(count * vertexSize);
}

void MOAIVertexBuffer::Rewind() {
  mWritten = 0;
  mChanged = true;
}

void MOAIVertexBuffer::Clear() {
  Reserve(0);
  mFormat.Clear();
  mBuffer = {};
}

void MOAIVertexBuffer::Bless() {
  mBoundsStamp.NoteEdit();
  mBounds = {};
  const size_t count = GetVertexCount();
  if (count == 0) return;
  const tuff::VertexAttribute& coord = mFormat->GetCoord();
  if (coord.type != tuff::ComponentType::Float || coord.components < 2) return;

  const size_t vertexSize = mFormat->GetLayout().vertexSize;
  for (size_t i = 0; i < count; ++i) {
    std::array<float, 3> xyz{};
    std::memcpy(xyz.data(), &mBytes[i * vertexSize + coord.offset],
                std::min<size_t>(coord.components, xyz.size()) * sizeof(float));
    const tuff::Vec3 point(xyz[0], xyz[1], xyz[2]);
    if (i == 0) mBounds = tuff::Box::Around(point);
    mBounds.Grow(point);
  }
}

size_t MOAIVertexBuffer::GetVertexCount() const {
  const size_t vertexSize = mFormat ? mFormat->GetLayout().vertexSize : 0;
  return vertexSize != 0 ? mWritten / vertexSize : 0;
}

uint32_t MOAIVertexBuffer::Upload() {
  if (!mBuffer) {
    mBuffer = tuff::GpuName(tuff::GpuKind::Buffer);
    mChanged = true;
  }
  const tuff::VertexLayout& layout = mFormat->GetLayout();
  if (std::exchange(mChanged, false) || layout != mUploadedLayout) {
    const tuff::AlignedVertices aligned(layout, GetBytes());
    FillBuffer(mBuffer.Get(), tuff::BufferUse::Vertices, aligned.bytes);
    mUploadedLayout = layout;
    mGpuLayout = aligned.layout;
  }
  return mBuffer.Get();
}
