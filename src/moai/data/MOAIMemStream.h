#pragma once

#include "moai/data/MOAIDataBuffer.h"
#include "moai/data/MOAIStream.h"

namespace tuff {

// A stream over bytes in memory, which their owner may shrink at any time.
class BytesStream : public MOAIStream {
 public:
  virtual std::string_view GetBytes() const = 0;

  size_t Read(void* destination, size_t size) override;
  uint64_t GetCursor() const override { return std::min(mCursor, GetBytes().size()); }
  uint64_t GetLength() const override { return GetBytes().size(); }
  void SetCursor(uint64_t cursor) override;

 protected:
  size_t mCursor = 0;
};

}  // namespace tuff

// A stream that owns its bytes, and grows as it is written.
class MOAIMemStream : public tuff::BytesStream {
  DECL_LUA_FACTORY(MOAIMemStream)

  MOAIMemStream() { RTTI_SINGLE(MOAIStream) }
  void RegisterLuaFuncs(USLuaState& state) override;

  void Open();
  bool IsOpen() const override { return mOpen; }
  void Close() override;
  size_t Write(std::string_view bytes) override;
  std::string_view GetBytes() const override { return mBytes; }

 private:
  std::string mBytes;
  bool mOpen = false;
};

// A stream over a buffer's bytes, which cannot grow the buffer.
class MOAIDataBufferStream : public tuff::BytesStream {
  DECL_LUA_FACTORY(MOAIDataBufferStream)

  MOAIDataBufferStream() { RTTI_SINGLE(MOAIStream) }
  void RegisterLuaFuncs(USLuaState& state) override;

  bool Open(MOAIDataBuffer& buffer);
  bool IsOpen() const override { return static_cast<bool>(mBuffer); }
  void Close() override { mBuffer.Clear(); }
  size_t Write(std::string_view bytes) override;
  std::string_view GetBytes() const override { return mBuffer ? mBuffer->GetBytes() : ""; }

 private:
  USLuaMember<MOAIDataBuffer> mBuffer;
};
