#pragma once

#include <cstdint>
#include <string>

#include "uslua/uslua.h"

// Bytes with a cursor. A closed stream reads and writes nothing.
class MOAIStream : public virtual USLuaObject {
 public:
  MOAIStream() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  virtual bool IsOpen() const = 0;
  virtual void Close() = 0;
  virtual void Flush() {}

  // Both return the number of bytes, which is short only at the end or on failure.
  virtual size_t Read(void* destination, size_t size) = 0;
  virtual size_t Write(std::string_view bytes) = 0;
  // Whether reading has met damaged data or a fault of the disk.
  virtual bool HasFailed() const { return false; }
  // Reads up to `limit` bytes, or none if a failure cuts them short. Refuses the call if there are
  // more than 1 GiB.
  std::string ReadBytes(size_t limit = SIZE_MAX);

  virtual uint64_t GetCursor() const = 0;
  virtual uint64_t GetLength() const = 0;
  // A place past the end is ignored.
  virtual void SetCursor(uint64_t cursor) = 0;

  // Returns the number of streams that this one wraps, directly or not.
  virtual int GetStackDepth() const { return 0; }
  virtual bool EndsInFile() const { return false; }
  // The filter that was last opened on this stream, until it is closed.
  MOAIStream* GetOuter() const { return mOuter; }
  void SetOuter(MOAIStream* outer) { mOuter.Set(*this, outer); }
  // Makes the filters that wrap this stream write out what they have buffered.
  virtual void CompleteOutput() {
    if (mOuter && mOuter->GetStackDepth() > GetStackDepth()) mOuter->CompleteOutput();
  }

 private:
  USLuaMember<MOAIStream> mOuter;
};
