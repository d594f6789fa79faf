#include "moai/data/MOAIMemStream.h"

size_t tuff::BytesStream::Read(void* destination, size_t size) {
  const size_t start = GetCursor();
  size = GetBytes().copy(static_cast<char*>(destination), size, start);
  mCursor = start + size;
  return size;
}

void tuff::BytesStream::SetCursor(uint64_t cursor) {
  if (cursor <= GetLength()) mCursor = cursor;
}

void MOAIMemStream::Open() {
  Close();
  mOpen = true;
}

void MOAIMemStream::Close() {
  std::string().swap(mBytes);
  mCursor = 0;
  mOpen = false;
}

size_t MOAIMemStream::Write(std::string_view bytes) {
  if (!mOpen) return 0;
  if (mCursor + bytes.size() > tuff::kMaxDataSize) {
    USWarn<"stream.memoryFull", "a memory stream holds at most 1 GiB">();
    return 0;
  }
  const size_t capacity = mBytes.capacity();
  mBytes.replace(mCursor, bytes.size(), bytes);
  USLuaRuntime::Get().AddMemoryPressure(mBytes.capacity() - capacity);
  mCursor += bytes.size();
  return bytes.size();
}

void MOAIMemStream::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  state.Method(
      "open", "Empties and opens the stream. The sizes are hints, but a chunk size of 0 fails.",
      [](MOAIMemStream& self, size_t /*reserve*/, size_t chunkSize) {
        chunkSize > 0 ? self.Open() : self.Close();
        return self.IsOpen();
      },
      Opt("reserve", 0), Opt("chunkSize", 2048));
  state.Method("getString", "All the bytes; nothing if there are none.", [](MOAIMemStream& self) {
    return self.mBytes.empty() ? std::nullopt : std::optional(self.GetBytes());
  });
}

bool MOAIDataBufferStream::Open(MOAIDataBuffer& buffer) {
  mBuffer.Set(*this, &buffer);
  mCursor = 0;
  return true;
}

size_t MOAIDataBufferStream::Write(std::string_view bytes) {
  const size_t start = GetCursor();
  const size_t size = mBuffer ? mBuffer->Overwrite(start, bytes) : 0;
  mCursor = start + size;
  return size;
}

void MOAIDataBufferStream::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  state.Method<&MOAIDataBufferStream::Open>("open", "Opens the stream on a buffer's bytes.",
                                            "buffer");
}
