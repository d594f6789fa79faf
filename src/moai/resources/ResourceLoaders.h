#pragma once

#include <string>

#include "moai/audio/SoundLoader.h"
#include "moai/files/FileTree.h"
#include "moai/images/Bitmap.h"
#include "uslua/uslua.h"

// The engine's own loaders, in two halves: one for any thread, and one that makes the object.
namespace tuff {

enum class ResourceKind {
  Bytes,
  Image,
  Sound,
  Font,
  BitmapFont,
  Strings,
  Particles,
  Json,
  Xml,
  Atlas,
  Map
};

// Chooses the kind by the file's extension.
ResourceKind GetResourceKind(std::string_view path);

struct PreparedResource {
  ResourceKind kind = ResourceKind::Bytes;
  Status status;
  uint64_t fileSize = 0;
  std::string bytes;
  Bitmap bitmap;
  SoundLoader::Prepared sound;
};

// Reads and decodes. It never throws.
PreparedResource PrepareResource(const Location& file, ResourceKind kind);

struct Resource {
  USLuaRef value;
  uint64_t size = 0;
};

// The reason for a failure names the file.
Result<Resource> FinishResource(const std::string& path, PreparedResource prepared);

Failure DescribeUnreadable(std::string_view path, const Failure& failure);

}  // namespace tuff
