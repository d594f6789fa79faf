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
  // Up to `limit` bytes from the cursor on. Refuses the call if there are more than 1 GiB.
  std::string ReadBytes(size_t limit = SIZE_MAX);

  virtual uint64_t GetCursor() const = 0;
  virtual uint64_t GetLength() const = 0;
  // A place past the end is ignored.
  virtual void SetCursor(uint64_t cursor) = 0;

  // How many streams lie beneath this one.
  virtual int GetStackDepth() const { return 0; }
};
