#include "moai/data/MOAIFileStream.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/WrittenFiles.h"
#include "platform/Streams.h"

bool MOAIFileStream::Open(std::string_view path, Mode mode, USLuaArgs rest) {
  if (mode > Mode::Write)
    USRefuse<"stream.mode", "there is no mode {}">(static_cast<uint32_t>(mode));
  LeaveOpen();
  tuff::FileSystem& files = tuff::FileSystem::Get();
  const bool fresh =
      mode == Mode::ReadWriteNew || (mode == Mode::ReadWriteAffirm && !files.IsFile(path));
  // A missing file is logged as a failed write only in the modes that would create it.
  const auto fail = [&](const tuff::Failure& failure) {
    if (fresh || mode == Mode::Append || (mode != Mode::Read && failure.code != ENOENT))
      std::ignore = tuff::ReportWrite(path, failure);
    return false;
  };
  if (files.IsFolder(path)) return fail(tuff::Failure::FromCode(EISDIR));
  if (const tuff::Status made = fresh ? files.MakeFolders(tuff::FolderOf(path)) : tuff::Status();
      !made) {
    return fail(made.GetFailure());
  }

  const char* access = "r+b";
  if (fresh) access = "w+b";
  if (mode == Mode::Read) access = "rb";
  if (mode == Mode::Append) access = "a+b";
  tuff::Result<tuff::StdioFile> file = tuff::OpenStdio(path, access);
  if (!file) return fail(file.GetFailure());

  mFile = std::move(*file);
  mPath = path;
  mMode = mode;
  mMotion = Motion::None;
  mLength = std::max<int64_t>(tuff::platform::SeekStream(mFile.get(), 0, SEEK_END), 0);
  // A process may have few open files, so those that a script forgets to close must be collected
  // soon.
  constexpr size_t kFileWeight = 64U << 10U;
  USLuaRuntime::Get().AddMemoryPressure(kFileWeight);
  tuff::WrittenFiles::Get().SetHandle(mFile.get(), rest.state, 1, [this] { CompleteOutput(); });
  return true;
}

void MOAIFileStream::Close() {
  if (!mFile) return;
  CompleteOutput();
  WarnOfFailure("write", tuff::WrittenFiles::Get().Close(mFile.get()));
  LeaveOpen();
}

void MOAIFileStream::LeaveOpen() {
  MOAIStream::CompleteOutput();
  mFile.reset();
  mCursor = mLength = 0;
}

void MOAIFileStream::Flush() {
  if (mFile) WarnOfFailure("write", tuff::WrittenFiles::Get().Flush(mFile.get()));
}

size_t MOAIFileStream::Read(void* destination, size_t size) {
  size = std::min<uint64_t>(size, mLength - mCursor);
  if (size == 0 || mMode == Mode::Write) return 0;
  Prepare(Motion::Reading);
  const size_t count = std::fread(destination, 1, size, mFile.get());
  if (count < size && std::ferror(mFile.get()) != 0)
    WarnOfFailure("read", tuff::Failure::FromCode(errno));
  mCursor += count;
  return count;
}

size_t MOAIFileStream::Write(std::string_view bytes) {
  if (!mFile || mMode == Mode::Read || bytes.empty()) return 0;
  if (mMode == Mode::Append) SetCursor(mLength);
  Prepare(Motion::Writing);
  const size_t count = std::fwrite(bytes.data(), 1, bytes.size(), mFile.get());
  if (count < bytes.size()) WarnOfFailure("write", tuff::Failure::FromCode(errno));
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
  tuff::platform::SeekStream(mFile.get(), static_cast<int64_t>(mCursor), SEEK_SET);
}

void MOAIFileStream::WarnOfFailure(const char* verb, const tuff::Status& status) const {
  if (!status) USWarn<"file.failed", R"(cannot {} "{}": {})">(verb, mPath, status.GetReason());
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
                                      "fileName", Opt("mode", Mode::Read), kUSLuaStack);
}
