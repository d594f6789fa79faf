#pragma once

#include <cstdio>
#include <functional>

#include "uslua/uslua.h"

// Scripts' control over the runtime's log.
class MOAILogMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAILogMgr)

 public:
  // Opens a script's path for writing, or returns null and sets errno.
  using FileOpener = std::function<std::FILE*(const char* path)>;

  MOAILogMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // The file system, which is built on this module, puts its own in place of fopen.
  void SetFileOpener(FileOpener opener) { mOpener = std::move(opener); }
  void OpenFile(const char* path);

 private:
  FileOpener mOpener;
};
