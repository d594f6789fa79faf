#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "moai/core/Result.h"
#include "uslua/uslua.h"

// Plain data in named slots, each a file in the game's per-user folder.
class MOAISaveData : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAISaveData)

 public:
  MOAISaveData() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;

  // The folder is a path on disk, and is created by the first write.
  void SetFolder(std::string folder);

  // Writes atomically. An old file that this engine cannot read, or that another copy of the game
  // has written, is kept under another name.
  tuff::Status Write(std::string_view slot, const USLuaValue& data) const;
  // Pushes the data, or nil for an empty slot; on failure, nothing.
  tuff::Status Read(std::string_view slot, const USLuaState& state) const;
  tuff::Status Delete(std::string_view slot) const;
  std::vector<std::string> List() const;

 private:
  tuff::Result<std::string> GetPath(std::string_view slot) const;
  void Protect(const std::string& path) const;

  std::string mFolder;
  std::chrono::system_clock::time_point mStartTime;
  // The hash of the last save that was read or written. Replacing that text needs no parse to check
  // it.
  mutable std::optional<size_t> mReadableHash;
};
