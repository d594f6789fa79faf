#include "moai/files/MOAIFileStream.h"

#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

bool MOAIFileStream::Open(std::string_view path, Mode mode) {
  if (mode > Mode::Write) USRefuse("there is no mode {}", static_cast<uint32_t>(mode));
  Close();
  tuff::FileSystem& files = tuff::FileSystem::Get();
  if (files.IsFolder(path)) return false;
  const bool fresh =
      mode == Mode::ReadWriteNew || (mode == Mode::ReadWriteAffirm && !files.IsFile(path));
  if (fresh && !files.MakeFolders(tuff::FolderOf(path))) return false;

  const char* access = "r+b";
  if (fresh) access = "w+b";
  if (mode == Mode::Read) access = "rb";
  if (mode == Mode::Append) access = "a+b";
  tuff::Result<tuff::StdioFile> file = tuff::OpenStdio(path, access);
  if (!file) return false;

  mFile = std::move(*file);
  mPath = path;
  mMode = mode;
  mMotion = Motion::None;
  mLength = fseeko(mFile.get(), 0, SEEK_END) == 0 ? static_cast<uint64_t>(ftello(mFile.get())) : 0;
  // Open files are few, so those that a script forgets to close must be collected soon.
  constexpr size_t kFileWeight = 64U << 10U;
  USLuaRuntime::Get().AddMemoryPressure(kFileWeight);
  return true;
}

void MOAIFileStream::Close() {
  Flush();
  mFile.reset();
  mCursor = mLength = 0;
}

void MOAIFileStream::Flush() {
  if (mFile && mMode != Mode::Read && std::fflush(mFile.get()) != 0) WarnOfFailure("write");
}

size_t MOAIFileStream::Read(void* destination, size_t size) {
  size = std::min<uint64_t>(size, mLength - mCursor);
  if (size == 0 || mMode == Mode::Write) return 0;
  Prepare(Motion::Reading);
  const size_t count = std::fread(destination, 1, size, mFile.get());
  if (count < size && std::ferror(mFile.get()) != 0) WarnOfFailure("read");
  mCursor += count;
  return count;
}

size_t MOAIFileStream::Write(std::string_view bytes) {
  if (!mFile || mMode == Mode::Read || bytes.empty()) return 0;
  if (mMode == Mode::Append) SetCursor(mLength);
  Prepare(Motion::Writing);
  const size_t count = std::fwrite(bytes.data(), 1, bytes.size(), mFile.get());
  if (count < bytes.size()) WarnOfFailure("write");
  mCursor += count;
  mLength = std::max(mLength, mCursor);
  return count;
}

void MOAIFileStream::SetCursor(uint64_t cursor) {
  if (cursor > mLength || cursor == mCursor) return;
  mCursor = cursor;
  mMotion = Motion::None;
}

// C requires a seek between reading and writing.
void MOAIFileStream::Prepare(Motion motion) {
  if (std::exchange(mMotion, motion) == motion) return;
  Flush();
  fseeko(mFile.get(), static_cast<off_t>(mCursor), SEEK_SET);
}

void MOAIFileStream::WarnOfFailure(const char* verb) const {
  USWarn(R"(cannot {} "{}": {})", verb, mPath, tuff::Failure::FromCode(errno).reason);
}

void MOAIFileStream::RegisterLuaClass(USLuaState& state) {
  MOAIStream::RegisterLuaClass(state);
  state.Constant("APPEND", Mode::Append);
  state.Constant("READ", Mode::Read);
  state.Constant("READ_WRITE", Mode::ReadWrite);
  state.Constant("READ_WRITE_AFFIRM", Mode::ReadWriteAffirm);
  state.Constant("READ_WRITE_NEW", Mode::ReadWriteNew);
  state.Constant("WRITE", Mode::Write);
}

void MOAIFileStream::RegisterLuaFuncs(USLuaState& state) {
  MOAIStream::RegisterLuaFuncs(state);
  state.Method<&MOAIFileStream::Open>("open", "Opens a file, and gives whether it could.",
                                      "fileName", Opt("mode", Mode::Read));
}
