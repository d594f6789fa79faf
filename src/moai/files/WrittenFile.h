#pragma once

#include <cstdio>

#include "moai/files/Disk.h"
#include "moai/files/MistakeWatch.h"

namespace tuff {

// A stdio file that a script has open for writing. One that was opened for replacing is *pending*
// until it is committed: the file can still be left as it was. It does not own the FILE.
class WrittenFile {
 public:
  enum class Target {
    Draft,    // An unnamed temporary file, which a commit copies over the real one.
    Fresh,    // The real file, which was missing or empty, and can be made so again.
    InPlace,  // The real file; nothing is pending.
  };

  // `name` is the path as the script gave it, and `original` the file before it was opened.
  WrittenFile(FILE* stream, Target target, std::string name, std::string path,
              const disk::FileStamp& original);

  FILE* GetStream() const { return mStream; }
  const std::string& GetName() const { return mName; }
  const std::string& GetPath() const { return mPath; }
  bool IsPending() const { return mTarget != Target::InPlace; }
  bool IsAbandoned() const { return mIsAbandoned; }
  // Whether it is pending, and this context has not changed the file since it was opened.
  bool IsCurrent() const;

  // Makes what has been written the file's content. With `staysOpen`, later writes go to the file.
  Status Commit(bool staysOpen);
  // An error has interrupted the script that was writing, so only that script may still commit.
  void Abandon();
  // A call that makes or writes content has failed. Returns whether that content may have been for
  // this file, which then does not replace the old one.
  bool NoteMissingContent();
  // A call that makes content failed just before the file was opened, so it was not meant to stay
  // empty.
  void ExpectContent() { mExpectsContent = true; }
  // Takes the file's present version as the one that a commit would replace.
  void Rebase();
  // Drops the pending content, because a file that was opened later has taken its place.
  void Supersede() { mIsSuperseded = true; }

  // One of these two is the last call. They leave the file as it was unless it has been committed.
  Status Close();
  Status LeaveOpen();

 private:
  uint64_t MeasureContent() const;
  bool IsFromEarlierFrame() const;
  Status FlushStream() const;
  Status KeepUnfinished();
  Status SetAside(std::string_view reason);
  void End();

  FILE* mStream;
  Target mTarget;
  std::string mName;
  std::string mPath;
  disk::FileStamp mOriginal;
  disk::FileStamp mBase;  // The version that a commit would replace.
  MistakeWatch mMistakes;
  uint32_t mFrame;
  bool mIsAbandoned = false;
  bool mOutlivedAFrame = false;  // It was open in more than one frame, as a log is.
  bool mIsSuperseded = false;
  bool mLacksContent = false;
  bool mExpectsContent = false;
};

}  // namespace tuff
