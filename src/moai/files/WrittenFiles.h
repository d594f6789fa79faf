#pragma once

#include <functional>
#include <list>
#include <optional>

#include "moai/core/MOAIContext.h"
#include "moai/files/WrittenFile.h"

namespace tuff {

// The files that scripts have open for writing, through `io` or MOAIFileStream. One that replaces
// a file takes effect when the script flushes or closes it, or leaves it open without an error.
// The methods that take a FILE do nothing for one that is not listed here.
class WrittenFiles : public Service<WrittenFiles> {
 public:
  // Begins to watch for the errors of the current context's scripts.
  void Start();

  // As fopen, for a mode that writes. `name` is the path as the script gave it.
  Result<FILE*> Open(std::string_view name, const std::string& path, const char* mode);
  // The value at `index` is how the script holds the file. `finish` writes any output that waits.
  void SetHandle(FILE* stream, lua_State* L, int index, std::function<void()> finish = {});
  // Notes the mode that the script gave to setvbuf. Returns whether the file is pending.
  bool SetBuffering(FILE* stream, int mode);
  // Whether a write of this text must be flushed at once to honour that buffering.
  bool NeedsFlush(FILE* stream, bool endsALine);
  // Returns the path as the script gave it, or nothing for a file that is not listed.
  std::optional<std::string> GetName(FILE* stream);

  Status Flush(FILE* stream);
  // Call one of these two before fclose. LeaveOpen logs a failure itself.
  Status Close(FILE* stream);
  void LeaveOpen(FILE* stream);

  // Commits what scripts have left pending for a file that is about to be moved or added to.
  void Settle(const std::string& path);
  void LeaveAllOpen();

 private:
  struct Entry {
    WrittenFile file;
    uint32_t ticket;  // From CaughtErrors::TakeTicket.
    const lua_State* opener = nullptr;
    int buffering = _IOFBF;
    std::function<void()> finish{};
  };
  using Entries = std::list<Entry>;

  Entries::iterator FindEntry(FILE* stream);
  // Runs a step that may commit, and keeps the other pending files of that path in order.
  Status Apply(Entries::iterator entry, const std::function<Status()>& step);
  void AbandonReachable(lua_State* L, bool stackStands);
  void NoteFailedCall(std::string_view method);

  Entries mEntries;   // Oldest first.
  USLuaRef mHandles;  // A weak-valued table from each FILE to the script's handle.
  // The frame in which an encoder failed while no open file was waiting for content.
  std::optional<uint32_t> mFrameOfMissingContent;
};

// Logs a failed write as a warning that stays one in strict mode, and returns the status.
Status ReportWrite(std::string_view name, Status status);
// Completes every waiting write, for a process that is about to end without closing its context.
void CompleteWritesAtExit(int status);

}  // namespace tuff
