#include "moai/resources/MOAISaveData.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "moai/files/Disk.h"
#include "moai/files/Path.h"
#include "moai/files/Unicode.h"
#include "moai/resources/SaveFormat.h"

using tuff::Failure;
using tuff::FileKind;
using tuff::Result;
using tuff::Status;

namespace {

constexpr std::string_view kSaveEnding = ".save";
constexpr size_t kLongestSlotName = 120;

bool IsSlotName(std::string_view name) {
  const auto isForbidden = [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; };
  return !name.empty() && name.size() <= kLongestSlotName && !name.starts_with('.') &&
         tuff::IsUtf8(name) && std::none_of(name.begin(), name.end(), isForbidden);
}

Result<std::string> ReadSaveFile(const std::string& path) {
  const Result<tuff::InputFilePtr> file = tuff::disk::OpenRead(path);
  return file ? (*file)->ReadToEnd() : file.GetFailure();
}

Status PushSaveText(const USLuaState& state, std::string text) {
  return tuff::PushSave(state, tuff::DecodeText(std::move(text)));
}

// It may be damaged, or from a later version; someone may yet want what is in it.
Status KeepIfUnreadable(const std::string& path) {
  if (tuff::disk::KindOf(path) != FileKind::File) return {};
  const Result<std::string> text = ReadSaveFile(path);
  if (!text) return text.GetFailure();
  if (const USLuaScope scope; PushSaveText(scope, *text)) return {};
  for (int number = 1;; ++number) {
    const std::string copy = fmt::format("{}.unreadable-{}", path, number);
    if (tuff::disk::KindOf(copy) == FileKind::Missing) return tuff::disk::WriteFile(copy, *text);
  }
}

int PushSaveFailure(const USLuaState& state, std::string_view verb, std::string_view slot,
                    const Status& status) {
  return state.PushAll(
      nullptr, fmt::format(R"(cannot {} the save "{}": {})", verb, slot, status.GetReason()));
}

}  // namespace

Result<std::string> MOAISaveData::GetPath(std::string_view slot) const {
  if (!IsSlotName(slot)) {
    return Failure{EINVAL, fmt::format("a slot's name must be 1 to {} bytes of UTF-8, with no "
                                       "slash, control character or leading dot",
                                       kLongestSlotName)};
  }
  return tuff::JoinPath(mFolder, slot).append(kSaveEnding);
}

Status MOAISaveData::Write(std::string_view slot, const USLuaValue& data) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  const Result<std::string> text = tuff::EncodeSave(data);
  if (!text) return text.GetFailure();
  if (Status kept = KeepIfUnreadable(*path); !kept) return kept;
  return tuff::disk::WriteFile(*path, *text);
}

Status MOAISaveData::Read(std::string_view slot, const USLuaState& state) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  Result<std::string> text = ReadSaveFile(*path);
  if (text) return PushSaveText(state, std::move(*text));
  if (text.GetFailure().code != ENOENT) return text.GetFailure();
  state.Push(nullptr);
  return {};
}

Status MOAISaveData::Delete(std::string_view slot) const {
  const Result<std::string> path = GetPath(slot);
  if (!path) return path.GetFailure();
  return std::remove(path->c_str()) == 0 || errno == ENOENT ? Status() : Failure::FromCode(errno);
}

std::vector<std::string> MOAISaveData::List() const {
  std::vector<std::string> slots;
  for (const tuff::FolderEntry& entry : tuff::disk::List(mFolder)) {
    if (entry.kind != FileKind::File || !entry.name.ends_with(kSaveEnding)) continue;
    std::string slot = entry.name.substr(0, entry.name.size() - kSaveEnding.size());
    if (IsSlotName(slot)) slots.push_back(std::move(slot));
  }
  std::sort(slots.begin(), slots.end());
  return slots;
}

void MOAISaveData::RegisterLuaClass(USLuaState& state) {
  state
      .Function(
          "write", "Stores plain data in a slot, safely. Returns true, or nil and why not.",
          [](std::string_view slot, USLuaValue data) -> USLuaPushed {
            if (!data) USRefuse("the data is nil; `delete` empties a slot");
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
