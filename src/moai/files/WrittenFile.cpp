#include "moai/files/WrittenFile.h"

#include <cerrno>

#include "moai/files/FileVersions.h"
#include "moai/files/Path.h"
#include "moai/files/TaskService.h"
#include "platform/Paths.h"
#include "platform/Streams.h"

namespace tuff {

WrittenFile::WrittenFile(FILE* stream, Target target, std::string name, std::string path,
                         const disk::FileStamp& original)
    : mStream(stream),
      mTarget(target),
      mName(std::move(name)),
      mPath(std::move(path)),
      mOriginal(original),
      mBase(disk::StampOf(mPath)),
      mFrame(TaskService::Get().GetFrameCount()) {
  if (mTarget != Target::Draft) FileVersions::Get().BeginWritingInPlace(mPath);
}

bool WrittenFile::IsCurrent() const {
  if (!IsPending() || mIsSuperseded) return false;
  const disk::FileStamp now = disk::StampOf(mPath);
  if (mTarget == Target::Fresh) return now.identity == mBase.identity;
  return now == mBase || !FileVersions::Get().IsAsLastSeen(mPath);
}

void WrittenFile::Rebase() {
  if (mTarget == Target::Draft) mBase = disk::StampOf(mPath);
}

bool WrittenFile::IsFromEarlierFrame() const {
  return mFrame != TaskService::Get().GetFrameCount();
}

void WrittenFile::Abandon() {
  if (!std::exchange(mIsAbandoned, true)) mOutlivedAFrame = IsFromEarlierFrame();
}

bool WrittenFile::NoteMissingContent() {
  if (mTarget != Target::Draft || IsFromEarlierFrame()) return false;
  mLacksContent = true;
  return true;
}

uint64_t WrittenFile::MeasureContent() const {
  std::fflush(mStream);
  return disk::StampOf(mStream).size;
}

Status WrittenFile::FlushStream() const {
  if (std::fflush(mStream) != 0) return Failure::FromCode(errno);
  if (std::ferror(mStream) == 0) return {};
  // Stdio forgets why a write failed. This content will be dropped, so one more write can find out.
  if (IsPending() && (std::fputc(0, mStream) == EOF || std::fflush(mStream) != 0))
    return Failure::FromCode(errno);
  return Failure{EIO, "an earlier operation on it failed"};
}

Status WrittenFile::Commit(bool staysOpen) {
  if (Status flushed = FlushStream(); !flushed || !IsPending()) return flushed;
  // An empty new file that stayed open is a lock or a quiet log, and replaces nothing.
  const bool mayBeEmpty = mTarget == Target::Fresh && (mOriginal.exists || IsFromEarlierFrame());
  if (!mayBeEmpty && (mExpectsContent || mMistakes.SawMistake()) && MeasureContent() == 0) {
    return Failure{ECANCELED,
                   "the script made a mistake and wrote nothing, so the file stays as it was"};
  }
  // A file that is still being flushed in a later frame is a log.
  if (mLacksContent && !(staysOpen && IsFromEarlierFrame()))
    return SetAside("a call to encode or write its content failed");
  if (mTarget == Target::Draft) {
    FileVersions& versions = FileVersions::Get();
    Status status = disk::Rewrite(mPath, mStream, versions.Guard(mPath));
    if (status && staysOpen && platform::RedirectStream(mStream, mPath) != 0)
      status = Failure::FromCode(errno);
    if (!status) return status;
    versions.BeginWritingInPlace(mPath);
  }
  mTarget = Target::InPlace;
  return {};
}

Status WrittenFile::Close() {
  Status status = Commit(false);
  End();
  return status;
}

Status WrittenFile::LeaveOpen() {
  if (!IsPending() || (IsCurrent() && !mIsAbandoned)) return Close();
  Status status;
  if (IsCurrent()) {
    status = mOutlivedAFrame
                 ? KeepUnfinished()
                 : Failure{ECANCELED, "it was left open by an error, so it stays as it was"};
  }
  End();
  return status;
}

// The error may have nothing to do with a file that had long been open, so its content is kept.
Status WrittenFile::KeepUnfinished() {
  if (mTarget == Target::Fresh || MeasureContent() == 0) return Commit(false);
  return SetAside("it was left open after an error");
}

Status WrittenFile::SetAside(std::string_view reason) {
  const std::string copy = mPath + ".unfinished";
  if (Status written = disk::Rewrite(copy, mStream, {}); !written) return written;
  return Failure{ECANCELED, fmt::format(R"({}, so it stays as it was; the new content is in "{}")",
                                        reason, NameOf(copy))};
}

void WrittenFile::End() {
  if (mTarget == Target::Draft) return;
  std::fflush(mStream);
  if (IsCurrent()) {
    if (std::error_code ignored; mOriginal.exists) {
      std::filesystem::resize_file(platform::ToNative(mPath), 0, ignored);
    } else {
      std::ignore = disk::Remove(disk::RealPath(mPath));
    }
  }
  FileVersions::Get().EndWritingInPlace(mPath);
}

}  // namespace tuff
