#include "moai/resources/MOAISaveData.h"

#include <algorithm>
#include <cerrno>

#include "moai/core/Notices.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/Path.h"
#include "moai/files/UserFiles.h"
#include "moai/resources/SaveFormat.h"
#include "moai/resources/SlotFiles.h"

using tuff::Failure;
using tuff::FileKind;
using tuff::Result;
using tuff::Status;

namespace {

size_t HashOf(std::string_view text) { return std::hash<std::string_view>()(text); }

// It may be damaged, or from a later version; someone may yet want what is in it.
Status KeepIfUnreadable(const std::string& path, std::optional<size_t> readableHash) {
  const Result<std::string> text = tuff::FileSystem::Get().ReadText(path);
  if (text.GetFailure().code == ENOENT || !tuff::FileSystem::Get().IsFile(path)) return {};
  if (text && readableHash == HashOf(*text)) return {};
  if (const USLuaScope scope; text && tuff::PushSave(scope, *text)) return {};
  const Result<std::string> copy =
      tuff::KeepCopy(tuff::FileSystem::Get().LocateForChange(path).path, "unreadable");
  if (!copy) return copy.GetFailure();
  tuff::Notices::Add<"save.keptUnreadable", R"(the unreadable save "{}" is kept as "{}")">(
      path, tuff::NameOf(*copy));
  return {};
}

// A game that ignores the result must not lose a save in silence, nor one that handles it stop.
int PushSaveFailure(const USLuaState& state, std::string_view verb, std::string_view slot,
                    const Status& status) {
  const std::string message =
      fmt::format(R"(cannot {} the save "{}": {})", verb, slot, status.GetReason());
  tuff::Notices::Add<"save.failed", "{}">(message);
  return state.PushAll(nullptr, message);
}

}  // namespace

void MOAISaveData::SetFolder(std::string folder) {
  mFolder = std::move(folder);
  mStartTime = std::chrono::system_clock::now();
}

// A slot that has changed since the game started holds progress, even if this copy never read it.
void MOAISaveData::Protect(const std::string& path) const {
  tuff::FileVersions::Get().Protect(tuff::FileSystem::Get().LocateForChange(path).path, mStartTime);
}

Result<std::string> MOAISaveData::GetPath(std::string_view slot) const {
  if (!tuff::IsSlotName(slot)) {
    return Failure{EINVAL, fmt::format("a slot's name must be 1 to {} bytes of UTF-8, with no "
                                       "slash, control character or leading dot",
                                       tuff::kLongestSlotName)};
  }
  return tuff::FindSlotFile(mFolder, slot);
}

Status MOAISaveData::Write(std::string_view slot, const USLuaValue& data) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  const Result<std::string> text = tuff::EncodeSave(data);
  if (!text) return text.GetFailure();
  if (Status kept = KeepIfUnreadable(*path, mReadableHash); !kept) return kept;
  mReadableHash = HashOf(*text);
  Protect(*path);
  return tuff::WriteUserFile(*path, *text);
}

Status MOAISaveData::Read(std::string_view slot, const USLuaState& state) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  tuff::NoteUserRead(*path);
  const Result<std::string> text = tuff::FileSystem::Get().ReadText(*path);
  if (text) {
    Status pushed = tuff::PushSave(state, *text);
    if (pushed) mReadableHash = HashOf(*text);
    return pushed;
  }
  if (text.GetFailure().code != ENOENT) return text.GetFailure();
  state.Push(nullptr);
  return {};
}

Status MOAISaveData::Delete(std::string_view slot) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  Protect(*path);
  const Status removed = tuff::RemoveUserFile(*path);
  return removed.GetFailure().code == ENOENT ? Status() : removed;
}

std::vector<std::string> MOAISaveData::List() const {
  std::vector<std::string> slots;
  const auto entries = tuff::FileSystem::Get().List(mFolder);
  for (const tuff::FolderEntry& entry : *entries) {
    std::optional<std::string> slot = tuff::SlotOfFile(entry.name);
    if (slot && entry.kind == FileKind::File) slots.push_back(std::move(*slot));
  }
  std::sort(slots.begin(), slots.end());
  slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
  return slots;
}

void MOAISaveData::RegisterLuaClass(USLuaState& state) {
  state
      .Function(
          "write", "Stores plain data in a slot, safely. Returns true, or nil and why not.",
          [](std::string_view slot, USLuaValue data) -> USLuaPushed {
            if (!data) USRefuse<"save.nil", "the data is nil; `delete` empties a slot">();
            const Status status = Get().Write(slot, data);
            return {status ? data.state.Push(true)
                           : PushSaveFailure(data.state, "write", slot, status)};
          },
          "slot", "data")
      .Returns("true?, string?");
  state
      .Function(
          "read", "Returns a slot's data; nil if it is empty; or nil and why it is unreadable.",
          [](std::string_view slot, USLuaArgs args) -> USLuaPushed {
            const Status status = Get().Read(slot, args.state);
            return {status ? 1 : PushSaveFailure(args.state, "read", slot, status)};
          },
          "slot", kUSLuaStack)
      .Returns("any, string?");
  state
      .Function(
          "delete", "Empties a slot. Returns true, or nil and why not.",
          [](std::string_view slot, USLuaArgs args) -> USLuaPushed {
            const Status status = Get().Delete(slot);
            return {status ? args.state.Push(true)
                           : PushSaveFailure(args.state, "delete", slot, status)};
          },
          "slot", kUSLuaStack)
      .Returns("true?, string?");
  state.Function<&MOAISaveData::List>("list", "Returns the names of the slots that have data.");
}
