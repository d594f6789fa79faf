#pragma once

#include "moai/data/MOAIStream.h"
#include "moai/files/StdioFile.h"

// A stream over a file. A file that is opened for replacing keeps its old content at first; see
// WrittenFiles.
class MOAIFileStream : public MOAIStream {
  DECL_LUA_FACTORY(MOAIFileStream)

  enum class Mode : uint32_t { Append, Read, ReadWrite, ReadWriteAffirm, ReadWriteNew, Write };

  MOAIFileStream() { RTTI_SINGLE(MOAIStream) }
  ~MOAIFileStream() override { LeaveOpen(); }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  bool IsOpen() const override { return mFile != nullptr; }
  bool EndsInFile() const override { return true; }
  bool HasFailed() const override { return mFile && std::ferror(mFile.get()) != 0; }
  void Close() override;
  void Flush() override;
  size_t Read(void* destination, size_t size) override;
  size_t Write(std::string_view bytes) override;
  uint64_t GetCursor() const override { return mCursor; }
  uint64_t GetLength() const override { return mLength; }
  void SetCursor(uint64_t cursor) override;

 private:
  enum class Motion { None, Reading, Writing };

  void LeaveOpen();
  void Prepare(Motion motion);
  bool Open(std::string_view path, Mode mode, USLuaArgs rest);
  void WarnOfFailure(const char* verb, const tuff::Status& status) const;

  tuff::StdioFile mFile;
  std::string mPath;
  Mode mMode = Mode::Read;
  Motion mMotion = Motion::None;
  uint64_t mCursor = 0;
  uint64_t mLength = 0;
};
