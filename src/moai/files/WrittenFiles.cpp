#include "moai/files/WrittenFiles.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "moai/core/Notices.h"
#include "moai/files/CaughtErrors.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/SaveLedger.h"
#include "moai/files/TaskService.h"
#include "platform/Streams.h"

namespace tuff {
namespace {

// The calls that make or write a file's content have names that start with one of these.
constexpr auto kContentCalls = std::to_array<std::string_view>(
    {"MOAIJsonParser.encode", "MOAISerializer.serializeToString", "MOAISerializer:exportToString",
     "MOAIFileStream:write", "MOAIStreamWriter:write"});

}  // namespace

Status ReportWrite(std::string_view name, Status status) {
  if (!status)
    Notices::Add<"file.unwritable", R"(cannot write "{}": {})", USLogId::FileNotFound>(
        name, status.GetReason());
  return status;
}

void CompleteWritesAtExit(int status) {
  // An error handler may end the process before its error has been caught.
  if (status != EXIT_SUCCESS) ++USLuaRuntime::Get().GetService<USLuaMistakes>().count;
  TaskService::Get().Stop();
  FileVersions::Get().Report();
  WrittenFiles::Get().LeaveAllOpen();
  if (SaveLedger* ledger = FileSystem::Get().GetLedger()) ledger->Flush();
}

void WrittenFiles::Start() {
  const USLuaScope scope;
  lua_newtable(scope);
  lua_newtable(scope);
  scope.SetField(-1, "__mode", "v");
  lua_setmetatable(scope, -2);
  mHandles = USLuaRef(scope, -1);

  auto& mistakes = USLuaRuntime::Get().GetService<USLuaMistakes>();
  mistakes.seeFailedCall = [this](std::string_view method) { NoteFailedCall(method); };
  mistakes.seeUncaught = [this](lua_State* L, const lua_State* thread) {
    AbandonReachable(L, thread != nullptr);
  };
  CaughtErrors::Get().Start([this](uint32_t firstTicket, const lua_State* thread) {
    for (Entry& entry : mEntries) {
      if (entry.ticket >= firstTicket || (thread && entry.opener == thread)) entry.file.Abandon();
    }
  });
}

// A file that the script had let go of before the error is complete, and only awaits the collector.
void WrittenFiles::AbandonReachable(lua_State* L, bool stackStands) {
  const auto isAtRisk = [](const Entry& entry) {
    return entry.file.IsPending() && !entry.file.IsAbandoned();
  };
  if (std::ranges::none_of(mEntries, isAtRisk)) return;
  const USLuaScope scope(L);
  const lua_CFunction collect = [](lua_State* state) { return lua_gc(state, LUA_GCCOLLECT, 0); };
  if (stackStands) lua_cpcall(L, collect, nullptr);
  scope.Push(mHandles);
  for (Entry& entry : mEntries) {
    lua_pushlightuserdata(L, entry.file.GetStream());
    lua_rawget(L, -2);
    if (!scope.IsNil(-1)) entry.file.Abandon();
    lua_pop(L, 1);
  }
}

void WrittenFiles::NoteFailedCall(std::string_view method) {
  if (std::ranges::none_of(kContentCalls, [&](auto start) { return method.starts_with(start); }))
    return;
  mFrameOfMissingContent = TaskService::Get().GetFrameCount();
  for (Entry& entry : mEntries) {
    if (entry.file.NoteMissingContent()) mFrameOfMissingContent.reset();
  }
}

Result<FILE*> WrittenFiles::Open(std::string_view name, const std::string& path, const char* mode) {
  using Target = WrittenFile::Target;
  const uint32_t ticket = CaughtErrors::Get().TakeTicket();
  const bool replaces = mode[0] == 'w' && !std::strchr(mode, 'x') && !disk::IsSpecial(path);
  if (!replaces) Settle(path);
  const bool isShared = std::ranges::any_of(
      mEntries, [&](const Entry& entry) { return entry.file.GetPath() == path; });
  const disk::FileStamp original = disk::StampOf(path);
  Target target = replaces ? Target::Fresh : Target::InPlace;
  if (replaces && original.exists && (original.size > 0 || isShared)) {
    if (const Status writable = disk::StatusOf(platform::CheckWritable(path)); !writable)
      return writable.GetFailure();
    target = Target::Draft;
  }
  FILE* stream =
      target == Target::Draft ? platform::OpenTemporaryStream() : platform::OpenStream(path, mode);
  if (!stream) return Failure::FromCode(errno);
  // The system may give a new file the identity of one that was removed.
  for (Entry& entry : mEntries) {
    if (!original.exists && entry.file.GetPath() == path) entry.file.Supersede();
  }
  mEntries.push_back({{stream, target, std::string(name), path, original}, ticket});
  if (replaces && std::exchange(mFrameOfMissingContent, {}) == TaskService::Get().GetFrameCount() &&
      target == Target::Draft) {
    mEntries.back().file.ExpectContent();
  }
  return stream;
}

WrittenFiles::Entries::iterator WrittenFiles::FindEntry(FILE* stream) {
  return std::ranges::find_if(mEntries,
                              [&](const Entry& entry) { return entry.file.GetStream() == stream; });
}

void WrittenFiles::SetHandle(FILE* stream, lua_State* L, int index, std::function<void()> finish) {
  const auto entry = FindEntry(stream);
  if (entry == mEntries.end()) return;
  entry->opener = L;
  entry->finish = std::move(finish);
  const USLuaScope scope(L);
  index = scope.AbsIndex(index);
  scope.Push(mHandles);
  lua_pushlightuserdata(L, stream);
  lua_pushvalue(L, index);
  lua_rawset(L, -3);
}

bool WrittenFiles::SetBuffering(FILE* stream, int mode) {
  const auto entry = FindEntry(stream);
  if (entry == mEntries.end() || !entry->file.IsPending()) return false;
  entry->buffering = mode;
  return true;
}

bool WrittenFiles::NeedsFlush(FILE* stream, bool endsALine) {
  const auto entry = FindEntry(stream);
  return entry != mEntries.end() && entry->file.IsPending() &&
         (entry->buffering == _IONBF || (entry->buffering == _IOLBF && endsALine));
}

std::optional<std::string> WrittenFiles::GetName(FILE* stream) {
  const auto entry = FindEntry(stream);
  return entry != mEntries.end() ? std::optional(entry->file.GetName()) : std::nullopt;
}

Status WrittenFiles::Apply(Entries::iterator entry, const std::function<Status()>& step) {
  const bool wasPending = entry->file.IsPending();
  Status status = step();
  if (wasPending && !entry->file.IsPending()) {
    for (Entry& other : mEntries) {
      if (other.file.GetPath() != entry->file.GetPath()) continue;
      other.ticket < entry->ticket ? other.file.Supersede() : other.file.Rebase();
    }
    FileVersions::Get().Report();
  }
  return status;
}

Status WrittenFiles::Flush(FILE* stream) {
  const auto entry = FindEntry(stream);
  if (entry == mEntries.end()) return {};
  return Apply(entry, [&] { return entry->file.Commit(true); });
}

Status WrittenFiles::Close(FILE* stream) {
  const auto entry = FindEntry(stream);
  if (entry == mEntries.end()) return {};
  Status status = Apply(entry, [&] { return entry->file.Close(); });
  mEntries.erase(entry);
  return status;
}

void WrittenFiles::LeaveOpen(FILE* stream) {
  const auto entry = FindEntry(stream);
  if (entry == mEntries.end()) return;
  if (entry->finish) entry->finish();
  const std::string name = entry->file.GetName();
  const Status status = Apply(entry, [&] { return entry->file.LeaveOpen(); });
  mEntries.erase(entry);
  std::ignore = ReportWrite(name, status);
}

void WrittenFiles::Settle(const std::string& path) {
  for (Entry& entry : mEntries) {
    if (entry.file.GetPath() != path || !entry.file.IsCurrent()) continue;
    if (entry.file.IsAbandoned()) {
      entry.file.Supersede();
    } else {
      std::ignore = ReportWrite(entry.file.GetName(), Flush(entry.file.GetStream()));
    }
  }
}

void WrittenFiles::LeaveAllOpen() {
  while (!mEntries.empty()) LeaveOpen(mEntries.back().file.GetStream());
}

}  // namespace tuff
