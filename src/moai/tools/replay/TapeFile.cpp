#include "moai/tools/replay/TapeFile.h"

#include <array>
#include <cerrno>

#include "moai/files/Disk.h"
#include "platform/Streams.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

Result<std::shared_ptr<TapeFile>> Adopt(std::FILE* file, const std::string& name) {
  if (!file) return Failure::FromCode(errno);
  return std::make_shared<TapeFile>(file, name);
}

}  // namespace

void WarnAboutTape(const std::string& text) {
  USLuaRuntime::Get().GetLog().WriteVerbatim(USLogLevel::Warning, "warning: " + text + '\n');
}

TapeFile::TapeFile(std::FILE* file, std::string name)
    : mFile(file, std::fclose), mName(std::move(name)) {}

Result<std::shared_ptr<TapeFile>> TapeFile::Create(const std::string& path) {
  return Adopt(platform::OpenStream(path, "wb"), path);
}

Result<std::shared_ptr<TapeFile>> TapeFile::Open(const std::string& path) {
  if (disk::KindOf(path) == FileKind::Folder) return Failure::FromCode(EISDIR);
  return Adopt(platform::OpenStream(path, "rb"), path);
}

Result<std::shared_ptr<TapeFile>> TapeFile::CreateTemporary() {
  return Adopt(platform::OpenTemporaryStream(), "the record of the play so far");
}

void TapeFile::Write(const tape::Entry& entry) {
  if (mHasFailed) return;
  const std::string line = tape::Format(entry) + '\n';
  std::fwrite(line.data(), 1, line.size(), mFile.get());
}

void TapeFile::Flush() {
  if (mHasFailed || (std::fflush(mFile.get()) == 0 && std::ferror(mFile.get()) == 0)) return;
  mHasFailed = true;
  WarnAboutTape(fmt::format(R"(cannot write "{}": {})", mName, Failure::FromCode(errno).reason));
}

void TapeFile::Rewind() { std::fseek(mFile.get(), 0, SEEK_SET); }

// A crash may have cut the last line short, so one without an end does not count.
bool TapeFile::ReadLine() {
  mLine.clear();
  std::array<char, 4096> piece;
  while (std::fgets(piece.data(), piece.size(), mFile.get())) {
    mLine += piece.data();
    if (!mLine.ends_with('\n')) continue;
    mLine.pop_back();
    return true;
  }
  return false;
}

std::optional<tape::Entry> TapeFile::Read() {
  if (!ReadLine()) return std::nullopt;
  Result<tape::Entry> entry = tape::Parse(mLine);
  return entry ? std::optional(std::move(*entry)) : std::nullopt;
}

Status TapeFile::ForEach(const std::function<Status(const tape::Entry&)>& visit) {
  Rewind();
  for (int64_t number = 1; ReadLine(); ++number) {
    const Result<tape::Entry> entry = tape::Parse(mLine);
    if (!entry) return Failure{EINVAL, fmt::format("line {}: {}", number, entry.GetReason())};
    if (Status status = visit(*entry); !status) return status;
  }
  return {};
}

}  // namespace tuff
