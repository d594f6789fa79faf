#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <string>

#include "platform/Folders.h"
#include "platform/Paths.h"
#include "platform/Streams.h"

// A new, empty folder, which is removed with all that it holds.
struct ScratchFolder {
  ScratchFolder() {
    REQUIRE_FALSE(tuff::platform::Remove(folder));
    REQUIRE_FALSE(tuff::platform::MakeFolders(folder));
  }
  ~ScratchFolder() { tuff::platform::RemoveAll(folder); }

  const std::string folder = tuff::platform::ResolveLinks(tuff::platform::MakeTemporaryFile());
  const std::filesystem::path root = tuff::platform::ToNative(folder);
};
